<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates" title="Loading bay">
  <translation language="zh_CN" title="装卸区"/>
  <terrain id="floor" name="Floor" pattern="plain">
    <translation language="zh_CN" name="地板"/>
  </terrain>
  <terrain id="wall" name="Wall" passable="false">
    <translation language="zh_CN" name="墙"/>
  </terrain>
  <board grid="square">
    <legend symbol="." terrain="floor"/>
    <legend symbol="#" terrain="wall"/>
    <row>_######_</row>
    <row>##....#_</row>
    <row>#...#.##</row>
    <row>#......#</row>
    <row>##.#...#</row>
    <row>_#.....#</row>
    <row>_#######</row>
  </board>
  <pusher at="2,3"/>
  <crate at="3,2"/>
  <crate at="3,3"/>
  <crate at="5,4"/>
  <goal at="6,3"/>
  <goal at="6,4"/>
  <goal at="6,5"/>
  <solution>RRRDuuullDldRRluurrdDldRldR</solution>
</level>
