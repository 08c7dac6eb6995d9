<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="tactics" title="The Three Sisters" author="Qipan" seed="18" rounds="10" par="6">
  <translation language="zh_CN" title="三姐妹"/>
  <include href="lantern-road.library.xml"/>
  <theme horizon="#4a6494" surround="sky" sunlight="#d2dcec" shade="#64749c" fog="30" weather="snow" music="snowfall"/>
  <skill id="lamplighter" name="Lamplighter" on="always" tags="lamplighter">
    <translation language="zh_CN" name="点灯人"/>
  </skill>
  <deck id="company" name="Company">
    <translation language="zh_CN" name="同伴"/>
    <entry ref="watchman"/>
    <entry ref="slinger" count="2"/>
    <entry ref="firepot"/>
    <entry ref="broth"/>
  </deck>
  <board grid="hex">
    <legend symbol="=" terrain="road"/>
    <legend symbol="s" terrain="snow"/>
    <legend symbol="d" terrain="drift"/>
    <legend symbol="~" terrain="water"/>
    <legend symbol="A" terrain="ice"/>
    <legend symbol="l" terrain="dark-lamp"/>
    <row>__AAssAlAsA__</row>
    <row>_AssdsssdssA_</row>
    <row>AssssAsdssssA</row>
    <row>ssdss~~sAsds_</row>
    <row>===ss~~~ssdsl</row>
    <row>=ssds~~ssssA_</row>
    <row>AsssssssdAsdA</row>
    <row>_AsdAsdssdsA_</row>
    <row>__AsssAlAsA__</row>
    <heights>
      <row>0056447574600</row>
      <row>0533334444450</row>
      <row>4222343333445</row>
      <row>2222200333340</row>
      <row>1111200022345</row>
      <row>1111100222340</row>
      <row>2111111112233</row>
      <row>0101111111220</row>
      <row>0010012221100</row>
    </heights>
  </board>
  <side id="company" name="Company" control="human" colour="#2f74d0" deck="company" energy="2" deploy="camp" team="road" choose="7">
    <translation language="zh_CN" name="同伴"/>
  </side>
  <side id="moths" name="Moths" control="computer" colour="#7a4bb5">
    <translation language="zh_CN" name="飞蛾"/>
  </side>
  <side id="herders" name="Herders" control="computer" colour="#2f9e5b" team="road">
    <translation language="zh_CN" name="牧民"/>
  </side>
  <unit at="1,4" card="nettle" side="company" id="nettle" mp="6">
    <knows skill="flare"/>
    <knows skill="kindle"/>
  </unit>
  <unit at="2,4" card="gorse" side="company" id="gorse">
    <knows skill="shove"/>
  </unit>
  <unit at="1,3" card="pim" side="company" id="pim">
    <knows skill="pin"/>
  </unit>
  <unit at="5,1" card="moth" side="moths"/>
  <unit at="5,6" card="moth" side="moths"/>
  <unit at="8,1" card="hawkmoth" side="moths" stance="wait"/>
  <unit at="8,7" card="hawkmoth" side="moths" stance="wait"/>
  <unit at="11,3" card="hawkmoth" side="moths" stance="wait"/>
  <unit at="8,4" card="moth" side="moths"/>
  <unit at="7,2" card="hawkmoth" side="moths"/>
  <unit at="6,7" card="hawkmoth" side="moths"/>
  <unit at="11,6" card="herder" side="herders" id="herder" hp="10" stance="hold"/>
  <unit at="10,6" card="sheepdog" side="herders" stance="wait"/>
  <zone id="camp" name="the camp" cells="0,3..1,5 2,4">
    <translation language="zh_CN" name="营地"/>
  </zone>
  <zone id="north" name="the north lamp" cells="7,0">
    <translation language="zh_CN" name="北灯"/>
  </zone>
  <zone id="east" name="the east lamp" cells="12,4">
    <translation language="zh_CN" name="东灯"/>
  </zone>
  <zone id="south" name="the south lamp" cells="7,8">
    <translation language="zh_CN" name="南灯"/>
  </zone>
  <zone id="lamps" cells="7,0 12,4 7,8" hidden="true"/>
  <zone id="rear" cells="3,1 4,1" hidden="true"/>
  <zone id="sky" cells="9,1 10,1 10,2 11,2" hidden="true"/>
  <objective type="all" name="Light the three lamps">
    <translation language="zh_CN" name="点亮三盏灯"/>
    <part type="reach" zone="north" once="true" name="The north Sister">
      <translation language="zh_CN" name="北边的姐妹"/>
    </part>
    <part type="reach" zone="east" once="true" name="The east Sister">
      <translation language="zh_CN" name="东边的姐妹"/>
    </part>
    <part type="reach" zone="south" once="true" name="The south Sister">
      <translation language="zh_CN" name="南边的姐妹"/>
    </part>
  </objective>
  <objective type="defeat" unit="nettle" role="lose"/>
  <objective type="protect" unit="herder" role="bonus" id="rescue"/>
  <event id="voices-in-the-snow" name="Voices in the snow">
    <say unit="herder" text="Hallo! Is somebody there? We cannot see the road, and there are things in the air!">
      <translation language="zh_CN" text="喂！有人吗？我们看不见路，天上还有东西在飞！"/>
    </say>
    <say unit="nettle" text="End a move on each lamp once: passing over it does not count. A lit lamp heals whoever stands on it.">
      <translation language="zh_CN" text="每盏灯上都要停一次，只是路过不算数。点亮的灯会治疗站在上面的人。"/>
    </say>
    <say unit="gorse" text="Blue drifts are slow, but good cover. Cards come in at the camp, and the cold leaves us 2 energy a turn.">
      <translation language="zh_CN" text="蓝色的雪堆走得慢，却是好掩护。卡牌从营地上场；天太冷，我们每回合只有 2 点能量。"/>
    </say>
  </event>
  <event id="stop-at-a-lamp" name="Stop at a lamp" on="zone" side="company" zone="lamps" times="0">
    <grant skill="lamplighter" side="company" zone="lamps"/>
  </event>
  <event id="north-lamp" name="North lamp" on="zone" side="company" zone="north">
    <has-tag tag="lamplighter"/>
    <set-terrain zone="north" terrain="lit-lamp"/>
    <say text="The north Sister burns.">
      <translation language="zh_CN" text="北边的姐妹亮了。"/>
    </say>
  </event>
  <event id="east-lamp" name="East lamp" on="zone" side="company" zone="east">
    <has-tag tag="lamplighter"/>
    <set-terrain zone="east" terrain="lit-lamp"/>
    <say text="The east Sister burns.">
      <translation language="zh_CN" text="东边的姐妹亮了。"/>
    </say>
  </event>
  <event id="south-lamp" name="South lamp" on="zone" side="company" zone="south">
    <has-tag tag="lamplighter"/>
    <set-terrain zone="south" terrain="lit-lamp"/>
    <say text="The south Sister burns.">
      <translation language="zh_CN" text="南边的姐妹亮了。"/>
    </say>
  </event>
  <event id="more-wings" name="More wings" on="round" amount="3">
    <spawn card="moth" side="moths" zone="sky" count="4"/>
    <spawn card="hawkmoth" side="moths" zone="rear"/>
    <say card="pim" text="More of them, ahead and behind. Split up or freeze: we have ten rounds in all.">
      <translation language="zh_CN" text="又来了，前后都有。不分头走就得冻死：我们一共只有十个回合。"/>
    </say>
  </event>
  <event id="still-more-wings" name="Still more wings" on="round" amount="5">
    <spawn card="hawkmoth" side="moths" zone="sky" count="2"/>
    <say text="Heavier wings are beating in the north-east.">
      <translation language="zh_CN" text="东北方传来更沉重的振翅声。"/>
    </say>
  </event>
  <event id="the-flock" name="The flock" on="win">
    <say card="herder" text="Forty families are behind us, beyond the summit. They cannot cross unless the Great Lantern burns.">
      <translation language="zh_CN" text="山顶那边还有四十户人家跟在后面。大灯不亮，他们就过不来。"/>
    </say>
    <say unit="nettle" text="Then I need the key to it, and I know who has it.">
      <translation language="zh_CN" text="那我得拿到大灯的钥匙。我知道它在谁手里。"/>
    </say>
  </event>
  <event id="the-flame-goes-out" name="The flame goes out" on="loss">
    <say text="The light fails, and the road stays dark. Try another way.">
      <translation language="zh_CN" text="火光灭了，山路依旧漆黑。换个办法试试。"/>
    </say>
  </event>
  <award card="herder"/>
  <award card="sheepdog" count="2" objective="rescue"/>
  <solution against="normal">
    place 0,3 watchman
    move 2,4 4,5
    use 4,5 shove 5,6
    move 1,3 2,1
    attack 2,1 5,1
    move 1,4 3,6
    use 3,6 flare 6,6
    move 0,3 1,3
    end
    move 8,7 9,7
    attack 9,7 10,6
    move 11,3 10,5
    attack 10,5 10,6
    move 8,4 12,4
    move 6,7 4,6
    attack 4,6 3,6
    move 8,1 11,3
    move 7,2 3,2
    attack 3,2 2,1
    end
    end
    cast 3,6 broth
    place 2,4 slinger
    move 2,1 4,0
    use 4,0 pin 3,2
    move 4,5 3,5
    attack 3,5 4,6
    move 1,3 3,1
    attack 3,1 3,2
    move 2,4 3,3
    attack 3,3 3,2
    move 3,6 3,4
    attack 3,4 3,2
    end
    attack 10,5 11,6
    move 11,3 10,6
    attack 10,6 11,6
    move 9,7 10,7
    attack 10,7 11,6
    end
    attack 11,6 10,5
    end
    cast 10,2 firepot
    move 4,0 7,0
    move 3,1 4,0
    move 3,3 2,7
    move 3,4 2,3
    use 2,3 flare 5,2
    move 3,5 3,1
    use 3,1 shove 4,1
    end
    move 10,6 9,7
    move 10,7 9,8
    attack 6,1 7,0
    move 12,4 10,5
    move 9,1 7,1
    attack 7,1 7,0
    move 10,2 11,4
    move 11,2 11,3
    move 10,1 12,4
    end
    attack 11,6 10,5
    end
    place 2,4 slinger
    move 4,0 6,2
    attack 6,2 6,1
    move 3,1 6,1
    attack 6,1 7,1
    move 2,7 4,5
    move 2,4 4,6
    move 2,3 4,4
    end
    move 11,4 10,5
    move 9,7 10,3
    move 9,8 10,6
    end
    attack 11,6 10,6
    end
    move 6,1 10,2
    use 10,2 shove 10,3
    move 6,2 4,0
    move 4,5 5,6
    move 4,6 5,7
    move 4,4 7,6
    use 7,6 flare 9,5
    end
    move 9,1 7,5
    attack 7,5 7,6
    move 10,1 10,5
    attack 10,5 11,6
    move 11,3 11,2
    move 12,4 10,1
    end
    attack 11,6 10,5
    end
    move 10,2 12,4
    move 7,6 7,8
  </solution>
</level>
