<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="tactics" title="River gate" par="8">
  <translation language="zh_CN" title="河关"/>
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
  <card id="guard" name="Guard" hp="7" attack="2" speed="6" range="1" cost="2" emblem="shield">
    <translation language="zh_CN" name="卫兵"/>
  </card>
  <card id="captain" name="Captain" hp="8" attack="4" speed="8" range="1" cost="4" emblem="crown" frame="gold">
    <translation language="zh_CN" name="队长"/>
  </card>
  <board grid="square">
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
    <row>_TT..:~~:.WWW_</row>
    <row>TT...:~~..W++W</row>
    <row>T..#..~~..+++W</row>
    <row>.,,,,,==+++++W</row>
    <row>.,....~~:.W++W</row>
    <row>..T..:~~:.WWW_</row>
    <row>_...::==:...#_</row>
    <row>__.#:~~~:.TT__</row>
  </board>
  <side id="blue" name="Blue" control="human">
    <translation language="zh_CN" name="蓝方"/>
  </side>
  <side id="red" name="Red" control="computer">
    <translation language="zh_CN" name="红方"/>
  </side>
  <unit at="2,3" card="captain" side="blue"/>
  <unit at="1,2" card="silver" side="blue"/>
  <unit at="3,4" card="copper" side="blue"/>
  <unit at="3,6" card="guard" side="blue"/>
  <unit at="12,3" card="captain" side="red"/>
  <unit at="11,1" card="silver" side="red"/>
  <unit at="9,3" card="guard" side="red"/>
  <unit at="10,6" card="copper" side="red"/>
  <crate at="5,3"/>
  <crate at="4,1"/>
  <crate at="11,4"/>
  <solution against="normal">
    move 3,4 4,5
    move 2,3 3,5
    move 1,2 2,6
    move 3,6 5,6
    end
    move 10,6 7,6
    attack 7,6 5,6
    move 12,3 10,3
    move 11,1 9,2
    end
    move 5,6 6,6
    attack 6,6 7,6
    move 4,5 5,6
    attack 5,6 7,6
    move 3,5 3,4
    move 2,6 4,5
    end
    move 9,3 11,3
    move 9,2 7,6
    attack 7,6 6,6
    move 10,3 9,5
    end
    move 5,6 6,6
    move 4,5 2,6
    move 3,4 3,5
    end
    move 7,6 9,6
    attack 9,6 6,6
    move 9,5 7,6
    attack 7,6 6,6
    move 11,3 8,3
    end
    move 3,5 5,6
    move 2,6 4,6
    attack 4,6 7,6
    end
    move 7,6 9,5
    move 9,6 8,6
    attack 8,6 5,6
    move 8,3 9,4
    end
    move 5,6 7,6
    attack 7,6 8,6
    move 4,6 9,7
    attack 9,7 9,5
    end
    move 9,5 9,6
    attack 9,6 9,7
    move 9,4 10,6
    end
    move 7,6 9,7
    attack 9,7 9,6
    end
    move 10,6 11,6
    end
    move 9,7 10,6
    attack 10,6 11,6
    end
    end
    attack 10,6 11,6
  </solution>
</level>
