<?xml version="1.0" encoding="UTF-8"?>
<library format="1" title="Starter">
  <translation language="zh_CN" title="入门"/>
  <terrain id="grass" name="Grass" cost="2">
    <translation language="zh_CN" name="草地"/>
  </terrain>
  <terrain id="dirt" name="Dirt" cost="3">
    <translation language="zh_CN" name="泥土"/>
  </terrain>
  <terrain id="snow" name="Snow" cost="4">
    <translation language="zh_CN" name="雪地"/>
  </terrain>
  <terrain id="sand" name="Sand" cost="3">
    <translation language="zh_CN" name="沙地"/>
  </terrain>
  <terrain id="road" name="Road" cost="2" pattern="floor">
    <translation language="zh_CN" name="道路"/>
  </terrain>
  <terrain id="bridge" name="Bridge" cost="2" pattern="planks">
    <translation language="zh_CN" name="桥"/>
  </terrain>
  <terrain id="water" name="Water" passable="false">
    <translation language="zh_CN" name="水面"/>
  </terrain>
  <terrain id="rock" name="Rock" passable="false">
    <translation language="zh_CN" name="岩石"/>
  </terrain>
  <terrain id="wall" name="Wall" passable="false" blocks-sight="true">
    <translation language="zh_CN" name="墙"/>
  </terrain>
  <terrain id="trees" name="Trees" passable="false">
    <translation language="zh_CN" name="树林"/>
  </terrain>
  <terrain id="spikes" name="Spikes" cost="2">
    <translation language="zh_CN" name="尖刺"/>
    <knows skill="trap"/>
  </terrain>
  <!-- Statuses, which other skills grant. -->
  <skill id="overclocked" name="Overclocked" on="always">
    <translation language="zh_CN" name="已超频"/>
    <modify stat="speed" amount="10"/>
  </skill>
  <skill id="poisoned" name="Poisoned" on="turn-end" tags="ailment">
    <translation language="zh_CN" name="中毒"/>
    <damage amount="1"/>
  </skill>
  <skill id="slowed" name="Slowed" on="always" tags="ailment">
    <translation language="zh_CN" name="迟缓"/>
    <modify stat="speed" percent="-50" of="speed"/>
  </skill>
  <skill id="stunned" name="Stunned" on="always" tags="ailment">
    <translation language="zh_CN" name="眩晕"/>
    <modify stat="stun" amount="1"/>
  </skill>
  <skill id="controlled" name="Controlled" on="expiry">
    <translation language="zh_CN" name="受控"/>
    <convert to="owner"/>
  </skill>
  <!-- Active skills. -->
  <skill id="overclock" name="Overclock" mp="1" reload="3" quick="true">
    <translation language="zh_CN" name="超频"/>
    <grant skill="overclocked" turns="2"/>
  </skill>
  <skill id="heavy-blow" name="Heavy blow" mp="1" reload="2" range="4" affects="enemies" aim="unit">
    <translation language="zh_CN" name="重击"/>
    <damage amount="1" percent="100" of="attack"/>
    <move way="push" amount="1"/>
    <grant skill="stunned" turns="1" chance="50"/>
  </skill>
  <skill id="blast" name="Blast" mp="3" reload="2" range="4" area="2">
    <translation language="zh_CN" name="爆破"/>
    <damage amount="4"/>
  </skill>
  <skill id="cure" name="Cure" mp="1" range="3" affects="allies" aim="unit">
    <translation language="zh_CN" name="治愈"/>
    <heal amount="3"/>
    <remove tag="ailment"/>
  </skill>
  <skill id="slow" name="Slow" mp="1" reload="2" range="4" area="1" affects="enemies">
    <translation language="zh_CN" name="减速"/>
    <grant skill="slowed" turns="2"/>
  </skill>
  <skill id="stun" name="Stun" mp="2" reload="3" range="3" affects="enemies" aim="unit">
    <translation language="zh_CN" name="击晕"/>
    <grant skill="stunned" turns="1"/>
  </skill>
  <skill id="teleport" name="Teleport" mp="1" reload="2" range="5" aim="free" quick="true">
    <translation language="zh_CN" name="传送"/>
    <move way="teleport" target="self"/>
  </skill>
  <skill id="mind-control" name="Mind control" mp="3" reload="4" range="3" affects="enemies" aim="unit">
    <translation language="zh_CN" name="精神控制"/>
    <convert/>
    <grant skill="controlled" turns="1"/>
  </skill>
  <skill id="fireball" name="Fireball" area="1">
    <translation language="zh_CN" name="火球"/>
    <damage amount="2"/>
  </skill>
  <skill id="rally" name="Rally" affects="allies" aim="unit">
    <translation language="zh_CN" name="鼓舞"/>
    <refresh/>
  </skill>
  <!-- Passive skills. -->
  <skill id="last-stand" name="Last stand" on="death" times="1">
    <translation language="zh_CN" name="背水一战"/>
    <heal amount="1"/>
  </skill>
  <skill id="regeneration" name="Regeneration" on="turn-start">
    <translation language="zh_CN" name="再生"/>
    <heal amount="1"/>
  </skill>
  <skill id="healer" name="Healer" on="turn-start" area="1" affects="allies" hollow="true">
    <translation language="zh_CN" name="医者"/>
    <heal amount="2"/>
  </skill>
  <skill id="poison" name="Poison" on="dealt-damage">
    <translation language="zh_CN" name="淬毒"/>
    <has-tag tag="strike" whose="cause"/>
    <grant skill="poisoned" turns="2" target="other"/>
  </skill>
  <skill id="leadership" name="Leadership" on="always" area="2" affects="allies" hollow="true">
    <translation language="zh_CN" name="统率"/>
    <modify stat="attack" amount="1"/>
  </skill>
  <skill id="enrage" name="Enrage" on="always">
    <translation language="zh_CN" name="激怒"/>
    <compare stat="hp" is="less" percent="100" of="max-hp"/>
    <modify stat="attack" amount="2"/>
  </skill>
  <skill id="backstab" name="Backstab" on="dealing-damage">
    <translation language="zh_CN" name="背刺"/>
    <has-tag tag="attack" whose="cause"/>
    <compare stat="enemies-near" is="at-least" amount="2" whose="other"/>
    <modify stat="damage" percent="100"/>
  </skill>
  <skill id="first-strike" name="First strike" on="always">
    <translation language="zh_CN" name="先制"/>
    <modify stat="initiative" amount="1"/>
  </skill>
  <skill id="double-strike" name="Double strike" on="always">
    <translation language="zh_CN" name="连斩"/>
    <modify stat="strikes" amount="1"/>
  </skill>
  <skill id="critical" name="Critical" on="dealing-damage">
    <translation language="zh_CN" name="暴击"/>
    <has-tag tag="strike" whose="cause"/>
    <chance percent="25"/>
    <modify stat="damage" percent="100"/>
  </skill>
  <skill id="cleave" name="Cleave" on="dealt-damage" area="1" affects="enemies" around="other" hollow="true">
    <translation language="zh_CN" name="横扫"/>
    <has-tag tag="attack" whose="cause"/>
    <damage percent="50" of="attack"/>
  </skill>
  <skill id="armour" name="Armour" on="taking-damage">
    <translation language="zh_CN" name="护甲"/>
    <has-tag tag="strike" whose="cause"/>
    <modify stat="damage" amount="-1"/>
  </skill>
  <skill id="shield" name="Shield" on="taking-damage" times="1">
    <translation language="zh_CN" name="护盾"/>
    <modify stat="damage" percent="-100"/>
  </skill>
  <skill id="lifesteal" name="Lifesteal" on="dealt-damage">
    <translation language="zh_CN" name="吸血"/>
    <has-tag tag="strike" whose="cause"/>
    <heal percent="50"/>
  </skill>
  <skill id="thorns" name="Thorns" on="took-damage">
    <translation language="zh_CN" name="荆棘"/>
    <has-tag tag="strike" whose="cause"/>
    <compare stat="distance" is="equal" amount="1"/>
    <damage amount="1" target="other"/>
  </skill>
  <skill id="taunt" name="Taunt" on="always">
    <translation language="zh_CN" name="嘲讽"/>
    <modify stat="taunt" amount="1"/>
  </skill>
  <skill id="flying" name="Flying" on="always" tags="flying">
    <translation language="zh_CN" name="飞行"/>
    <modify stat="flight" amount="2"/>
  </skill>
  <skill id="trap" name="Trap" on="entered">
    <translation language="zh_CN" name="陷阱"/>
    <not>
      <has-tag tag="flying"/>
    </not>
    <damage amount="2"/>
  </skill>
  <skill id="scouting" name="Scouting" on="placed">
    <translation language="zh_CN" name="侦察"/>
    <draw/>
  </skill>
  <skill id="seed" name="Seed" on="death">
    <translation language="zh_CN" name="播种"/>
    <summon card="sprout"/>
  </skill>
  <skill id="momentum" name="Momentum" on="kill" reload="1">
    <translation language="zh_CN" name="冲势"/>
    <has-tag tag="attack" whose="cause"/>
    <refresh/>
  </skill>
  <card id="copper" name="Copper" hp="4" attack="3" speed="10" range="2" cost="2" model="spearman">
    <translation language="zh_CN" name="铜兵"/>
  </card>
  <card id="silver" name="Silver" hp="4" attack="3" speed="15" range="3" cost="3" model="archer">
    <translation language="zh_CN" name="银兵"/>
  </card>
  <card id="guard" name="Guard" hp="7" attack="2" speed="6" range="1" cost="2" emblem="shield" model="guard">
    <translation language="zh_CN" name="卫兵"/>
  </card>
  <card id="captain" name="Captain" hp="8" attack="4" speed="8" range="1" cost="4" emblem="crown" frame="gold" model="captain">
    <translation language="zh_CN" name="队长"/>
  </card>
  <card id="knight" name="Knight" hp="7" mp="2" attack="3" speed="8" cost="3" emblem="sword" frame="silver" model="knight">
    <translation language="zh_CN" name="骑士"/>
    <knows skill="heavy-blow"/>
    <knows skill="armour"/>
  </card>
  <card id="berserker" name="Berserker" hp="7" attack="3" speed="8" cost="3" emblem="axe" model="berserker">
    <translation language="zh_CN" name="狂战士"/>
    <knows skill="enrage"/>
    <knows skill="cleave"/>
    <knows skill="momentum"/>
  </card>
  <card id="rogue" name="Rogue" hp="4" mp="2" attack="2" speed="12" cost="2" emblem="dagger" model="rogue">
    <translation language="zh_CN" name="刺客"/>
    <knows skill="backstab"/>
    <knows skill="poison"/>
    <knows skill="teleport"/>
  </card>
  <card id="mage" name="Mage" hp="3" mp="7" attack="1" speed="6" range="2" cost="3" emblem="staff" frame="silver" model="mage">
    <translation language="zh_CN" name="法师"/>
    <knows skill="blast"/>
    <knows skill="slow"/>
  </card>
  <card id="cleric" name="Cleric" hp="4" mp="4" attack="1" speed="8" cost="2" emblem="cross" frame="silver" model="cleric">
    <translation language="zh_CN" name="牧师"/>
    <knows skill="cure"/>
    <knows skill="healer"/>
  </card>
  <card id="griffin" name="Griffin" hp="5" attack="2" speed="14" cost="3" emblem="wing" frame="gold" model="griffin">
    <translation language="zh_CN" name="狮鹫"/>
    <knows skill="flying"/>
    <knows skill="double-strike"/>
  </card>
  <card id="mesmer" name="Mesmer" hp="3" mp="6" attack="1" speed="6" range="2" cost="3" emblem="eye" frame="gold" model="mesmer">
    <translation language="zh_CN" name="催眠师"/>
    <knows skill="mind-control"/>
    <knows skill="stun"/>
  </card>
  <card id="vampire" name="Vampire" hp="6" attack="4" speed="8" cost="3" emblem="drop" frame="gold" model="vampire">
    <translation language="zh_CN" name="吸血鬼"/>
    <knows skill="lifesteal"/>
    <knows skill="last-stand"/>
  </card>
  <card id="scout" name="Scout" hp="3" mp="2" attack="2" speed="10" range="2" cost="1" emblem="bolt" model="scout">
    <translation language="zh_CN" name="斥候"/>
    <knows skill="scouting"/>
    <knows skill="overclock"/>
    <knows skill="critical"/>
  </card>
  <card id="herald" name="Herald" hp="5" attack="2" speed="8" cost="2" emblem="banner" frame="silver" model="herald">
    <translation language="zh_CN" name="传令官"/>
    <knows skill="leadership"/>
    <knows skill="shield"/>
    <knows skill="first-strike"/>
  </card>
  <card id="treant" name="Treant" hp="8" attack="2" speed="4" cost="3" emblem="shield" frame="gold" model="treant">
    <translation language="zh_CN" name="树人"/>
    <knows skill="taunt"/>
    <knows skill="thorns"/>
    <knows skill="regeneration"/>
    <knows skill="seed"/>
  </card>
  <card id="sprout" name="Sprout" hp="2" attack="1" speed="4" emblem="star" model="sprout">
    <translation language="zh_CN" name="幼苗"/>
  </card>
  <card id="fireball" name="Fireball" cost="2" emblem="flame" frame="gold" casts="fireball">
    <translation language="zh_CN" name="火球"/>
  </card>
  <card id="mend" name="Mend" cost="1" emblem="cross" frame="gold" casts="cure">
    <translation language="zh_CN" name="修补"/>
  </card>
  <card id="thunder" name="Thunder" cost="2" emblem="bolt" frame="gold" casts="stun">
    <translation language="zh_CN" name="雷霆"/>
  </card>
  <card id="rally" name="Rally" cost="2" emblem="banner" frame="gold" casts="rally">
    <translation language="zh_CN" name="鼓舞"/>
  </card>
  <deck id="warband" name="Warband">
    <translation language="zh_CN" name="战团"/>
    <entry ref="scout"/>
    <entry ref="rogue"/>
    <entry ref="cleric"/>
    <entry ref="knight"/>
    <entry ref="griffin"/>
    <entry ref="fireball"/>
    <entry ref="mend"/>
    <entry ref="thunder"/>
    <entry ref="rally"/>
  </deck>
</library>
