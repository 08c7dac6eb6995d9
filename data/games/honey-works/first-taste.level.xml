<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="blocks" title="First Taste" par="800">
  <translation language="zh_CN" title="第一口"/>
  <include href="comb.library.xml"/>
  <deck id="order" name="Order" order="listed">
    <translation language="zh_CN" name="订单"/>
    <entry ref="arc-2"/>
    <entry ref="arc-1"/>
  </deck>
  <board grid="hex">
    <legend symbol="." terrain="cell"/>
    <row>_..._</row>
    <row>...._</row>
    <row>.....</row>
    <row>...._</row>
    <row>_..._</row>
  </board>
  <side id="player" name="Player" deck="order" hand="2">
    <translation language="zh_CN" name="玩家"/>
  </side>
  <block at="2,0" colour="#f59e12"/>
  <block at="3,0" colour="#f59e12"/>
  <block at="0,1" colour="#f59e12"/>
  <block at="0,3" colour="#f59e12"/>
  <block at="1,3" colour="#f59e12"/>
  <block at="3,3" colour="#f59e12"/>
  <block at="1,4" colour="#f59e12"/>
  <block at="2,4" colour="#f59e12"/>
  <objective type="clear"/>
  <event id="advice" on="start">
    <say card="forewoman" name="Forewoman" text="Clear every amber block. One of these shapes will not fit until the other has cleared a line.">
      <translation language="zh_CN" name="女工头" text="清掉所有琥珀色方块。有一个形状现在放不下，得先用另一个消掉一行。"/>
    </say>
  </event>
  <solution>
    place 3,2 arc-2
    place 2,2 arc-1
  </solution>
</level>
