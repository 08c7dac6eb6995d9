<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="blocks">
  <include href="../hex-shapes.library.xml"/>
  <board grid="hex">
    <legend symbol="." terrain="slot"/>
    <row>.</row>
  </board>
  <side id="player" name="Player" deck="classic">
    <translation language="zh_CN" name="玩家"/>
  </side>
</level>
