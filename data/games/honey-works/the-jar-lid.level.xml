<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="blocks" title="The Jar Lid" par="1300">
  <translation language="zh_CN" title="罐盖"/>
  <include href="tray.library.xml"/>
  <deck id="order" name="Order" order="listed">
    <translation language="zh_CN" name="订单"/>
    <entry ref="square"/>
    <entry ref="tee-3"/>
    <entry ref="step-1"/>
    <entry ref="three-1"/>
    <entry ref="four-1"/>
  </deck>
  <board grid="square">
    <legend symbol="." terrain="cell"/>
    <legend symbol="#" terrain="post"/>
    <row>_...._</row>
    <row>......</row>
    <row>..##..</row>
    <row>..##..</row>
    <row>......</row>
    <row>_...._</row>
  </board>
  <side id="player" name="Player" deck="order" hand="5">
    <translation language="zh_CN" name="玩家"/>
  </side>
  <block at="1,0" colour="#f59e12"/>
  <block at="2,0" colour="#f59e12"/>
  <block at="4,0" colour="#f59e12"/>
  <block at="0,1" colour="#f59e12"/>
  <block at="1,1" colour="#f59e12"/>
  <block at="4,1" colour="#f59e12"/>
  <block at="5,1" colour="#f59e12"/>
  <block at="0,2" colour="#f59e12"/>
  <block at="1,2" colour="#f59e12"/>
  <block at="5,2" colour="#f59e12"/>
  <block at="0,4" colour="#f59e12"/>
  <block at="5,4" colour="#f59e12"/>
  <block at="1,5" colour="#f59e12"/>
  <block at="3,5" colour="#f59e12"/>
  <block at="4,5" colour="#f59e12"/>
  <objective type="lines" amount="7"/>
  <event id="advice" on="start">
    <say card="forewoman" name="Forewoman" text="Five shapes this time. The runs of two beside the wax never clear.">
      <translation language="zh_CN" name="女工头" text="这回是五个形状。蜡柱旁只有两格的短行永远消不掉。"/>
    </say>
  </event>
  <solution>
    place 2,4 three-1
    place 4,3 tee-3
    place 4,0 step-1
    place 0,3 square
    place 2,0 four-1
  </solution>
</level>
