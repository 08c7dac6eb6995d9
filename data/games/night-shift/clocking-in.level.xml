<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates" title="Clocking In" par="9">
  <translation language="zh_CN" title="打卡上工"/>
  <include href="warehouse.library.xml"/>
  <board grid="square">
    <legend symbol="." terrain="floor"/>
    <legend symbol="#" terrain="wall"/>
    <row>#######</row>
    <row>#.....#</row>
    <row>##..###</row>
    <row>_#...#_</row>
    <row>_#...#_</row>
    <row>_#####_</row>
  </board>
  <pusher at="1,1"/>
  <crate at="3,1"/>
  <crate at="3,3"/>
  <goal at="5,1"/>
  <goal at="4,4"/>
  <event id="welcome" on="start">
    <say card="foreman" name="Foreman" text="You must be the new hand. Walk into a crate to push it, and leave one on every mark.">
      <translation language="zh_CN" name="工头" text="你就是新来的吧。朝箱子走就能推动它，每个标记上都要留一个。"/>
    </say>
    <say card="foreman" name="Foreman" text="You cannot pull, so look before you shove. Undo takes a step back.">
      <translation language="zh_CN" name="工头" text="箱子拉不回来，推之前先看清楚。“撤销”可以退回一步。"/>
    </say>
  </event>
  <solution>rRRldDldR</solution>
</level>
