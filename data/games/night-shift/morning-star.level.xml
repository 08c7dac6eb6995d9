<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates" title="Morning Star" par="161">
  <translation language="zh_CN" title="启明星"/>
  <include href="warehouse.library.xml"/>
  <theme sky="#3a3c60" horizon="#d09484" sunlight="#ffdcb4" shade="#8c88b8" sun-bearing="115" sun-height="40" lamps="60"/>
  <board grid="square">
    <legend symbol="." terrain="floor"/>
    <legend symbol="#" terrain="wall"/>
    <row>_######__</row>
    <row>_#.#..#__</row>
    <row>##.#..###</row>
    <row>#.......#</row>
    <row>#.......#</row>
    <row>#...#.###</row>
    <row>###...#__</row>
    <row>__#####__</row>
  </board>
  <pusher at="1,3"/>
  <crate at="5,2"/>
  <crate at="2,3"/>
  <crate at="5,3"/>
  <crate at="3,4"/>
  <crate at="5,4"/>
  <goal at="4,2"/>
  <goal at="3,3"/>
  <goal at="4,3"/>
  <goal at="5,3"/>
  <goal at="4,4"/>
  <event id="done" on="win">
    <say card="foreman" name="Foreman" text="That is the last of them, and there is the first lorry. Go home to bed.">
      <translation language="zh_CN" name="工头" text="最后一个也好了，第一辆货车正好到了。回家睡觉吧。"/>
    </say>
  </event>
  <solution>
    drRurRDrruLLdLLddrrUdlluurRurrdLLddlluuuRRluurDDDrruLdlUllddlluuRDuRRR
    drruLLdLLddrrUdlluuullddRluurrdrRurrdLLuLuurDldRdddllUlluurRllddrrURUr
    DrruLLdlldlluRRddrrUU
  </solution>
</level>
