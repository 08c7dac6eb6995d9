<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="tactics" title="The Great Lantern" author="Qipan" seed="7" rounds="12" par="7">
  <translation language="zh_CN" title="大灯"/>
  <include href="lantern-road.library.xml"/>
  <theme sky="#120c30" horizon="#54407e" surround="sky" sunlight="#d4cce6" shade="#66689c" fog="22" weather="snow" music="march"/>
  <terrain id="dark-lantern" name="Great Lantern" pattern="floor" colour="#5d6480" model="dark-great-lamp" saved-as="dark-lamp">
    <translation language="zh_CN" name="大灯"/>
  </terrain>
  <terrain id="lit-lantern" name="Great Lantern" pattern="floor" colour="#f0c35c" model="great-lamp" saved-as="lit-lamp">
    <translation language="zh_CN" name="大灯"/>
    <knows skill="warmth"/>
  </terrain>
  <deck id="company" name="Company">
    <translation language="zh_CN" name="同伴"/>
    <entry ref="watchman"/>
    <entry ref="porter"/>
    <entry ref="herder"/>
    <entry ref="slinger" count="2"/>
    <entry ref="firepot"/>
    <entry ref="broth"/>
    <entry ref="flash"/>
  </deck>
  <board grid="hex">
    <legend symbol="=" terrain="road"/>
    <legend symbol=":" terrain="flags"/>
    <legend symbol="s" terrain="snow"/>
    <legend symbol="d" terrain="drift"/>
    <legend symbol="A" terrain="ice"/>
    <legend symbol="l" terrain="dark-lantern"/>
    <row>___AAsssAA___</row>
    <row>__Asds:sdsA__</row>
    <row>_Assss::sssA_</row>
    <row>Asds::::dssA_</row>
    <row>sssA::l::Asss</row>
    <row>ssds::::sdss_</row>
    <row>Assss:::ssdsA</row>
    <row>_Asds==sdsA__</row>
    <row>__Asss=sssA__</row>
    <row>___As==sA____</row>
    <heights>
      <row>0007855587000</row>
      <row>0064455544600</row>
      <row>0534445544350</row>
      <row>4334444443340</row>
      <row>2234445444322</row>
      <row>2233444433220</row>
      <row>2122333332212</row>
      <row>0112222221100</row>
      <row>0011111111100</row>
      <row>0000000000000</row>
    </heights>
  </board>
  <side id="company" name="Company" control="human" colour="#2f74d0" deck="company" energy="2" deploy="camp" choose="10">
    <translation language="zh_CN" name="同伴"/>
  </side>
  <side id="moths" name="Moths" control="computer" colour="#7a4bb5">
    <translation language="zh_CN" name="飞蛾"/>
  </side>
  <unit at="6,8" card="nettle" side="company" id="nettle" mp="6">
    <knows skill="flare"/>
    <knows skill="kindle"/>
  </unit>
  <unit at="4,8" card="gorse" side="company" id="gorse">
    <knows skill="shove"/>
  </unit>
  <unit at="7,8" card="pim" side="company" id="pim">
    <knows skill="pin"/>
  </unit>
  <unit at="5,9" card="ansel" side="company" id="ansel" hp="7" mp="4"/>
  <unit at="6,1" card="mother" side="moths" id="mother" stance="hold">
    <knows skill="shroud"/>
  </unit>
  <unit at="3,3" card="hawkmoth" side="moths"/>
  <unit at="9,3" card="hawkmoth" side="moths"/>
  <unit at="1,4" card="moth" side="moths"/>
  <unit at="11,4" card="moth" side="moths"/>
  <unit at="8,2" card="moth" side="moths"/>
  <crate at="4,7"/>
  <goal at="6,4"/>
  <zone id="camp" name="the camp" cells="5,8..7,8 4,9..7,9">
    <translation language="zh_CN" name="营地"/>
  </zone>
  <zone id="lamp" cells="6,4" hidden="true"/>
  <zone id="halo" cells="5,3 6,3 5,4 7,4 5,5 6,5" hidden="true"/>
  <zone id="west" cells="0,4 0,5 1,4" hidden="true"/>
  <zone id="east" cells="12,4 11,5 11,4" hidden="true"/>
  <zone id="peak" cells="5,0..7,0" hidden="true"/>
  <objective type="crates" id="oil" name="Push the oil to the Great Lantern">
    <translation language="zh_CN" name="把油推到大灯那里"/>
  </objective>
  <objective type="defeat" unit="mother" active="false" id="slay"/>
  <objective type="defeat" unit="nettle" role="lose"/>
  <objective type="all" role="bonus" id="whole" name="Lose neither Gorse nor Pim">
    <translation language="zh_CN" name="金雀和皮姆都不倒下"/>
    <part type="protect" unit="gorse"/>
    <part type="protect" unit="pim"/>
  </objective>
  <event id="the-summit" name="The summit">
    <say unit="ansel" text="Nothing can hurt her while the dark holds. Get the oil to the Lantern, straight up the slope to the north-east.">
      <translation language="zh_CN" text="只要黑暗不散，什么都伤不了她。把油送到大灯那里，沿着山坡一直往东北推。"/>
    </say>
    <say unit="nettle" text="One pushes, and the rest keep the moths off. Everything we have learned, all at once.">
      <translation language="zh_CN" text="一个人推，其余的人挡住飞蛾。学过的本事，这回全得用上。"/>
    </say>
    <say unit="pim" text="Twelve rounds before the storm closes the pass. I only came about the ducks.">
      <translation language="zh_CN" text="再过十二个回合，风暴就要封住山口。我本来只是为鸭子来的。"/>
    </say>
  </event>
  <event id="the-lantern-burns" name="The lantern burns" on="goal">
    <set-terrain zone="lamp" terrain="lit-lantern"/>
    <set-terrain zone="halo" terrain="glow"/>
    <set-objective objective="oil" active="false"/>
    <set-objective objective="slay"/>
    <remove skill="shroud" unit="mother"/>
    <set-stance stance="go" post="halo" unit="mother"/>
    <say text="The Great Lantern roars alight. The shroud burns away, and the Moth Mother cannot resist the light.">
      <translation language="zh_CN" text="大灯轰然燃起。夜幕烧成灰烬，蛾母抵挡不住这道光。"/>
    </say>
    <say unit="nettle" text="Now she can be hurt! Spread out, or her Gust will catch us all.">
      <translation language="zh_CN" text="现在伤得了她了！散开，不然她的“狂风”会把我们一网打尽。"/>
    </say>
  </event>
  <event id="from-the-west" name="From the west" on="round" amount="3">
    <spawn card="moth" side="moths" zone="west" count="2"/>
    <say text="Wings stir in the west.">
      <translation language="zh_CN" text="西边有翅膀在扇动。"/>
    </say>
  </event>
  <event id="from-the-east" name="From the east" on="round" amount="5">
    <spawn card="hawkmoth" side="moths" zone="east" count="2"/>
    <say text="Heavier wings answer from the east.">
      <translation language="zh_CN" text="东边响起更沉重的振翅声。"/>
    </say>
  </event>
  <event id="from-the-valley" name="From the valley" on="round" amount="7">
    <spawn card="moth" side="moths" zone="peak" count="3"/>
    <say unit="nettle" text="They are leaving the valley, all of them. Wick is safe. Now finish it!">
      <translation language="zh_CN" text="它们全都飞出山谷了。灯芯镇安全了。快了结她！"/>
    </say>
  </event>
  <event id="bells" name="Bells" on="win">
    <say text="The Moth Mother comes apart like ash, and the wind takes her.">
      <translation language="zh_CN" text="蛾母像灰烬一样散开，随风而去。"/>
    </say>
    <say unit="nettle" text="Listen. Sheep bells.">
      <translation language="zh_CN" text="听，是羊铃。"/>
    </say>
  </event>
  <event id="the-flame-goes-out" name="The flame goes out" on="loss">
    <say text="The light fails, and the road stays dark. Try another way.">
      <translation language="zh_CN" text="火光灭了，山路依旧漆黑。换个办法试试。"/>
    </say>
  </event>
  <solution against="normal">
    cast 6,1 flash
    place 5,8 slinger
    move 4,8 1,5
    attack 1,5 1,4
    move 5,8 7,4
    attack 7,4 8,2
    move 6,8 8,6
    use 8,6 flare 8,3
    move 5,9 4,8
    push 4,8 4,7
    move 7,8 5,4
    use 5,4 pin 6,1
    end
    move 3,3 4,4
    attack 4,4 5,4
    move 9,3 5,3
    attack 5,3 5,4
    move 11,4 8,5
    attack 8,5 8,6
    end
    place 5,8 porter
    move 4,7 6,9
    use 6,9 flare 8,6
    move 5,8 4,7
    push 4,7 5,6
    move 5,4 4,6
    attack 4,6 4,4
    move 8,6 6,6
    use 6,6 kindle 4,6
    move 1,5 4,5
    use 4,5 shove 4,4
    move 7,4 6,5
    attack 6,5 5,3
    end
    move 5,3 3,5
    attack 3,5 4,6
    end
    cast 3,6 firepot
    move 5,6 1,5
    attack 1,5 1,4
    move 6,6 4,7
    use 4,7 kindle 4,6
    move 4,5 5,8
    move 4,6 2,5
    attack 2,5 0,4
    move 6,5 5,6
    push 5,6 5,5
    move 6,9 5,7
    end
    move 6,1 7,4
    use 7,4 gust 5,7
    end
    place 5,8 herder
    move 5,5 3,8
    move 5,7 6,5
    use 6,5 flare 7,5
    move 5,8 7,5
    attack 7,5 7,4
    move 4,8 2,7
    use 2,7 kindle 2,7
    move 4,9 2,6
    move 2,5 5,3
    use 5,3 pin 7,4
    move 1,5 2,2
    end
    end
    place 5,8 watchman
    attack 6,5 7,4
    move 7,5 7,3
    move 5,3 5,6
    attack 5,6 7,4
    move 5,8 6,6
    use 2,7 kindle 2,6
    move 2,6 1,6
    move 3,8 2,6
    end
    move 7,4 5,5
    attack 5,5 5,6
    move 11,4 7,4
    attack 7,4 6,5
    move 12,4 8,4
    attack 8,4 7,3
    end
    cast 5,6 broth
    place 5,8 slinger
    move 5,6 7,6
    attack 7,6 8,4
    move 6,6 5,6
    attack 5,6 5,5
    move 5,8 5,4
    attack 5,4 7,4
    move 2,7 0,4
    move 2,6 6,6
    attack 6,6 7,4
    move 1,6 4,5
    use 4,5 shove 5,5
    move 2,2 1,5
    end
    move 7,5 6,5
    use 6,5 gust 5,5
    move 7,4 7,5
    attack 7,5 7,6
    end
    use 7,6 pin 6,5
    move 5,7 5,5
    attack 5,5 7,5
    move 3,5 6,6
    attack 6,6 6,5
    move 4,4 5,6
    attack 5,6 6,5
  </solution>
</level>
