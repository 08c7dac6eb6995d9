<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="blocks" title="Royal Jelly" par="1340">
  <translation language="zh_CN" title="蜂王浆"/>
  <include href="comb.library.xml"/>
  <theme sky="#6a4fc0" horizon="#ffc890" sunlight="#ffe8c4" sun-bearing="250" sun-height="42" weather="fireflies"/>
  <deck id="order" name="Order" order="listed">
    <translation language="zh_CN" name="订单"/>
    <entry ref="left-hook-3"/>
    <entry ref="bar-3"/>
    <entry ref="right-hook-4"/>
    <entry ref="arc-3"/>
    <entry ref="right-hook-5"/>
    <entry ref="arc-1"/>
  </deck>
  <board grid="hex">
    <legend symbol="." terrain="cell"/>
    <row>__...._</row>
    <row>_....._</row>
    <row>_......</row>
    <row>.......</row>
    <row>_......</row>
    <row>_....._</row>
    <row>__...._</row>
  </board>
  <side id="player" name="Player" deck="order" hand="6">
    <translation language="zh_CN" name="玩家"/>
  </side>
  <block at="2,0" colour="#f59e12"/>
  <block at="4,0" colour="#f59e12"/>
  <block at="5,0" colour="#f59e12"/>
  <block at="4,1" colour="#f59e12"/>
  <block at="5,1" colour="#f59e12"/>
  <block at="2,2" colour="#f59e12"/>
  <block at="4,2" colour="#f59e12"/>
  <block at="5,2" colour="#f59e12"/>
  <block at="0,3" colour="#f59e12"/>
  <block at="2,3" colour="#f59e12"/>
  <block at="3,3" colour="#f59e12"/>
  <block at="5,3" colour="#f59e12"/>
  <block at="6,3" colour="#f59e12"/>
  <block at="3,4" colour="#f59e12"/>
  <block at="1,5" colour="#f59e12"/>
  <block at="4,5" colour="#f59e12"/>
  <block at="5,6" colour="#f59e12"/>
  <objective type="clear"/>
  <solution>
    place 3,6 right-hook-4
    place 2,1 right-hook-5
    place 2,5 arc-3
    place 3,3 left-hook-3
    place 4,5 arc-1
    place 2,3 bar-3
  </solution>
</level>
