<?xml version="1.0" encoding="UTF-8"?>
<library format="1" title="Tray">
  <translation language="zh_CN" title="托盘"/>
  <terrain id="cell" name="Cell" pattern="plain" colour="#ecdca6">
    <translation language="zh_CN" name="巢房"/>
  </terrain>
  <terrain id="post" name="Wax post" passable="false" pattern="plain" colour="#d9704a" model="candle">
    <translation language="zh_CN" name="蜡柱"/>
  </terrain>
  <shape id="corner-4" name="Corner 4" cells="0,0 1,0 0,-1" colour="#2ecc71">
    <translation language="zh_CN" name="拐角 4"/>
  </shape>
  <shape id="four-1" name="Four 1" cells="-1,0 0,0 1,0 2,0" colour="#ff5c9e">
    <translation language="zh_CN" name="四连 1"/>
  </shape>
  <shape id="four-2" name="Four 2" cells="0,-1 0,0 0,1 0,2" colour="#ff5c9e">
    <translation language="zh_CN" name="四连 2"/>
  </shape>
  <shape id="square" name="Square" cells="0,0 0,1 1,0 1,1" colour="#8fd621">
    <translation language="zh_CN" name="方块"/>
  </shape>
  <shape id="step-1" name="Step 1" cells="-1,0 0,0 0,1 1,1" colour="#17c4b4">
    <translation language="zh_CN" name="台阶 1"/>
  </shape>
  <shape id="step-2" name="Step 2" cells="1,0 0,0 0,1 -1,1" colour="#17c4b4">
    <translation language="zh_CN" name="台阶 2"/>
  </shape>
  <shape id="tee-1" name="Tee 1" cells="0,-1 -1,0 0,0 1,0" colour="#7d6bff">
    <translation language="zh_CN" name="丁字 1"/>
  </shape>
  <shape id="tee-2" name="Tee 2" cells="0,1 -1,0 0,0 1,0" colour="#7d6bff">
    <translation language="zh_CN" name="丁字 2"/>
  </shape>
  <shape id="tee-3" name="Tee 3" cells="0,-1 0,1 0,0 1,0" colour="#7d6bff">
    <translation language="zh_CN" name="丁字 3"/>
  </shape>
  <shape id="three-1" name="Three 1" cells="-1,0 0,0 1,0" colour="#2ea8f5">
    <translation language="zh_CN" name="三连 1"/>
  </shape>
  <card id="forewoman" name="Forewoman" model="bee">
    <translation language="zh_CN" name="女工头"/>
  </card>
</library>
