<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="tactics" title="Witch marsh" seed="4">
  <translation language="zh_CN" title="女巫沼泽"/>
  <include href="../starter.library.xml"/>
  <deck id="marsh" name="Marsh" order="listed">
    <translation language="zh_CN" name="沼泽"/>
    <entry ref="rogue"/>
    <entry ref="thunder"/>
    <entry ref="sprout" count="2"/>
  </deck>
  <board grid="hex">
    <legend symbol="." terrain="grass"/>
    <legend symbol="," terrain="dirt"/>
    <legend symbol="+" terrain="road"/>
    <legend symbol="=" terrain="bridge"/>
    <legend symbol="~" terrain="water"/>
    <legend symbol="#" terrain="rock"/>
    <legend symbol="T" terrain="trees"/>
    <legend symbol="^" terrain="spikes"/>
    <row>__T..~~.TT#___</row>
    <row>_....~,,...T__</row>
    <row>...T.==,^.++T_</row>
    <row>..,,~~,..+++#_</row>
    <row>...,,==^,.++T_</row>
    <row>_..#.~~,..,T__</row>
    <row>__T..~~~.TT___</row>
  </board>
  <side id="blue" name="Blue" control="human" deck="warband" deploy="camp" choose="10">
    <translation language="zh_CN" name="蓝方"/>
  </side>
  <side id="red" name="Red" control="computer" deck="marsh" hand="1" energy="2" deploy="lair">
    <translation language="zh_CN" name="红方"/>
  </side>
  <unit at="2,3" card="knight" side="blue"/>
  <unit at="1,2" card="mage" side="blue"/>
  <unit at="11,3" card="mesmer" side="red" id="witch" hp="9"/>
  <unit at="8,3" card="treant" side="red"/>
  <unit at="9,1" card="vampire" side="red"/>
  <unit at="9,5" card="berserker" side="red"/>
  <zone id="camp" name="the camp" cells="0,2..1,4">
    <translation language="zh_CN" name="营地"/>
  </zone>
  <zone id="lair" name="the lair" cells="10,2..11,4">
    <translation language="zh_CN" name="巢穴"/>
  </zone>
  <objective type="defeat" unit="witch"/>
  <solution against="normal">
    place 1,3 griffin
    move 2,3 5,2
    use 5,2 heavy-blow 8,3
    move 1,3 8,3
    attack 8,3 9,3
    move 1,2 3,1
    use 3,1 slow 3,1
    end
    place 10,2 rogue
    move 9,1 9,4
    attack 9,4 8,3
    move 9,5 9,1
    move 11,3 11,2
    end
    place 1,2 rogue
    move 5,2 7,1
    move 3,1 6,2
    use 6,2 blast 10,2
    use 1,2 teleport 5,2
    move 5,2 10,2
    attack 10,2 11,2
    end
    cast 7,1 thunder
    move 11,2 8,1
    attack 8,1 10,2
    move 9,1 7,2
    attack 7,2 6,2
    move 7,2 7,0
    attack 7,0 7,1
    move 9,4 7,2
    attack 7,2 7,1
    end
    cast 8,1 thunder
    end
    place 10,2 sprout
    end
    place 1,2 scout
    place 1,3 cleric
    use 1,2 overclock 1,2
    move 1,2 7,1
    attack 7,1 8,1
  </solution>
</level>
