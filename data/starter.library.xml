<?xml version="1.0" encoding="UTF-8"?>
<library format="1" title="Starter">
  <terrain id="grass" name="Grass" cost="2"/>
  <terrain id="dirt" name="Dirt" cost="3"/>
  <terrain id="snow" name="Snow" cost="4"/>
  <terrain id="sand" name="Sand" cost="3"/>
  <terrain id="road" name="Road" cost="2" pattern="floor"/>
  <terrain id="bridge" name="Bridge" cost="2" pattern="planks"/>
  <terrain id="water" name="Water" passable="false"/>
  <terrain id="rock" name="Rock" passable="false"/>
  <terrain id="wall" name="Wall" passable="false" blocks-sight="true"/>
  <terrain id="trees" name="Trees" passable="false"/>
  <terrain id="spikes" name="Spikes" cost="2">
    <knows skill="trap"/>
  </terrain>
  <!-- Statuses, which other skills grant. -->
  <skill id="overclocked" name="Overclocked" on="always">
    <modify stat="speed" amount="10"/>
  </skill>
  <skill id="poisoned" name="Poisoned" on="turn-end" tags="ailment">
    <damage amount="1"/>
  </skill>
  <skill id="slowed" name="Slowed" on="always" tags="ailment">
    <modify stat="speed" percent="-50" of="speed"/>
  </skill>
  <skill id="stunned" name="Stunned" on="always" tags="ailment">
    <modify stat="stun" amount="1"/>
  </skill>
  <skill id="controlled" name="Controlled" on="expiry">
    <convert to="owner"/>
  </skill>
  <!-- Active skills. -->
  <skill id="overclock" name="Overclock" mp="1" reload="3" quick="true">
    <grant skill="overclocked" turns="2"/>
  </skill>
  <skill id="heavy-blow" name="Heavy blow" mp="1" reload="2" range="4" affects="enemies" aim="unit">
    <damage amount="1" percent="100" of="attack"/>
    <move way="push" amount="1"/>
    <grant skill="stunned" turns="1" chance="50"/>
  </skill>
  <skill id="blast" name="Blast" mp="3" reload="2" range="4" area="2">
    <damage amount="4"/>
  </skill>
  <skill id="cure" name="Cure" mp="1" range="3" affects="allies" aim="unit">
    <heal amount="3"/>
    <remove tag="ailment"/>
  </skill>
  <skill id="slow" name="Slow" mp="1" reload="2" range="4" area="1" affects="enemies">
    <grant skill="slowed" turns="2"/>
  </skill>
  <skill id="stun" name="Stun" mp="2" reload="3" range="3" affects="enemies" aim="unit">
    <grant skill="stunned" turns="1"/>
  </skill>
  <skill id="teleport" name="Teleport" mp="1" reload="2" range="5" aim="free" quick="true">
    <move way="teleport" target="self"/>
  </skill>
  <skill id="mind-control" name="Mind control" mp="3" reload="4" range="3" affects="enemies" aim="unit">
    <convert/>
    <grant skill="controlled" turns="1"/>
  </skill>
  <skill id="fireball" name="Fireball" area="1">
    <damage amount="2"/>
  </skill>
  <skill id="rally" name="Rally" affects="allies" aim="unit">
    <refresh/>
  </skill>
  <!-- Passive skills. -->
  <skill id="last-stand" name="Last stand" on="death" times="1">
    <heal amount="1"/>
  </skill>
  <skill id="regeneration" name="Regeneration" on="turn-start">
    <heal amount="1"/>
  </skill>
  <skill id="healer" name="Healer" on="turn-start" area="1" affects="allies" hollow="true">
    <heal amount="2"/>
  </skill>
  <skill id="poison" name="Poison" on="dealt-damage">
    <has-tag tag="strike" whose="cause"/>
    <grant skill="poisoned" turns="2" target="other"/>
  </skill>
  <skill id="leadership" name="Leadership" on="always" area="2" affects="allies" hollow="true">
    <modify stat="attack" amount="1"/>
  </skill>
  <skill id="enrage" name="Enrage" on="always">
    <compare stat="hp" is="less" percent="100" of="max-hp"/>
    <modify stat="attack" amount="2"/>
  </skill>
  <skill id="backstab" name="Backstab" on="dealing-damage">
    <has-tag tag="attack" whose="cause"/>
    <compare stat="enemies-near" is="at-least" amount="2" whose="other"/>
    <modify stat="damage" percent="100"/>
  </skill>
  <skill id="first-strike" name="First strike" on="always">
    <modify stat="initiative" amount="1"/>
  </skill>
  <skill id="double-strike" name="Double strike" on="always">
    <modify stat="strikes" amount="1"/>
  </skill>
  <skill id="critical" name="Critical" on="dealing-damage">
    <has-tag tag="strike" whose="cause"/>
    <chance percent="25"/>
    <modify stat="damage" percent="100"/>
  </skill>
  <skill id="cleave" name="Cleave" on="dealt-damage" area="1" affects="enemies" around="other" hollow="true">
    <has-tag tag="attack" whose="cause"/>
    <damage percent="50" of="attack"/>
  </skill>
  <skill id="armour" name="Armour" on="taking-damage">
    <has-tag tag="strike" whose="cause"/>
    <modify stat="damage" amount="-1"/>
  </skill>
  <skill id="shield" name="Shield" on="taking-damage" times="1">
    <modify stat="damage" percent="-100"/>
  </skill>
  <skill id="lifesteal" name="Lifesteal" on="dealt-damage">
    <has-tag tag="strike" whose="cause"/>
    <heal percent="50"/>
  </skill>
  <skill id="thorns" name="Thorns" on="took-damage">
    <has-tag tag="strike" whose="cause"/>
    <compare stat="distance" is="equal" amount="1"/>
    <damage amount="1" target="other"/>
  </skill>
  <skill id="taunt" name="Taunt" on="always">
    <modify stat="taunt" amount="1"/>
  </skill>
  <skill id="flying" name="Flying" on="always" tags="flying">
    <modify stat="flight" amount="2"/>
  </skill>
  <skill id="trap" name="Trap" on="entered">
    <not>
      <has-tag tag="flying"/>
    </not>
    <damage amount="2"/>
  </skill>
  <skill id="scouting" name="Scouting" on="placed">
    <draw/>
  </skill>
  <skill id="seed" name="Seed" on="death">
    <summon card="sprout"/>
  </skill>
  <skill id="momentum" name="Momentum" on="kill" reload="1">
    <has-tag tag="attack" whose="cause"/>
    <refresh/>
  </skill>
  <card id="copper" name="Copper" hp="4" attack="3" speed="10" range="2" cost="2"/>
  <card id="silver" name="Silver" hp="4" attack="3" speed="15" range="3" cost="3"/>
  <card id="guard" name="Guard" hp="7" attack="2" speed="6" range="1" cost="2" emblem="shield"/>
  <card id="captain" name="Captain" hp="8" attack="4" speed="8" range="1" cost="4" emblem="crown" frame="gold"/>
  <card id="knight" name="Knight" hp="7" mp="2" attack="3" speed="8" cost="3" emblem="sword" frame="silver">
    <knows skill="heavy-blow"/>
    <knows skill="armour"/>
  </card>
  <card id="berserker" name="Berserker" hp="7" attack="3" speed="8" cost="3" emblem="axe">
    <knows skill="enrage"/>
    <knows skill="cleave"/>
    <knows skill="momentum"/>
  </card>
  <card id="rogue" name="Rogue" hp="4" mp="2" attack="2" speed="12" cost="2" emblem="dagger">
    <knows skill="backstab"/>
    <knows skill="poison"/>
    <knows skill="teleport"/>
  </card>
  <card id="mage" name="Mage" hp="3" mp="7" attack="1" speed="6" range="2" cost="3" emblem="staff" frame="silver">
    <knows skill="blast"/>
    <knows skill="slow"/>
  </card>
  <card id="cleric" name="Cleric" hp="4" mp="4" attack="1" speed="8" cost="2" emblem="cross" frame="silver">
    <knows skill="cure"/>
    <knows skill="healer"/>
  </card>
  <card id="griffin" name="Griffin" hp="5" attack="2" speed="14" cost="3" emblem="wing" frame="gold">
    <knows skill="flying"/>
    <knows skill="double-strike"/>
  </card>
  <card id="mesmer" name="Mesmer" hp="3" mp="6" attack="1" speed="6" range="2" cost="3" emblem="eye" frame="gold">
    <knows skill="mind-control"/>
    <knows skill="stun"/>
  </card>
  <card id="vampire" name="Vampire" hp="6" attack="4" speed="8" cost="3" emblem="drop" frame="gold">
    <knows skill="lifesteal"/>
    <knows skill="last-stand"/>
  </card>
  <card id="scout" name="Scout" hp="3" mp="2" attack="2" speed="10" range="2" cost="1" emblem="bolt">
    <knows skill="scouting"/>
    <knows skill="overclock"/>
    <knows skill="critical"/>
  </card>
  <card id="herald" name="Herald" hp="5" attack="2" speed="8" cost="2" emblem="banner" frame="silver">
    <knows skill="leadership"/>
    <knows skill="shield"/>
    <knows skill="first-strike"/>
  </card>
  <card id="treant" name="Treant" hp="8" attack="2" speed="4" cost="3" emblem="shield" frame="gold">
    <knows skill="taunt"/>
    <knows skill="thorns"/>
    <knows skill="regeneration"/>
    <knows skill="seed"/>
  </card>
  <card id="sprout" name="Sprout" hp="2" attack="1" speed="4" emblem="star"/>
  <card id="fireball" name="Fireball" cost="2" emblem="flame" frame="gold" casts="fireball"/>
  <card id="mend" name="Mend" cost="1" emblem="cross" frame="gold" casts="cure"/>
  <card id="thunder" name="Thunder" cost="2" emblem="bolt" frame="gold" casts="stun"/>
  <card id="rally" name="Rally" cost="2" emblem="banner" frame="gold" casts="rally"/>
  <deck id="warband" name="Warband">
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
