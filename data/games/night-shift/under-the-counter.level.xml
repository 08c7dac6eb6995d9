<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates" title="Under the Counter" par="108">
  <translation language="zh_CN" title="柜台底下"/>
  <include href="warehouse.library.xml"/>
  <board grid="square">
    <legend symbol="." terrain="floor"/>
    <legend symbol="#" terrain="wall"/>
    <row>#########</row>
    <row>#.......#</row>
    <row>#.......#</row>
    <row>##.#.#.##</row>
    <row>_#.....#_</row>
    <row>_#######_</row>
  </board>
  <pusher at="7,1"/>
  <crate at="6,1"/>
  <crate at="2,2"/>
  <crate at="4,2"/>
  <crate at="6,2"/>
  <goal at="4,1"/>
  <goal at="3,2"/>
  <goal at="4,2"/>
  <goal at="5,2"/>
  <solution>
    LDlLullDurrdrruLdlddrrUdlluururrdLddlluuLuRRldddrruuLulDlulldRRurrdrdd
    llllUdrrrruululldRlulldRddrrUdrruuruLL
  </solution>
</level>
