<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="tactics" title="The last lamp" author="Qipan" par="3">
  <translation language="zh_CN" title="最后一盏灯"/>
  <include href="lantern-road.library.xml"/>
  <board grid="square">
    <legend symbol="." terrain="meadow"/>
    <legend symbol="=" terrain="road"/>
    <legend symbol="~" terrain="water"/>
    <legend symbol="T" terrain="pines"/>
    <legend symbol="H" terrain="house"/>
    <legend symbol="L" terrain="lit-lamp"/>
    <legend symbol="o" terrain="glow"/>
    <row>TTHH..TTT_</row>
    <row>T.==....TT</row>
    <row>H.Lo...==.</row>
    <row>H=oo====..</row>
    <row>...=..~~.T</row>
    <row>T..=.~~~..</row>
    <row>_T.=.~~TT_</row>
    <heights>
      <row>5544444560</row>
      <row>5443333455</row>
      <row>4333322333</row>
      <row>3333222222</row>
      <row>2222210012</row>
      <row>2111100011</row>
      <row>0111100110</row>
    </heights>
  </board>
  <side id="company" name="Company" control="human" colour="#2f74d0">
    <translation language="zh_CN" name="同伴"/>
  </side>
  <side id="snuffers" name="Snuffers" control="computer" colour="#c23f3a">
    <translation language="zh_CN" name="灭灯人"/>
  </side>
  <unit at="3,4" card="nettle" side="company" id="nettle"/>
  <unit at="3,2" card="gorse" side="company" id="gorse"/>
  <unit at="6,3" card="snuffer" side="snuffers" hp="3"/>
  <unit at="8,2" card="snuffer" side="snuffers" stance="go" post="lamp"/>
  <unit at="9,3" card="snuffer" side="snuffers" stance="go" post="lamp"/>
  <zone id="lamp" cells="2,2..3,3" hidden="true"/>
  <objective type="rout"/>
  <objective type="defeat" unit="nettle" role="lose"/>
  <objective type="within" amount="4" role="bonus" id="quick"/>
  <event id="boots-in-the-lane" name="Boots in the lane">
    <say card="snuffer" text="Stand aside, girl. Every lamp on this road goes out. Those are our orders.">
      <translation language="zh_CN" text="让开，丫头。这条路上的灯一盏也不能留，这是命令。"/>
    </say>
    <say unit="gorse" text="Not while I am warden. Select me, Nettle: blue cells show where I can walk.">
      <translation language="zh_CN" text="只要我还是守路人，就休想。点我，荨麻：蓝色格子是我能走到的地方。"/>
    </say>
    <say unit="gorse" text="Select the nearest snuffer to see what my blow would do. Once more, and I walk up and strike.">
      <translation language="zh_CN" text="点一下最近的灭灯人，看看我这一击会怎样。再点一下，我就走过去出手。"/>
    </say>
    <say text="Each unit may move once, then act once. When both have had their go, press End Turn.">
      <translation language="zh_CN" text="每个单位可以先移动一次，再行动一次。我们俩都动过之后，按“结束回合”。"/>
    </say>
  </event>
  <event id="counters" name="Counters" on="round" amount="2">
    <set-stance stance="advance" side="snuffers"/>
    <say unit="gorse" text="Whoever survives a blow strikes back, if he can reach. Read the forecast before you confirm.">
      <translation language="zh_CN" text="挨了打还站着的人，只要够得着就会反击。确认之前先看看预测。"/>
    </say>
    <say unit="nettle" text="My lamp pole reaches two cells, and their knives only one. I soften them up, you finish them.">
      <translation language="zh_CN" text="我的灯杆能打到两格远，他们的刀只有一格。我先削弱他们，你来收尾。"/>
    </say>
  </event>
  <event id="threat" name="Threat" on="round" amount="3">
    <say unit="gorse" text="Select each enemy: he can strike any cell marked red, and blue ones with a red cross. If we both end the turn clear of them all, we are safe.">
      <translation language="zh_CN" text="把每个敌人都点一下：标了红色的格子他都打得到，带红叉的蓝格子也算。回合结束时我们俩都避开这些格子，就安全了。"/>
    </say>
  </event>
  <event id="the-flame" name="The flame" on="win">
    <say unit="nettle" text="Orders, he said. Whose orders? The herders will be on the pass in a week, with no light.">
      <translation language="zh_CN" text="他说是命令。谁的命令？再过七天牧民就到山口了，到时候一点光都没有。"/>
    </say>
    <say unit="nettle" text="I am taking this flame up the road, and I am lighting every lamp on the way.">
      <translation language="zh_CN" text="我要带着这团火上山，把沿路的灯一盏盏点起来。"/>
    </say>
    <say unit="gorse" text="Then you will want a warden. Bring the soup.">
      <translation language="zh_CN" text="那你得带个守路人。把汤也带上。"/>
    </say>
  </event>
  <event id="the-flame-goes-out" name="The flame goes out" on="loss">
    <say text="The light fails, and the road stays dark. Try another way.">
      <translation language="zh_CN" text="火光灭了，山路依旧漆黑。换个办法试试。"/>
    </say>
  </event>
  <award card="broth" objective="quick"/>
  <solution against="normal">
    move 3,4 5,4
    attack 5,4 6,3
    move 3,2 5,3
    attack 5,3 6,3
    end
    move 8,2 5,2
    move 9,3 6,3
    end
    move 5,3 4,2
    attack 4,2 5,2
    attack 5,4 5,2
    end
    move 6,3 5,3
    attack 5,3 5,4
    end
    move 5,4 4,4
    attack 4,4 5,3
    move 4,2 4,3
    attack 4,3 5,3
  </solution>
</level>
