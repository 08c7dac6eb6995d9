<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates" title="Three in a Huddle" par="32">
  <translation language="zh_CN" title="三个挤一起"/>
  <include href="warehouse.library.xml"/>
  <board grid="hex">
    <legend symbol="." terrain="flags"/>
    <legend symbol="#" terrain="vault"/>
    <row>_###__</row>
    <row>#..##_</row>
    <row>#....#</row>
    <row>#...#_</row>
    <row>_#..#_</row>
    <row>#...#_</row>
    <row>_####_</row>
  </board>
  <pusher at="1,5"/>
  <crate at="1,3"/>
  <crate at="2,4"/>
  <crate at="3,4"/>
  <goal at="2,2"/>
  <goal at="3,2"/>
  <goal at="2,3"/>
  <solution>NdNUnulsDrdslNuunrdrSuulsddNsdrU</solution>
</level>
