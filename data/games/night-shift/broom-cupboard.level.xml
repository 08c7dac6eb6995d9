<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates" title="Broom Cupboard" par="21">
  <translation language="zh_CN" title="扫帚间"/>
  <include href="warehouse.library.xml"/>
  <board grid="square">
    <legend symbol="." terrain="floor"/>
    <legend symbol="#" terrain="wall"/>
    <row>__####</row>
    <row>###..#</row>
    <row>#.#..#</row>
    <row>#....#</row>
    <row>#....#</row>
    <row>######</row>
  </board>
  <pusher at="3,1"/>
  <crate at="2,3"/>
  <crate at="3,3"/>
  <goal at="1,2"/>
  <goal at="1,3"/>
  <solution>rdddlULdlUrrruulDrdLL</solution>
</level>
