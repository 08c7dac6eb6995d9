<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates" title="Bee cellar">
  <translation language="zh_CN" title="蜜蜂地窖"/>
  <terrain id="floor" name="Floor" pattern="plain">
    <translation language="zh_CN" name="地板"/>
  </terrain>
  <terrain id="wall" name="Wall" passable="false">
    <translation language="zh_CN" name="墙"/>
  </terrain>
  <board grid="hex">
    <legend symbol="." terrain="floor"/>
    <legend symbol="#" terrain="wall"/>
    <row>__####__</row>
    <row>_#...#__</row>
    <row>_#..#.#_</row>
    <row>#.....#_</row>
    <row>#..#..#_</row>
    <row>#....#__</row>
    <row>_#####__</row>
  </board>
  <pusher at="5,3"/>
  <crate at="3,2"/>
  <crate at="3,3"/>
  <crate at="4,4"/>
  <goal at="1,3"/>
  <goal at="1,4"/>
  <goal at="1,5"/>
  <solution>lLLuSnnrSdLrrSdLL</solution>
</level>
