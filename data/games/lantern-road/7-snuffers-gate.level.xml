<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="tactics" title="The snuffers’ gate" author="Qipan" seed="29" rounds="15" par="9">
  <translation language="zh_CN" title="灭灯人的关隘"/>
  <include href="lantern-road.library.xml"/>
  <theme sky="#0a0f24" horizon="#38406a" surround="sky" sunlight="#bccae4" shade="#606c98" sun-height="38" fog="35" weather="snow" music="snowfall"/>
  <deck id="company" name="Company">
    <translation language="zh_CN" name="同伴"/>
    <entry ref="watchman"/>
    <entry ref="porter"/>
    <entry ref="slinger" count="2"/>
    <entry ref="firepot"/>
    <entry ref="broth"/>
  </deck>
  <board grid="square">
    <legend symbol="=" terrain="road"/>
    <legend symbol=":" terrain="flags"/>
    <legend symbol="s" terrain="snow"/>
    <legend symbol="d" terrain="drift"/>
    <legend symbol="x" terrain="stakes"/>
    <legend symbol="~" terrain="water"/>
    <legend symbol="A" terrain="ice"/>
    <legend symbol="#" terrain="wall"/>
    <legend symbol="G" terrain="gate"/>
    <legend symbol="l" terrain="dark-lamp"/>
    <row>AAssdssA#####</row>
    <row>Asssssss#:::#</row>
    <row>ssdsAsds#::l#</row>
    <row>========G:::#</row>
    <row>========G:::#</row>
    <row>sssdssss#:x::</row>
    <row>Assssssx~::::</row>
    <row>AAsdssss~::#_</row>
    <row>_AAssdsA~~~#_</row>
    <heights>
      <row>6533445655555</row>
      <row>4223344455555</row>
      <row>2222434444555</row>
      <row>1122233344444</row>
      <row>1112223333333</row>
      <row>0111222233333</row>
      <row>0011112203333</row>
      <row>1001111102220</row>
      <row>0100000100020</row>
    </heights>
  </board>
  <side id="company" name="Company" control="human" colour="#2f74d0" deck="company" energy="2" deploy="camp" choose="8">
    <translation language="zh_CN" name="同伴"/>
  </side>
  <side id="snuffers" name="Snuffers" control="computer" colour="#c23f3a">
    <translation language="zh_CN" name="灭灯人"/>
  </side>
  <unit at="1,3" card="nettle" side="company" id="nettle" mp="6">
    <knows skill="flare"/>
    <knows skill="kindle"/>
  </unit>
  <unit at="2,4" card="gorse" side="company" id="gorse">
    <knows skill="shove"/>
  </unit>
  <unit at="1,4" card="pim" side="company" id="pim">
    <knows skill="pin"/>
  </unit>
  <unit at="11,2" card="ansel" side="snuffers" id="ansel" stance="guard" post="yard"/>
  <unit at="6,3" card="ironhood" side="snuffers"/>
  <unit at="6,1" card="snuffer" side="snuffers"/>
  <unit at="7,4" card="snuffer" side="snuffers"/>
  <unit at="9,6" card="arbalest" side="snuffers" stance="wait"/>
  <unit at="10,4" card="douse" side="snuffers" id="douse" stance="wait"/>
  <unit at="10,2" card="snuffer" side="snuffers" stance="wait"/>
  <crate at="3,6"/>
  <goal at="6,6"/>
  <zone id="camp" name="the camp" cells="0,2..1,5">
    <translation language="zh_CN" name="营地"/>
  </zone>
  <zone id="gate" cells="8,3 8,4" hidden="true"/>
  <zone id="yard" cells="9,1..11,4" hidden="true"/>
  <zone id="postern" cells="12,5 12,6" hidden="true"/>
  <zone id="lamp" cells="11,2" hidden="true"/>
  <objective type="defeat" unit="ansel"/>
  <objective type="defeat" unit="nettle" role="lose"/>
  <objective type="defeat" unit="douse" role="bonus" id="rematch"/>
  <event id="master-and-apprentice" name="Master and apprentice">
    <say unit="ansel" text="Go home, Nettle. Something has woken on the summit, and every lamp calls her brood down on a town.">
      <translation language="zh_CN" text="回家吧，荨麻。山顶上有东西醒了，每一盏灯都会把她的子孙引向一座镇子。"/>
    </say>
    <say unit="nettle" text="There are forty families on the wrong side of that summit. Open the gate.">
      <translation language="zh_CN" text="山顶那一边还困着四十户人家。开门。"/>
    </say>
    <say unit="gorse" text="He will not. That crate on the yellow plate will lift it, but an arbalest is watching across the moat.">
      <translation language="zh_CN" text="他不会开的。把那个箱子推到黄色踏板上，门就会升起，不过护城河对面有个弩手盯着。"/>
    </say>
  </event>
  <event id="the-gate-lifts" name="The gate lifts" on="goal">
    <set-terrain zone="gate" terrain="road"/>
    <say text="The counterweight sinks, and the gate grinds upward.">
      <translation language="zh_CN" text="配重沉了下去，闸门隆隆升起。"/>
    </say>
    <say card="douse" text="You again. I did tell you to watch the sky.">
      <translation language="zh_CN" text="又是你。我早叫你看看天上了。"/>
    </say>
  </event>
  <event id="the-postern" name="The postern" on="round" amount="6">
    <spawn card="snuffer" side="snuffers" zone="postern" count="2"/>
    <say text="Two more snuffers come in by the postern.">
      <translation language="zh_CN" text="又有两个灭灯人从边门进来了。"/>
    </say>
  </event>
  <event id="ansel-falters" name="Ansel falters" on="action" unit="ansel">
    <compare stat="hp" is="at-most" amount="7"/>
    <say unit="ansel" text="I taught you that flare. You used to singe your eyebrows.">
      <translation language="zh_CN" text="那招焰爆还是我教你的。你那时总燎着眉毛。"/>
    </say>
  </event>
  <event id="lit" name="Lit" on="death" unit="ansel">
    <set-terrain zone="lamp" terrain="lit-lamp"/>
  </event>
  <event id="the-key" name="The key" on="win">
    <say card="ansel" text="Enough. I counted the town against the herders, and I could not make it come out any other way.">
      <translation language="zh_CN" text="够了。我拿镇子和牧民反复掂量，怎么算都只有这一个办法。"/>
    </say>
    <say unit="nettle" text="They fly to the brightest light. So we light the brightest there is, and meet them up there.">
      <translation language="zh_CN" text="它们总往最亮的地方飞。那我们就点起最亮的那一盏，在山上迎战。"/>
    </say>
    <say card="ansel" text="Forty years, and I never thought to turn it up. Take the key. I will carry the oil.">
      <translation language="zh_CN" text="四十年了，我竟从没想过把灯拨亮些。钥匙拿去，油我来扛。"/>
    </say>
  </event>
  <event id="the-flame-goes-out" name="The flame goes out" on="loss">
    <say text="The light fails, and the road stays dark. Try another way.">
      <translation language="zh_CN" text="火光灭了，山路依旧漆黑。换个办法试试。"/>
    </say>
  </event>
  <award card="firepot"/>
  <award card="second-wind" objective="rematch"/>
  <solution against="normal">
    cast 10,3 firepot
    move 2,4 2,6
    push 2,6 3,6
    move 1,4 3,3
    use 3,3 pin 6,3
    move 1,3 3,4
    use 3,4 flare 6,4
    end
    move 7,4 4,4
    attack 4,4 3,4
    move 6,1 6,0
    move 10,4 9,4
    move 10,2 9,3
    end
    place 1,5 watchman
    move 3,6 4,5
    attack 4,5 4,4
    move 3,4 3,6
    use 3,6 kindle 3,6
    move 1,5 2,6
    move 3,3 3,0
    attack 3,0 6,0
    end
    move 6,3 4,4
    attack 4,4 4,5
    move 6,0 4,0
    attack 4,0 3,0
    move 9,4 9,5
    move 9,3 9,4
    end
    place 1,5 porter
    move 3,6 3,7
    use 3,7 flare 4,5
    move 2,6 3,6
    push 3,6 4,6
    move 4,5 3,6
    move 1,5 4,4
    move 3,0 5,2
    attack 5,2 4,0
    end
    move 9,5 9,3
    end
    place 1,5 slinger
    place 1,4 slinger
    push 4,6 5,6
    move 3,6 3,3
    move 4,4 8,4
    attack 8,4 9,4
    move 3,7 4,4
    use 4,4 kindle 3,3
    move 1,5 2,3
    move 5,2 6,3
    use 6,3 pin 9,3
    move 1,4 5,4
    end
    move 9,6 9,5
    attack 9,5 8,4
    move 11,2 9,1
    use 9,1 flare 9,4
    end
    cast 8,4 broth
    move 8,4 9,4
    attack 9,4 9,5
    move 6,3 8,4
    attack 8,4 9,3
    move 5,4 7,3
    attack 7,3 9,3
    move 4,4 5,4
    move 5,6 6,5
    move 2,3 5,2
    end
    move 9,5 9,6
    attack 9,6 9,4
    move 9,3 8,3
    attack 8,3 7,3
    move 9,1 9,2
    attack 9,2 9,4
    end
    move 9,4 9,5
    attack 9,5 9,6
    move 8,4 11,3
    attack 11,3 9,2
    move 5,4 5,5
    move 6,5 4,4
    move 5,2 7,4
    attack 7,4 8,3
    move 3,3 7,3
    use 7,3 shove 8,3
    end
    move 10,3 8,4
    attack 8,4 7,4
    move 9,2 9,1
    use 9,1 flare 9,4
    move 12,5 11,4
    attack 11,4 11,3
    move 12,6 11,5
    end
    move 7,3 8,3
    attack 8,3 8,4
    move 11,3 9,2
    use 9,2 pin 9,1
    move 5,5 6,3
    move 4,4 5,3
    end
    move 11,4 10,2
    attack 10,2 9,2
    move 11,5 11,6
    end
    move 9,2 9,4
    attack 9,4 9,1
    move 8,3 9,2
    use 9,2 shove 9,1
    move 6,3 7,2
    move 5,3 7,4
    end
    move 9,1 10,3
    use 10,3 flare 8,4
    move 10,2 10,1
    end
    move 9,2 9,3
    attack 9,3 10,3
    move 7,2 9,2
    attack 9,2 10,3
  </solution>
</level>
