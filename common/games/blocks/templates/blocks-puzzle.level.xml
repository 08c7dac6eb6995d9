<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="blocks">
  <include href="../square-shapes.library.xml"/>
  <deck id="puzzle" name="Puzzle" order="listed">
    <translation language="zh_CN" name="谜题"/>
    <entry ref="two-1"/>
  </deck>
  <board grid="square">
    <legend symbol="." terrain="slot"/>
    <row>.</row>
  </board>
  <side id="player" name="Player" deck="puzzle">
    <translation language="zh_CN" name="玩家"/>
  </side>
  <objective type="clear"/>
</level>
