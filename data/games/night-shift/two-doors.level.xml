<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates" title="Two Doors" par="59">
  <translation language="zh_CN" title="两扇门"/>
  <include href="warehouse.library.xml"/>
  <theme horizon="#26386a" sunlight="#b4c6f2" sun-bearing="140"/>
  <board grid="square">
    <legend symbol="." terrain="floor"/>
    <legend symbol="#" terrain="wall"/>
    <row>#########</row>
    <row>#...##..#</row>
    <row>#.......#</row>
    <row>#..##...#</row>
    <row>##....###</row>
    <row>_######__</row>
  </board>
  <pusher at="1,1"/>
  <crate at="5,2"/>
  <crate at="5,3"/>
  <goal at="2,2"/>
  <goal at="2,3"/>
  <solution>rrdrRlllddrrrUrruulDrdLuLLLullddrdrrrUdllluluurDrrRdrruLLLL</solution>
</level>
