<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates" title="Coal Hole" par="75">
  <translation language="zh_CN" title="煤窖"/>
  <include href="warehouse.library.xml"/>
  <theme horizon="#4a2a2c" sunlight="#ffbf88" weather="embers"/>
  <board grid="hex">
    <legend symbol="." terrain="flags"/>
    <legend symbol="#" terrain="vault"/>
    <row>____###_</row>
    <row>___#..#_</row>
    <row>_###.#.#</row>
    <row>#.....#_</row>
    <row>_#.#...#</row>
    <row>_#.....#</row>
    <row>__###.##</row>
    <row>____##__</row>
  </board>
  <pusher at="5,6"/>
  <crate at="5,4"/>
  <crate at="3,5"/>
  <crate at="4,5"/>
  <crate at="5,5"/>
  <goal at="4,2"/>
  <goal at="3,3"/>
  <goal at="4,3"/>
  <goal at="4,4"/>
  <solution>
    NsUNullsdRNrdsUllunrnDllsdrrUnLddrUlunnrdSSdrUllsRuunnrdSdLUdslNrrdLsU
    lluuR
  </solution>
</level>
