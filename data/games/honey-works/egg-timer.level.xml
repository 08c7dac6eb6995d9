<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="blocks" title="Egg Timer" par="2710">
  <translation language="zh_CN" title="沙漏"/>
  <include href="comb.library.xml"/>
  <deck id="order" name="Order" order="listed">
    <translation language="zh_CN" name="订单"/>
    <entry ref="right-hook-3"/>
    <entry ref="arc-4"/>
    <entry ref="right-hook-1"/>
    <entry ref="rhombus-2"/>
    <entry ref="left-hook-5"/>
  </deck>
  <board grid="hex">
    <legend symbol="." terrain="cell"/>
    <row>_......</row>
    <row>_....._</row>
    <row>__...._</row>
    <row>__...__</row>
    <row>__...._</row>
    <row>_....._</row>
    <row>_......</row>
  </board>
  <side id="player" name="Player" deck="order" hand="5">
    <translation language="zh_CN" name="玩家"/>
  </side>
  <block at="1,0" colour="#f59e12"/>
  <block at="2,0" colour="#f59e12"/>
  <block at="6,0" colour="#f59e12"/>
  <block at="1,1" colour="#f59e12"/>
  <block at="2,2" colour="#f59e12"/>
  <block at="3,2" colour="#f59e12"/>
  <block at="4,2" colour="#f59e12"/>
  <block at="2,4" colour="#f59e12"/>
  <block at="3,4" colour="#f59e12"/>
  <block at="5,4" colour="#f59e12"/>
  <block at="2,5" colour="#f59e12"/>
  <block at="3,5" colour="#f59e12"/>
  <block at="5,5" colour="#f59e12"/>
  <block at="1,6" colour="#f59e12"/>
  <block at="2,6" colour="#f59e12"/>
  <block at="4,6" colour="#f59e12"/>
  <block at="6,6" colour="#f59e12"/>
  <objective type="score" amount="2710"/>
  <event id="advice" on="start">
    <say card="forewoman" name="Forewoman" text="Five shapes, and only the best possible score will do. Save up for one great pour.">
      <translation language="zh_CN" name="女工头" text="五个形状，不拿到最高分不算数。攒着，最后一口气倒出来。"/>
    </say>
  </event>
  <solution>
    place 4,4 right-hook-1
    place 3,5 arc-4
    place 4,0 rhombus-2
    place 2,4 right-hook-3
    place 3,3 left-hook-5
  </solution>
</level>
