<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="reversi" title="Coven" par="12">
  <translation language="zh_CN" title="女巫会"/>
  <include href="../duel.library.xml"/>
  <board grid="hex">
    <legend symbol="." terrain="felt"/>
    <legend symbol="#" terrain="pillar"/>
    <row>__.....__</row>
    <row>_......__</row>
    <row>_......._</row>
    <row>........_</row>
    <row>.........</row>
    <row>........_</row>
    <row>_......._</row>
    <row>_......__</row>
    <row>__.....__</row>
  </board>
  <side id="orange" name="Orange" hp="120" deck="coven" hand="3">
    <translation language="zh_CN" name="橙方"/>
  </side>
  <side id="blue" name="Blue" control="computer" hp="120" deck="coven" hand="3">
    <translation language="zh_CN" name="蓝方"/>
  </side>
  <disc at="5,4" side="orange"/>
  <disc at="4,5" side="blue"/>
  <disc at="3,5" side="orange"/>
  <disc at="3,4" side="blue"/>
  <disc at="3,3" side="orange"/>
  <disc at="4,3" side="blue"/>
  <solution against="normal">
    place 4,6 reaver
    place 4,7 lancer
    place 2,5 lancer
    place 2,3 leech
    place 4,2 squire
    place 1,5 squire
    place 1,3 squire
    place 5,5 viper
    place 5,8 priest
    place 4,1 lancer
    cast 4,1 charm
    place 2,6 viper
    place 3,1 ember
    place 2,1 lancer
    cast 1,3 charm
    place 3,0 priest
    place 1,4 reaver
    place 2,2 reaver
    place 1,1 leech
    place 3,7 reaver
    place 2,7 ember
    place 5,0 lancer
    cast 5,0 charm
    place 5,1 lancer
    place 0,5 squire
    place 5,3 viper
    place 6,3 reaver
    place 0,3 leech
  </solution>
</level>
