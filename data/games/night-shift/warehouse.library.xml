<?xml version="1.0" encoding="UTF-8"?>
<library format="1" title="Warehouse">
  <translation language="zh_CN" title="仓库"/>
  <terrain id="floor" name="Floor" pattern="plain" colour="#b7b9c4">
    <translation language="zh_CN" name="地板"/>
  </terrain>
  <terrain id="wall" name="Wall" passable="false" pattern="wall" colour="#5b628f">
    <translation language="zh_CN" name="墙"/>
  </terrain>
  <terrain id="flags" name="Cellar floor" pattern="plain" colour="#a9b0a8">
    <translation language="zh_CN" name="地窖地面"/>
  </terrain>
  <terrain id="vault" name="Cellar wall" passable="false" pattern="wall" colour="#47706f">
    <translation language="zh_CN" name="地窖墙"/>
  </terrain>
  <card id="foreman" name="Foreman" model="foreman">
    <translation language="zh_CN" name="工头"/>
  </card>
</library>
