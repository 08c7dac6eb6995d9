<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="reversi" title="The Old Game" par="45">
  <translation language="zh_CN" title="老棋局"/>
  <include href="court.library.xml"/>
  <theme weather="dust"/>
  <board grid="square">
    <legend symbol="." terrain="felt"/>
    <row>........</row>
    <row>........</row>
    <row>........</row>
    <row>........</row>
    <row>........</row>
    <row>........</row>
    <row>........</row>
    <row>........</row>
  </board>
  <side id="black" name="Black" colour="#363a45">
    <translation language="zh_CN" name="黑方"/>
  </side>
  <side id="white" name="White" control="computer" colour="#f4f1e8">
    <translation language="zh_CN" name="白方"/>
  </side>
  <disc at="3,3" side="white"/>
  <disc at="4,3" side="black"/>
  <disc at="3,4" side="black"/>
  <disc at="4,4" side="white"/>
  <solution against="normal">
    place 3,2
    place 2,4
    place 5,5
    place 4,2
    place 2,3
    place 5,2
    place 4,5
    place 5,4
    place 5,3
    place 6,2
    place 6,3
    place 7,4
    place 3,1
    place 4,1
    place 4,0
    place 5,1
    place 2,2
    place 6,4
    place 6,5
    place 2,0
    place 5,0
    place 3,0
    place 1,0
    place 3,6
    place 7,5
    place 5,6
    place 7,3
    place 7,2
    place 7,1
    place 2,1
    place 7,6
    place 6,6
    place 3,5
    place 2,5
    place 7,7
    place 6,7
    place 5,7
    place 4,7
    place 2,7
    place 4,6
    place 3,7
    place 2,6
    place 1,7
    place 1,6
    place 1,4
    place 1,5
    place 0,7
    place 0,4
    place 0,6
    place 0,5
    place 0,3
    place 1,2
    place 0,1
    place 0,2
    place 1,3
    place 0,0
    place 1,1
    place 6,1
    place 7,0
    place 6,0
  </solution>
</level>
