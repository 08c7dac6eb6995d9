<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="reversi" title="Classic Reversi">
  <terrain id="felt" name="Felt" pattern="plain" colour="#3f8f62"/>
  <terrain id="pillar" name="Pillar" passable="false" pattern="wall"/>
  <board grid="square">
    <legend symbol="." terrain="felt"/>
    <legend symbol="#" terrain="pillar"/>
    <row>........</row>
    <row>........</row>
    <row>........</row>
    <row>........</row>
    <row>........</row>
    <row>........</row>
    <row>........</row>
    <row>........</row>
  </board>
  <side id="black" name="Black" colour="#363a45"/>
  <side id="white" name="White" control="computer" colour="#f4f1e8"/>
  <disc at="3,3" side="white"/>
  <disc at="4,3" side="black"/>
  <disc at="3,4" side="black"/>
  <disc at="4,4" side="white"/>
</level>
