<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="reversi">
  <terrain id="felt" name="Felt" pattern="plain" colour="#3f8f62"/>
  <terrain id="pillar" name="Pillar" passable="false" pattern="wall"/>
  <board grid="square">
    <legend symbol="." terrain="felt"/>
    <legend symbol="#" terrain="pillar"/>
    <row>.</row>
  </board>
  <side id="black" name="Black" colour="#363a45"/>
  <side id="white" name="White" control="computer" colour="#f4f1e8"/>
</level>
