<?xml version="1.0" encoding="UTF-8"?>
<library format="1" title="Square shapes">
  <translation language="zh_CN" title="方格形状"/>
  <terrain id="slot" name="Slot" pattern="plain" colour="#4d566b">
    <translation language="zh_CN" name="空位"/>
  </terrain>
  <shape id="single" name="Single" cells="0,0" colour="#898cff">
    <translation language="zh_CN" name="单格"/>
  </shape>
  <shape id="two-1" name="Two 1" cells="0,0 1,0" colour="#ffdc89">
    <translation language="zh_CN" name="二连 1"/>
  </shape>
  <shape id="two-2" name="Two 2" cells="0,0 0,1" colour="#ffdc89">
    <translation language="zh_CN" name="二连 2"/>
  </shape>
  <shape id="three-1" name="Three 1" cells="-1,0..1,0" colour="#f5a26f">
    <translation language="zh_CN" name="三连 1"/>
  </shape>
  <shape id="three-2" name="Three 2" cells="0,-1..0,1" colour="#f5a26f">
    <translation language="zh_CN" name="三连 2"/>
  </shape>
  <shape id="four-1" name="Four 1" cells="-1,0..2,0" colour="#ff89b5">
    <translation language="zh_CN" name="四连 1"/>
  </shape>
  <shape id="four-2" name="Four 2" cells="0,-1..0,2" colour="#ff89b5">
    <translation language="zh_CN" name="四连 2"/>
  </shape>
  <shape id="five-1" name="Five 1" cells="-2,0..2,0" colour="#f2706d">
    <translation language="zh_CN" name="五连 1"/>
  </shape>
  <shape id="five-2" name="Five 2" cells="0,-2..0,2" colour="#f2706d">
    <translation language="zh_CN" name="五连 2"/>
  </shape>
  <shape id="square" name="Square" cells="0,0..1,1" colour="#cff381">
    <translation language="zh_CN" name="方块"/>
  </shape>
  <shape id="slab" name="Slab" cells="-1,-1..1,1" colour="#5fdcc8">
    <translation language="zh_CN" name="大方块"/>
  </shape>
  <shape id="corner-1" name="Corner 1" cells="0,0 1,0 0,1" colour="#71e096">
    <translation language="zh_CN" name="拐角 1"/>
  </shape>
  <shape id="corner-2" name="Corner 2" cells="0,0 -1,0 0,1" colour="#71e096">
    <translation language="zh_CN" name="拐角 2"/>
  </shape>
  <shape id="corner-3" name="Corner 3" cells="0,0 -1,0 0,-1" colour="#71e096">
    <translation language="zh_CN" name="拐角 3"/>
  </shape>
  <shape id="corner-4" name="Corner 4" cells="0,0 1,0 0,-1" colour="#71e096">
    <translation language="zh_CN" name="拐角 4"/>
  </shape>
  <shape id="angle-1" name="Angle 1" cells="0,0..2,0 0,1..0,2" colour="#6fc3f5">
    <translation language="zh_CN" name="大拐角 1"/>
  </shape>
  <shape id="angle-2" name="Angle 2" cells="-2,0..0,0 0,1..0,2" colour="#6fc3f5">
    <translation language="zh_CN" name="大拐角 2"/>
  </shape>
  <shape id="angle-3" name="Angle 3" cells="-2,0..0,0 0,-2..0,-1" colour="#6fc3f5">
    <translation language="zh_CN" name="大拐角 3"/>
  </shape>
  <shape id="angle-4" name="Angle 4" cells="0,0..2,0 0,-2..0,-1" colour="#6fc3f5">
    <translation language="zh_CN" name="大拐角 4"/>
  </shape>
  <!-- The counts make each family equally likely, and each shape within its family. -->
  <deck id="classic" name="Classic" order="random">
    <translation language="zh_CN" name="经典"/>
    <entry ref="single" count="4"/>
    <entry ref="two-1" count="2"/>
    <entry ref="two-2" count="2"/>
    <entry ref="three-1" count="2"/>
    <entry ref="three-2" count="2"/>
    <entry ref="four-1" count="2"/>
    <entry ref="four-2" count="2"/>
    <entry ref="five-1" count="2"/>
    <entry ref="five-2" count="2"/>
    <entry ref="square" count="4"/>
    <entry ref="slab" count="4"/>
    <entry ref="corner-1"/>
    <entry ref="corner-2"/>
    <entry ref="corner-3"/>
    <entry ref="corner-4"/>
    <entry ref="angle-1"/>
    <entry ref="angle-2"/>
    <entry ref="angle-3"/>
    <entry ref="angle-4"/>
  </deck>
</library>
