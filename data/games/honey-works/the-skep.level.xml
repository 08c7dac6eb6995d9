<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="blocks" title="The Skep" par="2160">
  <translation language="zh_CN" title="草编蜂窝"/>
  <include href="comb.library.xml"/>
  <theme sky="#3fbfc8" horizon="#dcf8e4" weather="petals" music="meadow"/>
  <deck id="order" name="Order" order="listed">
    <translation language="zh_CN" name="订单"/>
    <entry ref="left-hook-5"/>
    <entry ref="left-hook-2"/>
    <entry ref="bar-1"/>
  </deck>
  <board grid="hex">
    <legend symbol="." terrain="cell"/>
    <row>___.___</row>
    <row>__..___</row>
    <row>__...__</row>
    <row>_....__</row>
    <row>_....._</row>
    <row>......_</row>
    <row>.......</row>
  </board>
  <side id="player" name="Player" deck="order" hand="3">
    <translation language="zh_CN" name="玩家"/>
  </side>
  <block at="3,0" colour="#f59e12"/>
  <block at="2,1" colour="#f59e12"/>
  <block at="3,1" colour="#f59e12"/>
  <block at="3,2" colour="#f59e12"/>
  <block at="2,3" colour="#f59e12"/>
  <block at="3,3" colour="#f59e12"/>
  <block at="4,3" colour="#f59e12"/>
  <block at="4,4" colour="#f59e12"/>
  <block at="5,4" colour="#f59e12"/>
  <block at="0,5" colour="#f59e12"/>
  <block at="1,5" colour="#f59e12"/>
  <block at="5,5" colour="#f59e12"/>
  <block at="0,6" colour="#f59e12"/>
  <block at="1,6" colour="#f59e12"/>
  <block at="2,6" colour="#f59e12"/>
  <block at="4,6" colour="#f59e12"/>
  <block at="5,6" colour="#f59e12"/>
  <block at="6,6" colour="#f59e12"/>
  <objective type="lines" amount="8"/>
  <event id="advice" on="start">
    <say card="forewoman" name="Forewoman" text="This order is counted in lines. Any straight run from edge to edge will do, if it is at least three cells long.">
      <translation language="zh_CN" name="女工头" text="这一单按行数算。只要是从边到边的直线，长度不少于三格，就算一行。"/>
    </say>
  </event>
  <solution>
    place 3,5 left-hook-5
    place 4,4 left-hook-2
    place 2,4 bar-1
  </solution>
</level>
