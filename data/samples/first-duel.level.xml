<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="reversi" title="First duel">
  <include href="../duel.library.xml"/>
  <board grid="square">
    <legend symbol="." terrain="felt"/>
    <legend symbol="#" terrain="pillar"/>
    <row>......</row>
    <row>......</row>
    <row>......</row>
    <row>......</row>
    <row>......</row>
    <row>......</row>
  </board>
  <side id="orange" name="Orange" hp="120" deck="starter" hand="1"/>
  <side id="blue" name="Blue" control="computer" hp="120" deck="starter" hand="1"/>
  <disc at="2,2" side="blue"/>
  <disc at="3,2" side="orange"/>
  <disc at="2,3" side="orange"/>
  <disc at="3,3" side="blue"/>
</level>
