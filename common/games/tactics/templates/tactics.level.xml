<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="tactics">
  <include href="../starter.library.xml"/>
  <board grid="square">
    <legend symbol="." terrain="grass"/>
    <legend symbol="," terrain="dirt"/>
    <legend symbol="*" terrain="snow"/>
    <legend symbol=":" terrain="sand"/>
    <legend symbol="+" terrain="road"/>
    <legend symbol="=" terrain="bridge"/>
    <legend symbol="~" terrain="water"/>
    <legend symbol="#" terrain="rock"/>
    <legend symbol="W" terrain="wall"/>
    <legend symbol="T" terrain="trees"/>
    <legend symbol="^" terrain="spikes"/>
    <row>.</row>
  </board>
  <side id="blue" name="Blue" control="human">
    <translation language="zh_CN" name="蓝方"/>
  </side>
  <side id="red" name="Red" control="computer">
    <translation language="zh_CN" name="红方"/>
  </side>
</level>
