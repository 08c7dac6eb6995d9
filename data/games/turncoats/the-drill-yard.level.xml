<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="reversi" title="The Drill Yard" par="26">
  <include href="court.library.xml"/>
  <board grid="square">
    <legend symbol="." terrain="yard"/>
    <row>......</row>
    <row>......</row>
    <row>......</row>
    <row>......</row>
    <row>......</row>
    <row>......</row>
  </board>
  <side id="company" name="Company" colour="#3f7fe0" hp="80" deck="company"/>
  <side id="burdock" name="Burdock" control="computer" colour="#d8483f" hp="68" deck="watch"/>
  <disc at="2,2" side="burdock"/>
  <disc at="3,2" side="company"/>
  <disc at="2,3" side="company"/>
  <disc at="3,3" side="burdock"/>
  <event id="challenge" on="start">
    <say name="Sergeant Burdock" art="burdock.svg" text="Each disc you place strikes with the attack on its card. Take all my health and the yard is yours."/>
    <say name="Sergeant Burdock" art="burdock.svg" text="Trap my discs against a soldier you placed earlier, and that soldier adds its combo."/>
  </event>
  <event id="surrender" on="win">
    <say name="Sergeant Burdock" art="burdock.svg" text="Well. I never liked this coat. Where are we marching?"/>
  </event>
  <award card="burdock"/>
  <solution against="normal">
    place 2,1 recruit
    place 1,3 pikeman
    place 1,4 pikeman
    place 1,1 recruit
    place 1,2 recruit
    place 3,1 recruit
    place 3,0 ensign
    place 0,4 burdock
    place 0,1 pikeman
    place 2,4 recruit
    place 3,4 surgeon
  </solution>
</level>
