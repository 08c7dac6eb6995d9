<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates" title="Down the Cellar" par="16">
  <translation language="zh_CN" title="下地窖"/>
  <include href="warehouse.library.xml"/>
  <board grid="hex">
    <legend symbol="." terrain="flags"/>
    <legend symbol="#" terrain="vault"/>
    <row>_#####_</row>
    <row>#..#.#_</row>
    <row>_#.#..#</row>
    <row>#....#_</row>
    <row>_#..##_</row>
    <row>_###___</row>
  </board>
  <pusher at="1,1"/>
  <crate at="2,2"/>
  <crate at="3,3"/>
  <goal at="2,1"/>
  <goal at="2,3"/>
  <event id="hexes" on="start">
    <say card="foreman" name="Foreman" text="The cellars are laid in hexes, so a crate can go six ways. Follow the compass, or drag a crate to where you want it.">
      <translation language="zh_CN" name="工头" text="地窖铺的是六角格，箱子有六个方向可走。照着罗盘按键，或者直接把箱子拖到你想要的地方。"/>
    </say>
  </event>
  <solution>DsdrUlNddNrnuSdL</solution>
</level>
