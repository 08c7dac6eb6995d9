<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="blocks" title="Keystone">
  <translation language="zh_CN" title="拱心石"/>
  <include href="../square-shapes.library.xml"/>
  <shape id="tee" name="Tee" cells="0,-1 -1,0..1,0" colour="#ff89b5">
    <translation language="zh_CN" name="丁字"/>
  </shape>
  <deck id="kit" order="listed">
    <translation language="zh_CN" name="套件"/>
    <entry ref="two-2"/>
    <entry ref="tee"/>
    <entry ref="single" count="2"/>
  </deck>
  <board grid="square">
    <legend symbol="." terrain="slot"/>
    <row>......</row>
    <row>......</row>
    <row>......</row>
    <row>......</row>
    <row>......</row>
    <row>......</row>
  </board>
  <side id="player" name="Player" deck="kit">
    <translation language="zh_CN" name="玩家"/>
  </side>
  <block at="0,0"/>
  <block at="1,0"/>
  <block at="3,0"/>
  <block at="4,0"/>
  <block at="5,0"/>
  <block at="0,1"/>
  <block at="4,1"/>
  <block at="5,1"/>
  <block at="2,2"/>
  <block at="1,3"/>
  <block at="2,3"/>
  <block at="4,3"/>
  <block at="5,3"/>
  <block at="2,4"/>
  <block at="2,5"/>
  <objective type="clear"/>
  <solution>
    place 2,1 tee
    place 0,3 single
    place 2,3 single
    place 3,2 two-2
  </solution>
</level>
