<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="blocks" title="Honeycomb">
  <translation language="zh_CN" title="蜂窝"/>
  <include href="../hex-shapes.library.xml"/>
  <board grid="hex">
    <legend symbol="." terrain="slot"/>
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
  <side id="player" name="Player" deck="classic">
    <translation language="zh_CN" name="玩家"/>
  </side>
</level>
