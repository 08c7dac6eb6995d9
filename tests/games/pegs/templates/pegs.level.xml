<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="pegs">
  <terrain id="planks" name="Planks"/>
  <terrain id="rock" name="Rock" passable="false"/>
  <board grid="square">
    <legend symbol="." terrain="planks"/>
    <row>.</row>
  </board>
</level>
