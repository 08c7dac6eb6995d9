<?xml version="1.0" encoding="UTF-8"?>
<!-- The board of "Try it" in Reversi. The tester card gets the skill. -->
<level format="1" rules="reversi" title="Try it">
  <translation language="zh_CN" title="试一试"/>
  <terrain id="trial:felt" name="Felt" pattern="plain" colour="#3f8f62">
    <translation language="zh_CN" name="绒布"/>
  </terrain>
  <card id="trial:tester" name="Tester" mp="99" attack="5" combo="5" emblem="star" frame="gold">
    <translation language="zh_CN" name="测试者"/>
  </card>
  <card id="trial:dummy" name="Dummy" attack="10">
    <translation language="zh_CN" name="假人"/>
  </card>
  <deck id="trial:testers" order="random">
    <entry ref="trial:tester"/>
    <entry ref="trial:dummy"/>
  </deck>
  <board grid="square">
    <legend symbol="." terrain="trial:felt"/>
    <row>......</row>
    <row>......</row>
    <row>......</row>
    <row>......</row>
    <row>......</row>
    <row>......</row>
  </board>
  <side id="orange" name="Orange" hp="100" deck="trial:testers" hand="6">
    <translation language="zh_CN" name="橙方"/>
  </side>
  <side id="blue" name="Blue" hp="100" deck="trial:testers" hand="6">
    <translation language="zh_CN" name="蓝方"/>
  </side>
  <disc at="2,2" side="blue"/>
  <disc at="3,2" side="orange"/>
  <disc at="2,3" side="orange"/>
  <disc at="3,3" side="blue"/>
</level>
