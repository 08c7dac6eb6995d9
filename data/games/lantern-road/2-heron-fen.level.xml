<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="tactics" title="Heron Fen" author="Qipan" seed="21" par="8">
  <translation language="zh_CN" title="苍鹭沼泽"/>
  <include href="lantern-road.library.xml"/>
  <theme sky="#0c2230" horizon="#3a6468" sunlight="#9cc4c8" shade="#4f7080" fog="55"/>
  <board grid="hex">
    <legend symbol="." terrain="meadow"/>
    <legend symbol="=" terrain="road"/>
    <legend symbol="b" terrain="boards"/>
    <legend symbol="m" terrain="mud"/>
    <legend symbol="," terrain="bracken"/>
    <legend symbol="~" terrain="water"/>
    <legend symbol="T" terrain="pines"/>
    <legend symbol="^" terrain="crag"/>
    <legend symbol="l" terrain="dark-lamp"/>
    <row>_TT,..~~.,TT_</row>
    <row>T.,,T.~~,..T_</row>
    <row>..,..,mm.T..T</row>
    <row>===bbmmbb==l.</row>
    <row>..mmmm~mm,...</row>
    <row>T.,m~~~m.^,.T</row>
    <row>_T..,bbb,..T_</row>
    <row>_TT.~~~~.TT__</row>
    <heights>
      <row>0443220023440</row>
      <row>4332310022340</row>
      <row>3222111123334</row>
      <row>2211111112333</row>
      <row>2111110111222</row>
      <row>2111000112122</row>
      <row>0111111111110</row>
      <row>0111000011100</row>
    </heights>
  </board>
  <side id="company" name="Company" control="human" colour="#2f74d0">
    <translation language="zh_CN" name="同伴"/>
  </side>
  <side id="snuffers" name="Snuffers" control="computer" colour="#c23f3a">
    <translation language="zh_CN" name="灭灯人"/>
  </side>
  <unit at="0,3" card="nettle" side="company" id="nettle"/>
  <unit at="2,3" card="gorse" side="company" id="gorse"/>
  <unit at="1,2" card="pim" side="company" id="pim"/>
  <unit at="7,3" card="snuffer" side="snuffers"/>
  <unit at="9,1" card="arbalest" side="snuffers"/>
  <unit at="8,6" card="snuffer" side="snuffers"/>
  <unit at="10,3" card="snuffer" side="snuffers" stance="wait"/>
  <zone id="lamp" name="the fen lamp" cells="11,3">
    <translation language="zh_CN" name="沼泽的灯"/>
  </zone>
  <zone id="mire" cells="6,2 7,2 5,3 6,3 2,4..5,4 7,4 8,4" hidden="true"/>
  <zone id="halo" cells="10,3 12,3 11,2 11,4 12,4" hidden="true"/>
  <objective type="reach" unit="nettle" zone="lamp"/>
  <objective type="defeat" unit="nettle" role="lose"/>
  <objective type="rout" role="bonus" id="clear" name="Clear the fen of snuffers">
    <translation language="zh_CN" name="赶走沼泽里的灭灯人"/>
  </objective>
  <event id="the-lie-of-the-land" name="The lie of the land">
    <say unit="pim" text="Six ways to step out here, and most of them wet. Mud costs 3 speed, and you take 1 more from every blow.">
      <translation language="zh_CN" text="这里有六个方向可走，多半是湿的。泥地要花 3 点移动力，而且每次挨打多受 1 点伤害。"/>
    </say>
    <say unit="pim" text="Dark green bracken costs 2, and takes 1 off every blow. Stand in that, and let them come through the mud.">
      <translation language="zh_CN" text="深绿色的蕨丛要花 2 点，每次挨打少受 1 点伤害。站在里面，让他们蹚着泥过来。"/>
    </say>
    <say unit="nettle" text="I only have to reach the lamp. But I would sooner not leave them behind us.">
      <translation language="zh_CN" text="我只要走到灯那里就行。不过最好别把他们留在身后。"/>
    </say>
  </event>
  <event id="sight" name="Sight" on="round" amount="2">
    <say unit="pim" text="Pines and crags block a shot, theirs and mine. Water blocks nothing but feet.">
      <translation language="zh_CN" text="松林和岩壁会挡住箭，他们的和我的都一样。水只挡脚，不挡箭。"/>
    </say>
    <say unit="pim" text="A bow is no use at arm’s length, either. Get right beside an arbalest and he cannot shoot back.">
      <translation language="zh_CN" text="贴身的时候弓也派不上用场。紧挨着弩手，他就没法还击。"/>
    </say>
  </event>
  <event id="the-fallen" name="The fallen" on="death" side="company">
    <say text="A fallen friend is back for the next battle. Only Nettle, who carries the flame, cannot be spared.">
      <translation language="zh_CN" text="倒下的伙伴下一战还会回来。只有捧着火的荨麻，万万不能有失。"/>
    </say>
  </event>
  <event id="in-the-mud" name="In the mud" on="zone" zone="mire">
    <say unit="pim" text="That is the mud. Try not to be in it when they reach you.">
      <translation language="zh_CN" text="那就是泥地。他们过来的时候，你可别站在里面。"/>
    </say>
  </event>
  <event id="lit" name="Lit" on="zone" unit="nettle" zone="lamp">
    <set-terrain zone="lamp" terrain="lit-lamp"/>
    <set-terrain zone="halo" terrain="glow"/>
  </event>
  <event id="a-clean-wick" name="A clean wick" on="win">
    <say unit="nettle" text="This wick was trimmed before it was put out. What sort of bandit trims the wick?">
      <translation language="zh_CN" text="这灯芯是先修剪过才熄的。哪有强盗还修灯芯的？"/>
    </say>
    <say card="pim" text="A tidy one. I will come along. I want to see where this goes.">
      <translation language="zh_CN" text="爱整洁的强盗呗。我跟你们走，倒要看看是怎么回事。"/>
    </say>
  </event>
  <event id="the-flame-goes-out" name="The flame goes out" on="loss">
    <say text="The light fails, and the road stays dark. Try another way.">
      <translation language="zh_CN" text="火光灭了，山路依旧漆黑。换个办法试试。"/>
    </say>
  </event>
  <award card="eeler" objective="clear"/>
  <solution against="normal">
    move 2,3 2,6
    move 0,3 4,3
    move 1,2 3,3
    end
    move 7,3 9,3
    move 9,1 10,2
    end
    move 2,6 5,6
    move 4,3 5,0
    move 3,3 1,5
    end
    move 8,6 8,5
    move 9,3 9,4
    move 10,2 9,3
    end
    move 5,6 8,6
    attack 8,6 8,5
    move 5,0 4,2
    move 1,5 4,6
    end
    move 9,4 8,2
    attack 9,3 8,6
    end
    attack 8,6 8,5
    move 4,6 5,6
    move 4,2 3,3
    end
    attack 9,3 8,6
    move 8,2 10,2
    end
    move 8,6 9,4
    attack 9,4 9,3
    move 5,6 8,6
    attack 8,6 9,3
    move 3,3 5,3
    end
    move 10,2 9,0
    move 10,3 9,3
    end
    attack 9,4 9,3
    move 8,6 8,5
    attack 8,5 9,3
    move 5,3 6,3
    end
    move 9,0 9,3
    end
    move 9,4 10,4
    attack 10,4 9,3
    attack 8,5 9,3
    move 6,3 10,3
    end
    move 10,3 11,3
  </solution>
</level>
