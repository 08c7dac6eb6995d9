<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="tactics" title="The oil cellar" author="Qipan" seed="6" rounds="14" par="8">
  <translation language="zh_CN" title="油窖"/>
  <include href="lantern-road.library.xml"/>
  <theme preset="cellar"/>
  <board grid="square">
    <legend symbol="=" terrain="road"/>
    <legend symbol="b" terrain="boards"/>
    <legend symbol=":" terrain="flags"/>
    <legend symbol="~" terrain="water"/>
    <legend symbol="#" terrain="wall"/>
    <row>_#########_</row>
    <row>##:::#:::##</row>
    <row>#::::#::::#</row>
    <row>==:bbbbbb:#</row>
    <row>==:b~~~bb:#</row>
    <row>#::bbbbbb:=</row>
    <row>_:::::::::=</row>
    <row>_~~::#::~~_</row>
    <heights>
      <row>04444444440</row>
      <row>44444444444</row>
      <row>33333333333</row>
      <row>33222222222</row>
      <row>33221112222</row>
      <row>22222222222</row>
      <row>02111111111</row>
      <row>00011111000</row>
    </heights>
  </board>
  <side id="company" name="Company" control="human" colour="#2f74d0">
    <translation language="zh_CN" name="同伴"/>
  </side>
  <side id="snuffers" name="Snuffers" control="computer" colour="#c23f3a">
    <translation language="zh_CN" name="灭灯人"/>
  </side>
  <unit at="0,3" card="nettle" side="company" id="nettle" mp="6">
    <knows skill="flare"/>
    <knows skill="kindle"/>
  </unit>
  <unit at="2,3" card="gorse" side="company" id="gorse">
    <knows skill="shove"/>
  </unit>
  <unit at="1,4" card="pim" side="company" id="pim">
    <knows skill="pin"/>
  </unit>
  <unit at="6,3" card="snuffer" side="snuffers"/>
  <unit at="7,5" card="ironhood" side="snuffers"/>
  <unit at="7,2" card="arbalest" side="snuffers"/>
  <unit at="6,6" card="snuffer" side="snuffers"/>
  <unit at="9,4" card="snuffer" side="snuffers"/>
  <crate at="3,3"/>
  <crate at="3,5"/>
  <goal at="8,3"/>
  <goal at="7,6"/>
  <zone id="door" cells="10,5 10,6" hidden="true"/>
  <objective type="crates" name="Push both crates onto the hoists">
    <translation language="zh_CN" name="把两个箱子都推上吊台"/>
  </objective>
  <objective type="defeat" unit="nettle" role="lose"/>
  <objective type="within" amount="8" role="bonus" id="quick"/>
  <event id="heavy-work" name="Heavy work">
    <say unit="gorse" text="The yellow discs are the hoists. Stand behind a crate, select it, and confirm: it slides one cell, and you follow.">
      <translation language="zh_CN" text="黄色圆盘就是吊台。站到箱子后面，点它，再确认：它滑动一格，你也跟上去。"/>
    </say>
    <say unit="gorse" text="A push is your act for the turn. You can walk first, but you cannot strike as well.">
      <translation language="zh_CN" text="推箱子就是你这回合的行动。可以先走，但不能再攻击。"/>
    </say>
    <say unit="pim" text="And nobody can pull. Think before you shove one against a wall. We have fourteen rounds.">
      <translation language="zh_CN" text="而且谁也拉不动箱子。往墙边推之前先想清楚。我们有十四个回合。"/>
    </say>
  </event>
  <event id="cover" name="Cover" on="round" amount="2">
    <say unit="pim" text="A crate stops feet, but not arrows. Wedge one in a passage, and I can shoot over it.">
      <translation language="zh_CN" text="箱子挡脚不挡箭。把它卡在过道里，我可以隔着它射。"/>
    </say>
  </event>
  <event id="first-crate" name="First crate" on="goal">
    <say unit="nettle" text="One on the hoist. Leave it there, and fetch the other.">
      <translation language="zh_CN" text="一个上吊台了。别再动它，去推另一个。"/>
    </say>
  </event>
  <event id="the-relief" name="The relief" on="round" amount="4">
    <spawn card="snuffer" side="snuffers" zone="door" count="2"/>
    <say card="snuffer" text="Thieves in the cellar! Get them off that oil!">
      <translation language="zh_CN" text="油窖里有贼！别让他们碰油！"/>
    </say>
  </event>
  <event id="the-ledger" name="The ledger" on="win">
    <say unit="nettle" text="Here are their orders: “Put out every lamp, and harm nobody if you can help it.”">
      <translation language="zh_CN" text="这是他们的命令：“熄灭所有的灯，能不伤人就不要伤人。”"/>
    </say>
    <say unit="nettle" text="I know this writing. It taught me my letters. It is Ansel’s.">
      <translation language="zh_CN" text="我认得这笔迹，我就是照着它学写字的。是安塞尔的。"/>
    </say>
  </event>
  <event id="the-flame-goes-out" name="The flame goes out" on="loss">
    <say text="The light fails, and the road stays dark. Try another way.">
      <translation language="zh_CN" text="火光灭了，山路依旧漆黑。换个办法试试。"/>
    </say>
  </event>
  <award card="porter"/>
  <award card="second-wind" objective="quick"/>
  <solution against="normal">
    push 2,3 3,3
    move 0,3 3,4
    use 3,4 flare 5,3
    move 1,4 3,6
    attack 3,6 6,6
    end
    move 6,6 4,6
    attack 4,6 3,6
    move 7,5 9,6
    move 6,3 8,3
    move 7,2 5,3
    attack 5,3 3,4
    move 9,4 10,6
    end
    move 3,4 2,6
    attack 2,6 4,6
    move 3,3 2,5
    push 2,5 3,5
    move 3,6 3,3
    use 3,3 pin 5,3
    end
    move 10,6 8,5
    move 8,3 7,4
    end
    push 3,5 4,5
    attack 3,3 5,3
    move 2,6 3,5
    use 3,5 kindle 3,5
    end
    end
    push 4,5 5,5
    push 3,3 4,3
    move 3,5 4,5
    use 4,5 flare 7,5
    end
    move 7,4 8,4
    move 9,6 9,5
    move 8,5 8,3
    end
    push 5,5 6,5
    push 4,3 5,3
    move 4,5 4,3
    use 4,3 kindle 5,3
    end
    move 8,4 9,4
    move 9,5 9,3
    move 10,6 7,6
    move 8,3 8,2
    end
    push 5,3 6,3
    move 4,3 5,3
    move 6,5 6,6
    use 6,6 shove 7,6
    end
    move 8,2 6,2
    attack 6,2 6,3
    move 9,6 10,6
    move 9,4 8,6
    move 9,3 8,5
    move 10,5 9,6
    end
    use 6,3 pin 6,2
    attack 5,3 6,2
    move 6,6 7,6
    attack 7,6 8,6
    end
    move 8,5 10,5
    end
    push 6,3 7,3
    move 5,3 7,2
    move 7,6 7,4
    push 7,4 7,5
  </solution>
</level>
