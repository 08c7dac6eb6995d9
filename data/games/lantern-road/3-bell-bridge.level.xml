<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="tactics" title="Bell Bridge" author="Qipan" seed="3" par="5">
  <translation language="zh_CN" title="铃铛桥"/>
  <include href="lantern-road.library.xml"/>
  <theme sky="#0e1826" horizon="#36485e" sunlight="#94aacb" fog="40" weather="rain" music="march"/>
  <board grid="square">
    <legend symbol="." terrain="meadow"/>
    <legend symbol="=" terrain="road"/>
    <legend symbol="b" terrain="boards"/>
    <legend symbol=":" terrain="flags"/>
    <legend symbol="," terrain="bracken"/>
    <legend symbol="x" terrain="stakes"/>
    <legend symbol="~" terrain="water"/>
    <legend symbol="T" terrain="pines"/>
    <legend symbol="#" terrain="wall"/>
    <legend symbol="H" terrain="house"/>
    <legend symbol="l" terrain="dark-lamp"/>
    <row>TT..,~~.,#HH</row>
    <row>T....~~x..:H</row>
    <row>..,..bb.x.::</row>
    <row>=====bb===l:</row>
    <row>..,..~~x.x::</row>
    <row>T....~~...:#</row>
    <row>TT.,.bb.x.TT</row>
    <row>_TT..~~~.TT_</row>
    <heights>
      <row>554431134555</row>
      <row>543331133445</row>
      <row>333222223344</row>
      <row>222222223344</row>
      <row>222220022333</row>
      <row>221110012223</row>
      <row>211111111122</row>
      <row>011110001110</row>
    </heights>
  </board>
  <side id="company" name="Company" control="human" colour="#2f74d0">
    <translation language="zh_CN" name="同伴"/>
  </side>
  <side id="snuffers" name="Snuffers" control="computer" colour="#c23f3a">
    <translation language="zh_CN" name="灭灯人"/>
  </side>
  <unit at="2,3" card="nettle" side="company" id="nettle" mp="6">
    <knows skill="flare"/>
    <knows skill="kindle"/>
  </unit>
  <unit at="3,3" card="gorse" side="company" id="gorse">
    <knows skill="shove"/>
  </unit>
  <unit at="2,2" card="pim" side="company" id="pim">
    <knows skill="pin"/>
  </unit>
  <unit at="7,2" card="ironhood" side="snuffers"/>
  <unit at="7,3" card="snuffer" side="snuffers"/>
  <unit at="8,3" card="snuffer" side="snuffers"/>
  <unit at="9,3" card="arbalest" side="snuffers"/>
  <unit at="7,6" card="ironhood" side="snuffers"/>
  <unit at="11,3" card="douse" side="snuffers" id="douse" stance="wait"/>
  <zone id="lamp" cells="10,3" hidden="true"/>
  <objective type="defeat" unit="douse"/>
  <objective type="defeat" unit="nettle" role="lose"/>
  <objective type="all" role="bonus" id="whole" name="Lose neither Gorse nor Pim">
    <translation language="zh_CN" name="金雀和皮姆都不倒下"/>
    <part type="protect" unit="gorse"/>
    <part type="protect" unit="pim"/>
  </objective>
  <event id="tricks" name="Tricks">
    <say unit="douse" text="The crossing is shut. Go home, and thank us in the spring.">
      <translation language="zh_CN" text="桥封了。回家去吧，开春你们会感谢我们的。"/>
    </say>
    <say unit="nettle" text="Select me, and my skills show in the panel. Flare burns a cell and all its neighbours. Kindle heals.">
      <translation language="zh_CN" text="选中我，面板里就会显示我的技能。“焰爆”灼烧一格和它周围的所有格子，“暖焰”用来治疗。"/>
    </say>
    <say unit="gorse" text="A skill takes the place of an attack. It draws no counter, and armour does not stop it.">
      <translation language="zh_CN" text="技能代替一次攻击。它不会招来反击，护甲也挡不住。"/>
    </say>
  </event>
  <event id="stakes" name="Stakes" on="round" amount="2">
    <say unit="gorse" text="My Shove throws a man two cells back. If he lands on their own stakes, that is 3 more damage.">
      <translation language="zh_CN" text="我的“猛推”能把人推开两格。要是他落在自家的尖桩上，还要再受 3 点伤害。"/>
    </say>
    <say unit="nettle" text="Most skills must reload. Mine cost MP as well, and I have only 6 for the whole battle.">
      <translation language="zh_CN" text="多数技能用过之后需要冷却。我的还要消耗法力，而整场战斗我只有 6 点。"/>
    </say>
  </event>
  <event id="pinning" name="Pinning" on="round" amount="3">
    <say unit="pim" text="My Pinning shot costs a man his next turn, and his counters too. Save it for the captain.">
      <translation language="zh_CN" text="我的“钉足箭”能让人下回合动弹不得，也没法反击。留着对付队长。"/>
    </say>
  </event>
  <event id="the-captain-joins" name="The captain joins" on="round" amount="4">
    <set-stance stance="advance" unit="douse"/>
    <say unit="douse" text="Must I do everything myself?">
      <translation language="zh_CN" text="什么事都得我亲自动手吗？"/>
    </say>
  </event>
  <event id="lit" name="Lit" on="death" unit="douse">
    <set-terrain zone="lamp" terrain="lit-lamp"/>
  </event>
  <event id="a-warning" name="A warning" on="win">
    <say card="douse" text="Light it, then. You think we do this for spite? Watch the sky over Wick tomorrow night.">
      <translation language="zh_CN" text="那就点吧。你以为我们是存心使坏？明晚看看灯芯镇的天空吧。"/>
    </say>
    <say unit="nettle" text="What is in the sky over Wick?">
      <translation language="zh_CN" text="灯芯镇的天上有什么？"/>
    </say>
  </event>
  <event id="the-flame-goes-out" name="The flame goes out" on="loss">
    <say text="The light fails, and the road stays dark. Try another way.">
      <translation language="zh_CN" text="火光灭了，山路依旧漆黑。换个办法试试。"/>
    </say>
  </event>
  <award card="flash"/>
  <award card="ringer" objective="whole"/>
  <solution against="normal">
    move 3,3 6,2
    use 6,2 shove 7,2
    move 2,3 5,3
    use 5,3 flare 8,3
    move 2,2 4,3
    attack 4,3 7,3
    end
    move 8,3 6,3
    attack 6,3 5,3
    move 9,3 7,2
    attack 7,2 5,3
    move 7,6 4,6
    end
    move 5,3 3,2
    use 3,2 kindle 3,2
    attack 6,2 7,2
    move 4,3 7,2
    attack 7,2 6,3
    end
    move 4,6 3,6
    end
    move 7,2 8,3
    use 8,3 pin 11,3
    move 6,2 6,3
    move 3,2 7,2
    use 7,2 kindle 8,3
    end
    move 3,6 4,7
    end
    move 8,3 10,4
    attack 10,4 11,3
    move 7,2 7,3
    use 7,3 flare 10,3
    move 6,3 10,3
    use 10,3 shove 11,3
    end
    move 11,3 11,4
    attack 11,4 10,4
    end
    move 10,4 10,5
    attack 10,5 11,4
    move 10,3 11,3
    attack 11,3 11,4
  </solution>
</level>
