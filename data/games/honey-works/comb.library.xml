<?xml version="1.0" encoding="UTF-8"?>
<library format="1" title="Comb">
  <translation language="zh_CN" title="蜂巢"/>
  <terrain id="cell" name="Cell" pattern="plain" colour="#ecdca6">
    <translation language="zh_CN" name="巢房"/>
  </terrain>
  <terrain id="post" name="Wax post" passable="false" pattern="plain" colour="#d9704a" model="candle">
    <translation language="zh_CN" name="蜡柱"/>
  </terrain>
  <card id="forewoman" name="Forewoman" model="bee">
    <translation language="zh_CN" name="女工头"/>
  </card>
  <shape id="single" name="Single" cells="0,0" colour="#7d6bff">
    <translation language="zh_CN" name="单格"/>
  </shape>
  <shape id="rhombus-1" name="Rhombus 1" cells="1,-1 0,0 1,0 0,1" colour="#8fd621">
    <translation language="zh_CN" name="菱形 1"/>
  </shape>
  <shape id="rhombus-2" name="Rhombus 2" cells="0,0 1,0 -1,1 0,1" colour="#8fd621">
    <translation language="zh_CN" name="菱形 2"/>
  </shape>
  <shape id="rhombus-3" name="Rhombus 3" cells="0,0 1,0 0,1 1,1" colour="#8fd621">
    <translation language="zh_CN" name="菱形 3"/>
  </shape>
  <shape id="bar-1" name="Bar 1" cells="0,-1 0,0 0,1 0,2" colour="#2ecc71">
    <translation language="zh_CN" name="长条 1"/>
  </shape>
  <shape id="bar-2" name="Bar 2" cells="0,0 1,-1 -1,1 -2,2" colour="#2ecc71">
    <translation language="zh_CN" name="长条 2"/>
  </shape>
  <shape id="bar-3" name="Bar 3" cells="-1,0 0,0 1,0 2,0" colour="#2ecc71">
    <translation language="zh_CN" name="长条 3"/>
  </shape>
  <shape id="left-hook-1" name="Left hook 1" cells="0,0 0,1 0,-1 -1,0" colour="#b766f2">
    <translation language="zh_CN" name="左钩 1"/>
  </shape>
  <shape id="left-hook-2" name="Left hook 2" cells="0,0 0,-1 1,-1 -1,1" colour="#b766f2">
    <translation language="zh_CN" name="左钩 2"/>
  </shape>
  <shape id="left-hook-3" name="Left hook 3" cells="0,0 0,1 0,-1 1,0" colour="#b766f2">
    <translation language="zh_CN" name="左钩 3"/>
  </shape>
  <shape id="left-hook-4" name="Left hook 4" cells="0,0 1,0 -1,0 1,-1" colour="#b766f2">
    <translation language="zh_CN" name="左钩 4"/>
  </shape>
  <shape id="left-hook-5" name="Left hook 5" cells="0,0 1,0 -1,0 -1,1" colour="#b766f2">
    <translation language="zh_CN" name="左钩 5"/>
  </shape>
  <shape id="right-hook-1" name="Right hook 1" cells="0,0 0,1 0,-1 1,-1" colour="#ff5c9e">
    <translation language="zh_CN" name="右钩 1"/>
  </shape>
  <shape id="right-hook-2" name="Right hook 2" cells="0,0 1,-1 -1,1 -1,0" colour="#ff5c9e">
    <translation language="zh_CN" name="右钩 2"/>
  </shape>
  <shape id="right-hook-3" name="Right hook 3" cells="0,0 1,-1 -1,1 1,0" colour="#ff5c9e">
    <translation language="zh_CN" name="右钩 3"/>
  </shape>
  <shape id="right-hook-4" name="Right hook 4" cells="0,0 1,0 -1,0 0,-1" colour="#ff5c9e">
    <translation language="zh_CN" name="右钩 4"/>
  </shape>
  <shape id="right-hook-5" name="Right hook 5" cells="0,0 1,0 -1,0 0,1" colour="#ff5c9e">
    <translation language="zh_CN" name="右钩 5"/>
  </shape>
  <shape id="arc-1" name="Arc 1" cells="0,-1 -1,0 -1,1 0,1" colour="#ff7a3d">
    <translation language="zh_CN" name="弧形 1"/>
  </shape>
  <shape id="arc-2" name="Arc 2" cells="-1,0 0,-1 1,-1 1,0" colour="#ff7a3d">
    <translation language="zh_CN" name="弧形 2"/>
  </shape>
  <shape id="arc-3" name="Arc 3" cells="0,-1 1,-1 1,0 0,1" colour="#ff7a3d">
    <translation language="zh_CN" name="弧形 3"/>
  </shape>
  <shape id="arc-4" name="Arc 4" cells="-1,1 0,1 1,0 1,-1" colour="#ff7a3d">
    <translation language="zh_CN" name="弧形 4"/>
  </shape>
  <shape id="arc-5" name="Arc 5" cells="-1,0 -1,1 0,-1 1,-1" colour="#ff7a3d">
    <translation language="zh_CN" name="弧形 5"/>
  </shape>
  <shape id="arc-6" name="Arc 6" cells="-1,0 -1,1 0,1 1,0" colour="#ff7a3d">
    <translation language="zh_CN" name="弧形 6"/>
  </shape>
  <!-- The counts make each family equally likely, and each shape within its family. -->
  <deck id="classic" name="Classic" order="random">
    <translation language="zh_CN" name="经典"/>
    <entry ref="single" count="30"/>
    <entry ref="rhombus-1" count="10"/>
    <entry ref="rhombus-2" count="10"/>
    <entry ref="rhombus-3" count="10"/>
    <entry ref="bar-1" count="10"/>
    <entry ref="bar-2" count="10"/>
    <entry ref="bar-3" count="10"/>
    <entry ref="left-hook-1" count="6"/>
    <entry ref="left-hook-2" count="6"/>
    <entry ref="left-hook-3" count="6"/>
    <entry ref="left-hook-4" count="6"/>
    <entry ref="left-hook-5" count="6"/>
    <entry ref="right-hook-1" count="6"/>
    <entry ref="right-hook-2" count="6"/>
    <entry ref="right-hook-3" count="6"/>
    <entry ref="right-hook-4" count="6"/>
    <entry ref="right-hook-5" count="6"/>
    <entry ref="arc-1" count="5"/>
    <entry ref="arc-2" count="5"/>
    <entry ref="arc-3" count="5"/>
    <entry ref="arc-4" count="5"/>
    <entry ref="arc-5" count="5"/>
    <entry ref="arc-6" count="5"/>
  </deck>
</library>
