<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="tactics" title="Frost hollow" par="7">
  <translation language="zh_CN" title="霜谷"/>
  <terrain id="grass" name="Grass" cost="2">
    <translation language="zh_CN" name="草地"/>
  </terrain>
  <terrain id="dirt" name="Dirt" cost="3">
    <translation language="zh_CN" name="泥土"/>
  </terrain>
  <terrain id="snow" name="Snow" cost="4">
    <translation language="zh_CN" name="雪地"/>
  </terrain>
  <terrain id="sand" name="Sand" cost="3">
    <translation language="zh_CN" name="沙地"/>
  </terrain>
  <terrain id="road" name="Road" cost="2" pattern="floor">
    <translation language="zh_CN" name="道路"/>
  </terrain>
  <terrain id="bridge" name="Bridge" cost="2" pattern="planks">
    <translation language="zh_CN" name="桥"/>
  </terrain>
  <terrain id="water" name="Water" passable="false">
    <translation language="zh_CN" name="水面"/>
  </terrain>
  <terrain id="rock" name="Rock" passable="false">
    <translation language="zh_CN" name="岩石"/>
  </terrain>
  <terrain id="wall" name="Wall" passable="false">
    <translation language="zh_CN" name="墙"/>
  </terrain>
  <terrain id="trees" name="Trees" passable="false">
    <translation language="zh_CN" name="树林"/>
  </terrain>
  <card id="copper" name="Copper" hp="4" attack="3" speed="10" range="2" cost="2">
    <translation language="zh_CN" name="铜兵"/>
  </card>
  <card id="silver" name="Silver" hp="4" attack="3" speed="15" range="3" cost="3">
    <translation language="zh_CN" name="银兵"/>
  </card>
  <card id="captain" name="Captain" hp="8" attack="4" speed="8" range="1" cost="4" emblem="crown" frame="gold">
    <translation language="zh_CN" name="队长"/>
  </card>
  <board grid="hex">
    <legend symbol="." terrain="grass"/>
    <legend symbol="," terrain="dirt"/>
    <legend symbol="*" terrain="snow"/>
    <legend symbol=":" terrain="sand"/>
    <legend symbol="+" terrain="road"/>
    <legend symbol="=" terrain="bridge"/>
    <legend symbol="~" terrain="water"/>
    <legend symbol="#" terrain="rock"/>
    <legend symbol="W" terrain="wall"/>
    <legend symbol="T" terrain="trees"/>
    <row>__T**#***T_</row>
    <row>_T..***,*T_</row>
    <row>_...#*,,**#</row>
    <row>..,,,~~,**_</row>
    <row>T..,~~~,,**</row>
    <row>..,,~~,,*#_</row>
    <row>_T..,,#***_</row>
    <row>_..T..***T_</row>
    <row>__T...**T__</row>
  </board>
  <side id="blue" name="Blue" control="human">
    <translation language="zh_CN" name="蓝方"/>
  </side>
  <side id="red" name="Red" control="computer">
    <translation language="zh_CN" name="红方"/>
  </side>
  <unit at="1,3" card="captain" side="blue"/>
  <unit at="1,5" card="silver" side="blue"/>
  <unit at="3,2" card="copper" side="blue"/>
  <unit at="9,4" card="captain" side="red"/>
  <unit at="8,2" card="silver" side="red"/>
  <unit at="8,6" card="copper" side="red"/>
  <crate at="4,6"/>
  <crate at="6,2"/>
  <solution against="normal">
    end
    move 8,2 5,1
    attack 5,1 3,2
    move 8,6 5,7
    move 9,4 8,4
    end
    move 3,2 4,1
    move 1,3 2,1
    move 1,5 3,8
    attack 3,8 5,7
    end
    move 5,1 7,1
    attack 7,1 4,1
    move 5,7 4,8
    move 8,4 7,2
    end
    move 3,8 2,6
    attack 2,6 4,8
    move 2,1 3,1
    end
    move 7,2 8,2
    move 7,1 5,1
    attack 5,1 3,1
    end
    move 3,1 5,2
    attack 5,2 5,1
    move 2,6 4,1
    end
    move 8,2 7,3
    end
    move 5,2 6,1
    move 4,1 5,2
    attack 5,2 7,3
    end
    move 7,3 7,4
    end
    move 6,1 7,3
    move 5,2 5,1
    attack 5,1 7,4
    end
    end
    move 7,3 7,5
    attack 7,5 7,4
  </solution>
</level>
