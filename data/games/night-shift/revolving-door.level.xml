<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates" title="Revolving Door" par="59">
  <translation language="zh_CN" title="旋转门"/>
  <include href="warehouse.library.xml"/>
  <board grid="square">
    <legend symbol="." terrain="floor"/>
    <legend symbol="#" terrain="wall"/>
    <row>########</row>
    <row>#..#...#</row>
    <row>#......#</row>
    <row>#....###</row>
    <row>###....#</row>
    <row>#......#</row>
    <row>#...#..#</row>
    <row>########</row>
  </board>
  <pusher at="1,5"/>
  <crate at="2,2"/>
  <crate at="3,2"/>
  <crate at="3,5"/>
  <crate at="4,5"/>
  <goal at="3,3"/>
  <goal at="4,3"/>
  <goal at="3,4"/>
  <goal at="4,4"/>
  <solution>rdrURuullluurDldRuRRurrdLulDDDrrddlUruLdLLdlluRRRUrrddlUruL</solution>
</level>
