<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates" title="Tight Corner" par="115">
  <translation language="zh_CN" title="窄角"/>
  <include href="warehouse.library.xml"/>
  <theme sky="#1c2338" horizon="#4c5674" sunlight="#e4dcd0" sun-bearing="130"/>
  <board grid="square">
    <legend symbol="." terrain="floor"/>
    <legend symbol="#" terrain="wall"/>
    <row>########</row>
    <row>#..#...#</row>
    <row>#....#.#</row>
    <row>#......#</row>
    <row>###...##</row>
    <row>__#....#</row>
    <row>__##...#</row>
    <row>___#####</row>
  </board>
  <pusher at="5,5"/>
  <crate at="3,3"/>
  <crate at="4,4"/>
  <crate at="5,4"/>
  <crate at="4,5"/>
  <goal at="1,1"/>
  <goal at="2,1"/>
  <goal at="1,2"/>
  <goal at="2,2"/>
  <solution>
    ULuLrdrddlUlURuuurrddLruulldDDldRuuulDulldRRRddlUUruLLdlUrrrurrddLLdlU
    ruLLrrddddrruLdlUrULdlUUruLrurrddLLdlUlUdrruL
  </solution>
</level>
