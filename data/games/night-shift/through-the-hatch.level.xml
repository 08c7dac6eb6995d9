<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates" title="Through the Hatch" par="99">
  <translation language="zh_CN" title="穿过小窗"/>
  <include href="warehouse.library.xml"/>
  <board grid="square">
    <legend symbol="." terrain="floor"/>
    <legend symbol="#" terrain="wall"/>
    <row>____####_</row>
    <row>#####..##</row>
    <row>#.......#</row>
    <row>#...#.#.#</row>
    <row>###.#...#</row>
    <row>#......##</row>
    <row>#..##..#_</row>
    <row>########_</row>
  </board>
  <pusher at="5,1"/>
  <crate at="3,2"/>
  <crate at="3,3"/>
  <crate at="6,5"/>
  <goal at="5,3"/>
  <goal at="5,4"/>
  <goal at="5,5"/>
  <solution>
    dlLDlluRRRRdddllUUddrrurruuLulDlLdddrrdrUllluuurrDDuurrddLdLruruulllld
    lluRRRRdDrddlUruruuLulDlldddR
  </solution>
</level>
