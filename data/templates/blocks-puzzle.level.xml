<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="blocks">
  <include href="../square-shapes.library.xml"/>
  <deck id="puzzle" name="Puzzle" order="listed">
    <entry ref="two-1"/>
  </deck>
  <board grid="square">
    <legend symbol="." terrain="slot"/>
    <row>.</row>
  </board>
  <side id="player" name="Player" deck="puzzle"/>
  <objective type="clear"/>
</level>
