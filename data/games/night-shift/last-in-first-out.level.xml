<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates" title="Last In, First Out" par="130">
  <translation language="zh_CN" title="后进先出"/>
  <include href="warehouse.library.xml"/>
  <board grid="square">
    <legend symbol="." terrain="floor"/>
    <legend symbol="#" terrain="wall"/>
    <row>_____####</row>
    <row>___###..#</row>
    <row>####....#</row>
    <row>#.......#</row>
    <row>#.#.#..##</row>
    <row>#......#_</row>
    <row>########_</row>
  </board>
  <pusher at="6,1"/>
  <crate at="6,2"/>
  <crate at="2,3"/>
  <crate at="4,3"/>
  <crate at="5,3"/>
  <goal at="3,5"/>
  <goal at="4,5"/>
  <goal at="5,5"/>
  <goal at="6,5"/>
  <solution>
    rddldlUrruulDDlddlluuRuRDrruLdlllddlluuRRddrrrUUlDrdLruuruulDDlddLLuuR
    uRDrruLdlllddrrrUUlDrdLruuruulDDlluRdrruulDrdLDuulDDullllddR
  </solution>
</level>
