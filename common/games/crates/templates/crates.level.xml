<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates">
  <terrain id="floor" name="Floor" pattern="plain">
    <translation language="zh_CN" name="地板"/>
  </terrain>
  <terrain id="wall" name="Wall" passable="false">
    <translation language="zh_CN" name="墙"/>
  </terrain>
  <terrain id="planks" name="Planks">
    <translation language="zh_CN" name="木地板"/>
  </terrain>
  <terrain id="grass" name="Grass">
    <translation language="zh_CN" name="草地"/>
  </terrain>
  <terrain id="water" name="Water" passable="false">
    <translation language="zh_CN" name="水面"/>
  </terrain>
  <terrain id="trees" name="Trees" passable="false">
    <translation language="zh_CN" name="树林"/>
  </terrain>
  <board grid="square">
    <legend symbol="." terrain="floor"/>
    <legend symbol="#" terrain="wall"/>
    <row>.</row>
  </board>
</level>
