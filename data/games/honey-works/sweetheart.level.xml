<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="blocks" title="Sweetheart" par="1940">
  <translation language="zh_CN" title="甜心"/>
  <include href="tray.library.xml"/>
  <theme sky="#f47aa8" horizon="#ffe2e6" weather="petals"/>
  <deck id="order" name="Order" order="listed">
    <translation language="zh_CN" name="订单"/>
    <entry ref="step-2"/>
    <entry ref="four-2"/>
    <entry ref="corner-4"/>
    <entry ref="tee-2"/>
  </deck>
  <board grid="square">
    <legend symbol="." terrain="cell"/>
    <row>_.._.._</row>
    <row>.......</row>
    <row>.......</row>
    <row>_....._</row>
    <row>__...__</row>
    <row>___.___</row>
  </board>
  <side id="player" name="Player" deck="order" hand="4">
    <translation language="zh_CN" name="玩家"/>
  </side>
  <block at="1,0" colour="#f59e12"/>
  <block at="2,0" colour="#f59e12"/>
  <block at="4,0" colour="#f59e12"/>
  <block at="5,0" colour="#f59e12"/>
  <block at="0,1" colour="#f59e12"/>
  <block at="3,1" colour="#f59e12"/>
  <block at="6,1" colour="#f59e12"/>
  <block at="0,2" colour="#f59e12"/>
  <block at="1,2" colour="#f59e12"/>
  <block at="5,2" colour="#f59e12"/>
  <block at="6,2" colour="#f59e12"/>
  <block at="1,3" colour="#f59e12"/>
  <block at="3,3" colour="#f59e12"/>
  <block at="4,3" colour="#f59e12"/>
  <block at="3,5" colour="#f59e12"/>
  <objective type="score" amount="1940"/>
  <event id="advice" on="start">
    <say card="forewoman" name="Forewoman" text="This one is paid by the point. Lines that clear together are worth more than lines that clear apart.">
      <translation language="zh_CN" name="女工头" text="这一单按分数算钱。几行一起消，比分开消更值钱。"/>
    </say>
  </event>
  <solution>
    place 4,1 step-2
    place 2,4 corner-4
    place 3,3 four-2
    place 2,1 tee-2
  </solution>
</level>
