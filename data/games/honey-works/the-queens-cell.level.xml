<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="blocks" title="The Queen’s Cell" par="1250">
  <translation language="zh_CN" title="王台"/>
  <include href="comb.library.xml"/>
  <theme sky="#f2863a" horizon="#ffe2a8" sun-height="48"/>
  <deck id="order" name="Order" order="listed">
    <translation language="zh_CN" name="订单"/>
    <entry ref="right-hook-5"/>
    <entry ref="arc-5"/>
    <entry ref="left-hook-3"/>
    <entry ref="arc-1"/>
  </deck>
  <board grid="hex">
    <legend symbol="." terrain="cell"/>
    <legend symbol="#" terrain="post"/>
    <row>__...._</row>
    <row>_....._</row>
    <row>_......</row>
    <row>...#...</row>
    <row>_......</row>
    <row>_....._</row>
    <row>__...._</row>
  </board>
  <side id="player" name="Player" deck="order" hand="4">
    <translation language="zh_CN" name="玩家"/>
  </side>
  <block at="4,0" colour="#f59e12"/>
  <block at="2,1" colour="#f59e12"/>
  <block at="3,2" colour="#f59e12"/>
  <block at="6,2" colour="#f59e12"/>
  <block at="0,3" colour="#f59e12"/>
  <block at="2,3" colour="#f59e12"/>
  <block at="5,3" colour="#f59e12"/>
  <block at="6,3" colour="#f59e12"/>
  <block at="1,4" colour="#f59e12"/>
  <block at="2,4" colour="#f59e12"/>
  <block at="4,4" colour="#f59e12"/>
  <block at="5,4" colour="#f59e12"/>
  <block at="6,4" colour="#f59e12"/>
  <block at="1,5" colour="#f59e12"/>
  <block at="3,5" colour="#f59e12"/>
  <block at="4,6" colour="#f59e12"/>
  <objective type="clear"/>
  <event id="advice" on="start">
    <say card="forewoman" name="Forewoman" text="Mind the royal cell. It cuts each line through it in two, and the halves clear separately.">
      <translation language="zh_CN" name="女工头" text="当心王台。穿过它的每一行都被截成两段，各消各的。"/>
    </say>
  </event>
  <solution>
    place 4,2 left-hook-3
    place 2,2 right-hook-5
    place 2,1 arc-1
    place 2,5 arc-5
  </solution>
</level>
