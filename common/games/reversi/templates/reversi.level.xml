<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="reversi">
  <terrain id="felt" name="Felt" pattern="plain" colour="#3f8f62">
    <translation language="zh_CN" name="绒布"/>
  </terrain>
  <terrain id="pillar" name="Pillar" passable="false" pattern="wall">
    <translation language="zh_CN" name="石柱"/>
  </terrain>
  <board grid="square">
    <legend symbol="." terrain="felt"/>
    <legend symbol="#" terrain="pillar"/>
    <row>.</row>
  </board>
  <side id="black" name="Black" colour="#363a45">
    <translation language="zh_CN" name="黑方"/>
  </side>
  <side id="white" name="White" control="computer" colour="#f4f1e8">
    <translation language="zh_CN" name="白方"/>
  </side>
</level>
