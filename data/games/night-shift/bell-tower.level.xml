<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates" title="Bell Tower" par="29">
  <translation language="zh_CN" title="钟楼"/>
  <include href="warehouse.library.xml"/>
  <theme horizon="#26386a" sunlight="#b4c6f2" sun-bearing="140"/>
  <board grid="square">
    <legend symbol="." terrain="floor"/>
    <legend symbol="#" terrain="wall"/>
    <row>_#####_</row>
    <row>_#...#_</row>
    <row>##...##</row>
    <row>#.....#</row>
    <row>#.....#</row>
    <row>#..#..#</row>
    <row>#######</row>
  </board>
  <pusher at="2,1"/>
  <crate at="4,2"/>
  <crate at="2,4"/>
  <crate at="3,4"/>
  <goal at="3,2"/>
  <goal at="2,3"/>
  <goal at="4,3"/>
  <solution>rrDDrddlUruLulldlddrURUrrddlU</solution>
</level>
