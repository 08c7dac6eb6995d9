<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates">
  <terrain id="floor" name="Floor" pattern="plain"/>
  <terrain id="wall" name="Wall" passable="false"/>
  <terrain id="planks" name="Planks"/>
  <terrain id="grass" name="Grass"/>
  <terrain id="water" name="Water" passable="false"/>
  <terrain id="trees" name="Trees" passable="false"/>
  <board grid="square">
    <legend symbol="." terrain="floor"/>
    <legend symbol="#" terrain="wall"/>
    <row>.</row>
  </board>
</level>
