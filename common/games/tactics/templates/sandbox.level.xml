<?xml version="1.0" encoding="UTF-8"?>
<!-- The board of "Try it". The tester card gets the skill; the ids keep clear of a designer's own. -->
<level format="1" rules="tactics" title="Try it">
  <translation language="zh_CN" title="试一试"/>
  <terrain id="trial:floor" name="Floor" pattern="floor">
    <translation language="zh_CN" name="地板"/>
  </terrain>
  <card id="trial:tester" name="Tester" hp="10" mp="99" attack="3" speed="4" range="1" emblem="star" frame="gold">
    <translation language="zh_CN" name="测试者"/>
  </card>
  <card id="trial:dummy" name="Dummy" hp="8" attack="2" speed="3" range="1">
    <translation language="zh_CN" name="假人"/>
  </card>
  <board grid="square">
    <legend symbol="." terrain="trial:floor"/>
    <row>.........</row>
    <row>.........</row>
    <row>.........</row>
    <row>.........</row>
    <row>.........</row>
  </board>
  <side id="blue" name="Blue">
    <translation language="zh_CN" name="蓝方"/>
  </side>
  <side id="red" name="Red">
    <translation language="zh_CN" name="红方"/>
  </side>
  <unit at="2,2" card="trial:tester" side="blue"/>
  <unit at="2,1" card="trial:dummy" side="blue"/>
  <unit at="3,2" card="trial:dummy" side="red"/>
  <unit at="5,2" card="trial:dummy" side="red"/>
  <unit at="6,2" card="trial:dummy" side="red"/>
  <unit at="5,3" card="trial:dummy" side="red"/>
</level>
