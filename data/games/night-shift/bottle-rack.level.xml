<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates" title="Bottle Rack" par="56">
  <translation language="zh_CN" title="酒瓶架"/>
  <include href="warehouse.library.xml"/>
  <board grid="hex">
    <legend symbol="." terrain="flags"/>
    <legend symbol="#" terrain="vault"/>
    <row>___####</row>
    <row>###...#</row>
    <row>#...#.#</row>
    <row>#....#_</row>
    <row>#....#_</row>
    <row>##.##__</row>
    <row>__##___</row>
  </board>
  <pusher at="3,1"/>
  <crate at="2,2"/>
  <crate at="3,2"/>
  <crate at="2,4"/>
  <goal at="2,3"/>
  <goal at="3,3"/>
  <goal at="4,3"/>
  <solution>rdslllsRdNrnnulSSluRddsUrrnnulSlDRlsdNrNLunrrSulsllDsRdN</solution>
</level>
