<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="tactics" title="First blood" par="4">
  <translation language="zh_CN" title="初战"/>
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
    <row>T..#..T</row>
    <row>..,,,..</row>
    <row>.~~,...</row>
    <row>.~~..#.</row>
    <row>_....T_</row>
  </board>
  <side id="blue" name="Blue" control="human">
    <translation language="zh_CN" name="蓝方"/>
  </side>
  <side id="red" name="Red" control="computer">
    <translation language="zh_CN" name="红方"/>
  </side>
  <unit at="0,1" card="silver" side="blue"/>
  <unit at="1,4" card="captain" side="blue"/>
  <unit at="6,1" card="copper" side="red"/>
  <unit at="5,2" card="guard" side="red"/>
  <crate at="3,2"/>
  <!-- Silver shoots from beyond Copper's range; the captain goes round the pond for the guard. -->
  <solution>
    move 0,1 3,1
    attack 3,1 6,1
    move 1,4 3,4
    end
    end
    attack 3,1 6,1
    move 3,4 4,2
    attack 4,2 5,2
    end
    end
    attack 3,1 5,2
  </solution>
  <solution against="normal">
    move 0,1 4,2
    attack 4,2 6,1
    end
    attack 5,2 4,2
    move 6,1 4,1
    attack 4,1 4,2
    end
    move 1,4 4,3
    end
    move 5,2 5,1
    move 4,1 6,3
    attack 6,3 4,3
    end
    move 4,3 5,2
    attack 5,2 5,1
    end
    attack 6,3 5,2
    end
    move 5,2 6,2
    attack 6,2 6,3
  </solution>
</level>
