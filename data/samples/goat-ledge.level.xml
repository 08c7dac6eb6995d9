<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="tactics" title="Goat ledge" par="3">
  <translation language="zh_CN" title="山羊崖"/>
  <terrain id="grass" name="Grass" cost="2">
    <translation language="zh_CN" name="草地"/>
  </terrain>
  <terrain id="road" name="Road" cost="2" pattern="floor">
    <translation language="zh_CN" name="道路"/>
  </terrain>
  <terrain id="water" name="Water" passable="false">
    <translation language="zh_CN" name="水面"/>
  </terrain>
  <terrain id="rock" name="Rock" passable="false">
    <translation language="zh_CN" name="岩石"/>
  </terrain>
  <terrain id="trees" name="Trees" passable="false">
    <translation language="zh_CN" name="树林"/>
  </terrain>
  <card id="climber" name="Climber" hp="5" attack="3" speed="10" jump="2" cost="2" emblem="dagger">
    <translation language="zh_CN" name="攀崖者"/>
  </card>
  <card id="captain" name="Captain" hp="8" attack="4" speed="8" cost="4" emblem="crown" frame="gold">
    <translation language="zh_CN" name="队长"/>
  </card>
  <card id="guard" name="Guard" hp="7" attack="2" speed="6" cost="2" emblem="shield">
    <translation language="zh_CN" name="卫兵"/>
  </card>
  <card id="archer" name="Archer" hp="3" attack="2" speed="6" range="3" min-range="2" cost="2" emblem="bow">
    <translation language="zh_CN" name="弓手"/>
  </card>
  <board grid="square">
    <legend symbol="." terrain="grass"/>
    <legend symbol="," terrain="road"/>
    <legend symbol="~" terrain="water"/>
    <legend symbol="#" terrain="rock"/>
    <legend symbol="T" terrain="trees"/>
    <row>_TT##...TT_</row>
    <row>T..,,,,...T</row>
    <row>..,.#..,,..</row>
    <row>,,,.......T</row>
    <row>..,,.......</row>
    <row>...,,,,,,..</row>
    <row>_T..~~~~..T</row>
    <row>__.~~~~~~__</row>
    <heights>
      <row>04467555660</row>
      <row>33344555556</row>
      <row>22224555555</row>
      <row>11112255553</row>
      <row>11111133333</row>
      <row>11111111122</row>
      <row>01110000111</row>
      <row>00100000000</row>
    </heights>
  </board>
  <side id="blue" name="Blue" control="human">
    <translation language="zh_CN" name="蓝方"/>
  </side>
  <side id="red" name="Red" control="computer">
    <translation language="zh_CN" name="红方"/>
  </side>
  <unit at="1,3" card="captain" side="blue"/>
  <unit at="1,5" card="climber" side="blue"/>
  <unit at="2,5" card="climber" side="blue"/>
  <unit at="4,1" card="guard" side="red" stance="hold"/>
  <unit at="6,1" card="archer" side="red" stance="wait"/>
  <unit at="8,2" card="archer" side="red" stance="wait"/>
  <solution against="normal">
    move 2,5 2,4
    move 1,5 0,2
    end
    end
    move 1,3 3,1
    attack 3,1 4,1
    move 0,2 2,1
    move 2,4 6,3
    end
    move 6,1 5,1
    attack 5,1 2,1
    move 8,2 7,2
    attack 7,2 6,3
    end
    attack 3,1 4,1
    move 2,1 4,1
    attack 4,1 5,1
    move 6,3 8,2
    attack 8,2 7,2
  </solution>
</level>
