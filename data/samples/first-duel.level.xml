<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="reversi" title="First duel" par="7">
  <translation language="zh_CN" title="初次对决"/>
  <include href="../duel.library.xml"/>
  <board grid="square">
    <legend symbol="." terrain="felt"/>
    <legend symbol="#" terrain="pillar"/>
    <row>......</row>
    <row>......</row>
    <row>......</row>
    <row>......</row>
    <row>......</row>
    <row>......</row>
  </board>
  <side id="orange" name="Orange" hp="120" deck="starter" hand="1">
    <translation language="zh_CN" name="橙方"/>
  </side>
  <side id="blue" name="Blue" control="computer" hp="120" deck="starter" hand="1">
    <translation language="zh_CN" name="蓝方"/>
  </side>
  <disc at="2,2" side="blue"/>
  <disc at="3,2" side="orange"/>
  <disc at="2,3" side="orange"/>
  <disc at="3,3" side="blue"/>
  <solution against="normal">
    place 2,1 lancer
    place 1,3 squire
    place 3,4 lancer
    place 3,1 lancer
    place 3,0 lancer
    place 4,5 squire
    place 0,4 reaver
    place 4,3 reaver
    place 5,3 reaver
    place 5,2 reaver
    place 5,1 lancer
    place 1,0 lancer
    place 4,2 squire
    place 2,4 squire
    place 1,5 reaver
    place 0,3 lancer
    place 4,4 squire
    place 4,1 reaver
    place 1,2 squire
  </solution>
</level>
