<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="reversi">
  <include href="../duel.library.xml"/>
  <board grid="square">
    <legend symbol="." terrain="felt"/>
    <legend symbol="#" terrain="pillar"/>
    <row>.</row>
  </board>
  <side id="orange" name="Orange" hp="120" deck="coven" hand="3">
    <translation language="zh_CN" name="橙方"/>
  </side>
  <side id="blue" name="Blue" control="computer" hp="120" deck="coven" hand="3">
    <translation language="zh_CN" name="蓝方"/>
  </side>
</level>
