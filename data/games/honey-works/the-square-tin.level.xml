<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="blocks" title="The Square Tin" par="920">
  <translation language="zh_CN" title="方铁盒"/>
  <include href="tray.library.xml"/>
  <deck id="order" name="Order" order="listed">
    <translation language="zh_CN" name="订单"/>
    <entry ref="tee-1"/>
    <entry ref="step-1"/>
    <entry ref="four-1"/>
  </deck>
  <board grid="square">
    <legend symbol="." terrain="cell"/>
    <row>.....</row>
    <row>.....</row>
    <row>.....</row>
    <row>.....</row>
    <row>.....</row>
  </board>
  <side id="player" name="Player" deck="order" hand="3">
    <translation language="zh_CN" name="玩家"/>
  </side>
  <block at="2,0" colour="#f59e12"/>
  <block at="3,0" colour="#f59e12"/>
  <block at="4,0" colour="#f59e12"/>
  <block at="2,1" colour="#f59e12"/>
  <block at="3,1" colour="#f59e12"/>
  <block at="4,1" colour="#f59e12"/>
  <block at="0,2" colour="#f59e12"/>
  <block at="0,3" colour="#f59e12"/>
  <block at="1,3" colour="#f59e12"/>
  <block at="4,3" colour="#f59e12"/>
  <block at="2,4" colour="#f59e12"/>
  <objective type="clear"/>
  <event id="advice" on="start">
    <say card="forewoman" name="Forewoman" text="A tin has only rows and columns. Three shapes, and not a drop left over, please.">
      <translation language="zh_CN" name="女工头" text="铁盒只有横行和竖列。三个形状，一滴也别剩。"/>
    </say>
  </event>
  <solution>
    place 3,3 step-1
    place 3,3 tee-1
    place 2,2 four-1
  </solution>
</level>
