<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates" title="Five of Diamonds" par="155">
  <translation language="zh_CN" title="方块五"/>
  <include href="warehouse.library.xml"/>
  <theme sky="#272c48" horizon="#77688a" sunlight="#f6d8c8" sun-bearing="125" sun-height="48"/>
  <board grid="square">
    <legend symbol="." terrain="floor"/>
    <legend symbol="#" terrain="wall"/>
    <row>__####__</row>
    <row>###..##_</row>
    <row>#.....#_</row>
    <row>#.#...##</row>
    <row>#......#</row>
    <row>##.....#</row>
    <row>_#..####</row>
    <row>_####___</row>
  </board>
  <pusher at="3,1"/>
  <crate at="3,3"/>
  <crate at="4,3"/>
  <crate at="3,4"/>
  <crate at="2,5"/>
  <crate at="5,5"/>
  <goal at="2,2"/>
  <goal at="4,2"/>
  <goal at="3,3"/>
  <goal at="2,4"/>
  <goal at="4,4"/>
  <solution>
    dllddrRURuulDllddrrdrUUdllluurrDrddldlUrrurrdLLuuluurDrDulldRddLUruull
    lddRRUruLddddlUrrUdrruLLUluurDrDulldRddrruLdllUUrurDllddrUdrruLuululDr
    rdddlluRUddrruL
  </solution>
</level>
