<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates" title="The Long Way Round" par="90">
  <translation language="zh_CN" title="绕远路"/>
  <include href="warehouse.library.xml"/>
  <board grid="square">
    <legend symbol="." terrain="floor"/>
    <legend symbol="#" terrain="wall"/>
    <row>_#######_</row>
    <row>##.....##</row>
    <row>#..###..#</row>
    <row>#.......#</row>
    <row>#....#..#</row>
    <row>###..####</row>
    <row>__####___</row>
  </board>
  <pusher at="2,1"/>
  <crate at="6,2"/>
  <crate at="2,4"/>
  <crate at="3,4"/>
  <goal at="3,3"/>
  <goal at="4,3"/>
  <goal at="5,3"/>
  <solution>
    rrrrDrdLLLLrddlUrurruulllldlddRRlluurDRRRllddrUlulldRRluuurrrrdrddlUlL
    LddrUllluRuurrrrDrdL
  </solution>
</level>
