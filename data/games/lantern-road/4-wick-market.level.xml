<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="tactics" title="Night over Wick" author="Qipan" seed="1" par="7">
  <translation language="zh_CN" title="灯芯镇之夜"/>
  <include href="lantern-road.library.xml"/>
  <theme sky="#17143a" horizon="#6a3f66" sunlight="#b0a0dc" weather="embers" music="march"/>
  <deck id="company" name="Company" order="listed">
    <translation language="zh_CN" name="同伴"/>
    <entry ref="watchman"/>
    <entry ref="slinger"/>
    <entry ref="slinger"/>
    <entry ref="firepot"/>
    <entry ref="broth"/>
    <entry ref="watchman"/>
    <entry ref="slinger"/>
    <entry ref="firepot"/>
    <entry ref="watchman"/>
    <entry ref="broth"/>
  </deck>
  <board grid="hex">
    <legend symbol="." terrain="meadow"/>
    <legend symbol="=" terrain="road"/>
    <legend symbol=":" terrain="flags"/>
    <legend symbol="," terrain="bracken"/>
    <legend symbol="T" terrain="pines"/>
    <legend symbol="H" terrain="house"/>
    <legend symbol="o" terrain="glow"/>
    <row>__T.,==.T__</row>
    <row>_T.H==H.T__</row>
    <row>T..H:::H..T</row>
    <row>.,.:oo:.,._</row>
    <row>===:ooo:===</row>
    <row>.,.:oo:.,._</row>
    <row>T..H:::H..T</row>
    <row>_T.H==H.T__</row>
    <row>__T.,==.T__</row>
    <heights>
      <row>00433333400</row>
      <row>04333333400</row>
      <row>32233333223</row>
      <row>12233332210</row>
      <row>11233333211</row>
      <row>11233332110</row>
      <row>11122222111</row>
      <row>01111111100</row>
      <row>00000000000</row>
    </heights>
  </board>
  <side id="company" name="Company" control="human" colour="#2f74d0" deck="company" deploy="square">
    <translation language="zh_CN" name="同伴"/>
  </side>
  <side id="moths" name="Moths" control="computer" colour="#7a4bb5">
    <translation language="zh_CN" name="飞蛾"/>
  </side>
  <unit at="4,3" card="nettle" side="company" id="nettle" mp="6">
    <knows skill="flare"/>
    <knows skill="kindle"/>
  </unit>
  <unit at="6,4" card="gorse" side="company" id="gorse">
    <knows skill="shove"/>
  </unit>
  <unit at="4,5" card="pim" side="company" id="pim">
    <knows skill="pin"/>
  </unit>
  <unit at="5,4" card="market-lamp" side="company" id="market-lamp"/>
  <unit at="10,4" card="moth" side="moths"/>
  <unit at="9,2" card="moth" side="moths"/>
  <unit at="0,4" card="moth" side="moths"/>
  <zone id="square" name="the square" cells="4,2..6,2 3,3..6,3 3,4..7,4 3,5..6,5 4,6..6,6">
    <translation language="zh_CN" name="广场"/>
  </zone>
  <zone id="north" cells="4,0..7,0" hidden="true"/>
  <zone id="south" cells="4,8..7,8" hidden="true"/>
  <zone id="east" cells="9,3 10,4 9,5" hidden="true"/>
  <zone id="west" cells="0,3..0,5" hidden="true"/>
  <objective type="survive" amount="6"/>
  <objective type="defeat" unit="market-lamp" role="lose"/>
  <objective type="defeat" unit="nettle" role="lose"/>
  <objective type="all" role="bonus" id="whole" name="Lose neither Gorse nor Pim">
    <translation language="zh_CN" name="金雀和皮姆都不倒下"/>
    <part type="protect" unit="gorse"/>
    <part type="protect" unit="pim"/>
  </objective>
  <objective type="defeat" side="moths" unit="market-lamp"/>
  <event id="the-muster" name="The muster">
    <say card="watchman" text="The town is with you. We are the cards in your hand: drag one onto the square, and it can act at once.">
      <translation language="zh_CN" text="全镇都站在你这边。我们就是你手里的牌：拖一张到广场上，立刻就能行动。"/>
    </say>
    <say unit="gorse" text="Each card has a cost. You have 3 energy a turn, and it does not keep.">
      <translation language="zh_CN" text="每张牌都有费用。你每回合有 3 点能量，用不完也不会留下。"/>
    </say>
    <say unit="nettle" text="They want the lamp. Six rounds until dawn, and they fly straight over the roofs!">
      <translation language="zh_CN" text="它们是冲着灯来的。离天亮还有六个回合，它们能直接飞过屋顶！"/>
    </say>
  </event>
  <event id="second-wave" name="Second wave" on="round" amount="2">
    <spawn card="moth" side="moths" zone="north" count="4"/>
    <say unit="pim" text="More from the north! Your hand fills to three each turn, so spend freely.">
      <translation language="zh_CN" text="北边又来了！每回合手牌都会补到三张，尽管出牌。"/>
    </say>
    <say card="watchman" text="Firepot and Hot broth are action cards. Cast them anywhere on the board, and they are gone.">
      <translation language="zh_CN" text="“火罐”和“热汤”是行动卡。可以对棋盘上任何地方施放，用过就没了。"/>
    </say>
  </event>
  <event id="third-wave" name="Third wave" on="round" amount="3">
    <spawn card="moth" side="moths" zone="south" count="3"/>
    <spawn card="hawkmoth" side="moths" zone="west"/>
    <say unit="pim" text="South, and a big one to the west. Keep the Firepot for a crowd.">
      <translation language="zh_CN" text="南边也有，西边还来了只大的。把火罐留给扎堆的。"/>
    </say>
  </event>
  <event id="fourth-wave" name="Fourth wave" on="round" amount="4">
    <spawn card="hawkmoth" side="moths" zone="east" count="2"/>
    <spawn card="moth" side="moths" zone="west" count="2"/>
    <say unit="gorse" text="Stand close around the lamp. They cannot bite it if they cannot land beside it.">
      <translation language="zh_CN" text="紧紧围住灯。它们落不到灯旁边，就咬不着它。"/>
    </say>
  </event>
  <event id="last-wave" name="Last wave" on="round" amount="5">
    <spawn card="hawkmoth" side="moths" zone="north" count="2"/>
    <spawn card="moth" side="moths" zone="south" count="3"/>
    <say unit="nettle" text="The sky is turning grey. This is the last of them!">
      <translation language="zh_CN" text="天色发白了。这是最后一批！"/>
    </say>
  </event>
  <event id="dawn" name="Dawn" on="win">
    <say unit="nettle" text="They came for the light. I brought them here.">
      <translation language="zh_CN" text="它们是追着光来的。是我把它们引来的。"/>
    </say>
    <say card="gorse" text="And the herders still need that light. We find Ansel, and we ask him what he knows.">
      <translation language="zh_CN" text="可牧民还是需要那道光。我们去找安塞尔，问问他知道些什么。"/>
    </say>
  </event>
  <event id="the-flame-goes-out" name="The flame goes out" on="loss">
    <say text="The light fails, and the road stays dark. Try another way.">
      <translation language="zh_CN" text="火光灭了，山路依旧漆黑。换个办法试试。"/>
    </say>
  </event>
  <award card="slinger"/>
  <award card="firepot" objective="whole"/>
  <solution against="normal">
    place 4,2 watchman
    place 5,2 slinger
    move 4,3 7,4
    use 7,4 flare 9,3
    move 6,4 8,3
    attack 8,3 9,2
    move 4,5 1,5
    attack 1,5 0,4
    move 4,2 3,3
    move 5,2 8,4
    attack 8,4 10,4
    end
    cast 6,0 firepot
    place 4,2 slinger
    move 7,4 7,1
    attack 7,1 7,0
    move 8,3 7,0
    attack 7,0 6,0
    move 1,5 4,3
    attack 4,3 5,0
    move 3,3 5,0
    attack 5,0 4,0
    move 8,4 5,1
    attack 5,1 4,0
    move 4,2 6,0
    attack 6,0 4,0
    end
    place 4,2 watchman
    place 5,2 slinger
    move 7,1 6,5
    use 6,5 flare 5,8
    move 7,0 6,2
    move 4,3 1,2
    use 1,2 pin 0,3
    move 5,1 2,3
    attack 2,3 0,3
    move 6,0 8,2
    move 4,2 6,0
    move 5,2 4,6
    attack 4,6 5,8
    move 5,0 4,0
    end
    move 6,8 5,5
    attack 5,5 5,4
    move 4,8 4,5
    attack 4,5 5,4
    end
    cast 4,5 firepot
    cast 5,4 broth
    move 6,5 5,1
    use 5,1 kindle 4,0
    move 6,2 8,3
    use 8,3 shove 9,3
    move 1,2 1,3
    attack 1,3 0,4
    move 4,0 5,0
    move 2,3 2,4
    attack 2,4 0,5
    move 8,2 9,2
    attack 9,2 10,4
    move 6,0 4,0
    move 4,6 2,6
    attack 2,6 0,5
    end
    move 0,3 2,3
    attack 2,3 1,3
    move 9,3 8,2
    attack 8,2 9,2
    move 10,4 6,4
    attack 6,4 5,4
    end
    cast 1,3 broth
    place 4,2 watchman
    move 5,1 3,0
    move 8,3 9,2
    attack 9,2 8,2
    move 1,3 1,2
    attack 1,2 2,3
    move 5,0 5,1
    attack 5,1 6,0
    move 2,4 5,6
    attack 5,6 6,8
    move 4,0 2,1
    move 2,6 4,7
    attack 4,7 6,8
    move 4,2 2,2
    end
    move 6,4 5,5
    attack 5,5 5,6
    move 6,0 4,0
    attack 4,0 3,0
    move 5,8 4,5
    attack 4,5 5,4
    move 7,0 9,3
    attack 9,3 9,2
    move 4,8 4,4
    attack 4,4 5,4
    end
    use 3,0 kindle 3,0
    use 9,2 shove 9,3
    move 1,2 1,4
    attack 1,4 4,4
    move 5,1 4,4
    attack 4,4 4,5
    move 4,7 5,7
    attack 5,7 4,5
    move 2,2 0,4
    end
    move 5,5 2,4
    attack 2,4 1,4
    move 4,0 1,3
    attack 1,3 1,4
    end
  </solution>
</level>
