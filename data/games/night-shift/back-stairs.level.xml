<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates" title="Back Stairs" par="55">
  <translation language="zh_CN" title="后楼梯"/>
  <include href="warehouse.library.xml"/>
  <board grid="square">
    <legend symbol="." terrain="floor"/>
    <legend symbol="#" terrain="wall"/>
    <row>___#####</row>
    <row>_###...#</row>
    <row>##.#...#</row>
    <row>#.....##</row>
    <row>#.....#_</row>
    <row>###..##_</row>
    <row>__####__</row>
  </board>
  <pusher at="1,3"/>
  <crate at="4,3"/>
  <crate at="5,3"/>
  <crate at="2,4"/>
  <goal at="2,2"/>
  <goal at="3,3"/>
  <goal at="4,4"/>
  <solution>rrdrrUdllulldRurRddlUruuurrdLulDDLdlUrddrUrULuurrdLulDD</solution>
</level>
