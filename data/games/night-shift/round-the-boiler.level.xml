<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates" title="Round the Boiler" par="88">
  <translation language="zh_CN" title="绕过锅炉"/>
  <include href="warehouse.library.xml"/>
  <theme horizon="#4a2a2c" sunlight="#ffbf88" weather="embers"/>
  <board grid="hex">
    <legend symbol="." terrain="flags"/>
    <legend symbol="#" terrain="vault"/>
    <row>_####_</row>
    <row>#...#_</row>
    <row>_#...#</row>
    <row>#....#</row>
    <row>#..#.#</row>
    <row>#....#</row>
    <row>_#...#</row>
    <row>_####_</row>
  </board>
  <pusher at="1,1"/>
  <crate at="2,2"/>
  <crate at="3,2"/>
  <crate at="1,3"/>
  <crate at="3,3"/>
  <crate at="2,4"/>
  <crate at="2,5"/>
  <goal at="2,3"/>
  <goal at="3,3"/>
  <goal at="2,4"/>
  <goal at="4,4"/>
  <goal at="2,5"/>
  <goal at="3,5"/>
  <solution>
    DnrddsssluRluNDsdrrnunuulSnrdLSnulDrrdsUddslluuNRlsddrrnunuullDssddrNs
    luRlunDunnrdLSnulD
  </solution>
</level>
