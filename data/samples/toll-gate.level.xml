<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="tactics" title="The toll gate" par="9">
  <translation language="zh_CN" title="收费关"/>
  <include href="../starter.library.xml"/>
  <terrain id="rampart" name="Rampart" passable="false" blocks-sight="true" pattern="wall">
    <translation language="zh_CN" name="城墙"/>
  </terrain>
  <terrain id="portcullis" name="Portcullis" passable="false" pattern="planks" colour="#6b4a2b">
    <translation language="zh_CN" name="吊闸"/>
  </terrain>
  <terrain id="pines" name="Pines" passable="false" blocks-sight="true" pattern="trees">
    <translation language="zh_CN" name="松林"/>
  </terrain>
  <terrain id="scrub" name="Scrub" cost="3" defence="1" pattern="grass" colour="#5c9147">
    <translation language="zh_CN" name="灌木"/>
  </terrain>
  <terrain id="dais" name="Dais" cost="2" defence="1" pattern="planks" colour="#a4403a">
    <translation language="zh_CN" name="高台"/>
  </terrain>
  <card id="baron" name="Baron Holt" hp="10" attack="3" speed="6" cost="5" emblem="crown" frame="gold">
    <translation language="zh_CN" name="霍尔特男爵"/>
  </card>
  <card id="pikeman" name="Pikeman" hp="5" attack="3" speed="8" cost="2" emblem="spear">
    <translation language="zh_CN" name="长枪兵"/>
  </card>
  <card id="longbow" name="Longbow" hp="4" attack="2" speed="6" range="4" min-range="2" cost="2" emblem="bow">
    <translation language="zh_CN" name="长弓手"/>
  </card>
  <card id="forester" name="Forester" hp="4" attack="2" speed="8" range="2" cost="2" emblem="axe">
    <translation language="zh_CN" name="护林人"/>
  </card>
  <board grid="square">
    <legend symbol="." terrain="grass"/>
    <legend symbol="=" terrain="road"/>
    <legend symbol="," terrain="scrub"/>
    <legend symbol="T" terrain="pines"/>
    <legend symbol="#" terrain="rampart"/>
    <legend symbol="G" terrain="portcullis"/>
    <legend symbol="D" terrain="dais"/>
    <legend symbol="~" terrain="water"/>
    <row>TT..,T...#DDD#_</row>
    <row>T...,,...#===#_</row>
    <row>..T.......===#T</row>
    <row>.....,..=====#.</row>
    <row>=============G=</row>
    <row>=============G=</row>
    <row>....,,.......#.</row>
    <row>T.....T..,...#T</row>
    <row>TT~~~...T....#_</row>
  </board>
  <side id="party" name="Party" control="human" colour="#3577dc" team="free">
    <translation language="zh_CN" name="小队"/>
  </side>
  <side id="baron" name="Baron" control="computer" colour="#d8453a">
    <translation language="zh_CN" name="男爵"/>
  </side>
  <side id="foresters" name="Foresters" control="computer" colour="#2f9e5b" team="free">
    <translation language="zh_CN" name="护林队"/>
  </side>
  <unit at="2,4" card="knight" side="party" id="knight"/>
  <unit at="0,4" card="cleric" side="party" id="healer"/>
  <unit at="1,5" card="copper" side="party"/>
  <unit at="3,0" card="forester" side="foresters" id="forester"/>
  <unit at="2,1" card="forester" side="foresters"/>
  <unit at="11,0" card="baron" side="baron" id="baron" stance="hold"/>
  <unit at="8,4" card="pikeman" side="baron" stance="wait"/>
  <unit at="8,2" card="pikeman" side="baron" stance="wait"/>
  <unit at="10,7" card="guard" side="baron" stance="wait"/>
  <unit at="11,4" card="longbow" side="baron" stance="guard" post="yard"/>
  <crate at="8,6"/>
  <goal at="11,6"/>
  <zone id="gate" name="the gate" cells="13,4..13,5">
    <translation language="zh_CN" name="关隘"/>
  </zone>
  <zone id="yard" name="Yard" cells="11,3..12,5" hidden="true"/>
  <zone id="hall" name="Hall" cells="9,2..12,3" hidden="true"/>
  <zone id="wood" name="Wood" cells="6,0..8,0" hidden="true"/>
  <objective type="all">
    <part type="reach" zone="gate"/>
    <part type="protect" unit="healer"/>
  </objective>
  <objective type="defeat" unit="healer" role="lose"/>
  <objective type="defeat" unit="baron" role="bonus" id="topple"/>
  <event id="greeting" name="Greeting">
    <say unit="forester" text="You carry the fever cure? Then hurry. Baron Holt has shut the valley road, and lets nobody by.">
      <translation language="zh_CN" text="你们带着热病的解药？那就快点。霍尔特男爵封了山谷的路，谁也不让过。"/>
    </say>
    <say unit="healer" text="The town has three days at most. Get us to that gate.">
      <translation language="zh_CN" text="镇子最多还能撑三天。带我们去关隘。"/>
    </say>
    <say unit="forester" text="A weight on the stone plate lifts the bars. That crate would do. We will keep his pikes busy.">
      <translation language="zh_CN" text="在石板上压个重物，栅栏就会升起。那个箱子就行。他的长枪兵交给我们。"/>
    </say>
  </event>
  <event id="audience" name="The baron rises" on="zone" zone="hall">
    <say unit="baron" text="Mud on my steps, and no toll paid. I will collect it myself.">
      <translation language="zh_CN" text="踩脏了我的台阶，还不交过路费。我亲自来收。"/>
    </say>
    <set-stance stance="advance" unit="baron"/>
  </event>
  <event id="plate" name="The gate opens" on="goal">
    <set-terrain zone="gate" terrain="road"/>
    <say text="Chains rattle in the wall, and the bars rise.">
      <translation language="zh_CN" text="墙里铁链哗啦作响，栅栏升了起来。"/>
    </say>
  </event>
  <event id="patrol" name="The patrol returns" on="round" amount="4">
    <spawn card="pikeman" side="baron" zone="wood" count="2"/>
    <say card="pikeman" text="To the gate! They are at the gate!">
      <translation language="zh_CN" text="去关隘！他们到关隘了！"/>
    </say>
  </event>
  <event id="farewell" name="Farewell" on="win">
    <say unit="forester" text="The road is yours. One of us will walk it with you.">
      <translation language="zh_CN" text="路通了。我们派一个人陪你们走。"/>
    </say>
  </event>
  <award card="forester"/>
  <award card="longbow" objective="topple"/>
  <solution against="normal">
    move 2,4 4,4
    use 4,4 heavy-blow 8,4
    move 1,5 4,5
    move 0,4 3,5
    end
    end
    move 3,0 3,1
    move 2,1 3,3
    end
    move 4,5 8,5
    attack 8,5 9,4
    move 4,4 5,6
    move 3,5 5,7
    end
    move 8,2 9,5
    attack 9,5 8,5
    move 10,7 10,5
    attack 11,4 8,5
    end
    move 3,3 3,5
    move 3,1 5,2
    end
    move 5,6 8,5
    use 8,5 heavy-blow 11,4
    move 5,7 6,6
    end
    move 9,5 9,6
    move 10,5 10,6
    end
    move 3,5 6,5
    move 5,2 5,5
    end
    move 8,5 9,5
    attack 9,5 9,6
    move 6,6 7,6
    push 7,6 8,6
    end
    move 10,6 10,8
    move 6,0 6,4
    attack 6,4 6,5
    move 7,0 8,0
    end
    move 6,5 6,6
    attack 6,6 6,4
    move 5,5 5,4
    attack 5,4 6,4
    end
    use 8,6 cure 6,6
    move 9,5 10,7
    attack 10,7 10,8
    end
    move 10,8 11,7
    end
    move 6,6 8,7
    move 5,4 7,6
    end
    use 8,6 cure 10,7
    attack 10,7 11,7
    end
    end
    move 8,7 9,7
    attack 9,7 11,7
    move 7,6 7,2
    end
    push 8,6 9,6
    move 10,7 8,6
    end
    move 8,0 7,1
    attack 7,1 7,2
    end
    move 7,2 10,1
    attack 10,1 11,0
    move 9,7 11,5
    end
    push 9,6 10,6
    move 8,6 10,5
    end
    move 11,0 10,0
    attack 10,0 10,1
    move 7,1 7,2
    end
    move 11,5 11,1
    attack 11,1 10,0
    end
    move 10,5 13,5
  </solution>
</level>
