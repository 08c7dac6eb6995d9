<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates" title="Bottom Shelf" par="30">
  <translation language="zh_CN" title="底层货架"/>
  <include href="warehouse.library.xml"/>
  <board grid="square">
    <legend symbol="." terrain="floor"/>
    <legend symbol="#" terrain="wall"/>
    <row>__####__</row>
    <row>###..##_</row>
    <row>#.....#_</row>
    <row>#.....##</row>
    <row>####...#</row>
    <row>___#####</row>
  </board>
  <pusher at="4,4"/>
  <crate at="3,3"/>
  <crate at="4,3"/>
  <crate at="5,3"/>
  <goal at="4,4"/>
  <goal at="5,4"/>
  <goal at="6,4"/>
  <solution>ULuurDrDulldRdRlululldRRurDurD</solution>
</level>
