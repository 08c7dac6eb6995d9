<?xml version="1.0" encoding="UTF-8"?>
<library format="1" title="Duel">
  <terrain id="felt" name="Felt" pattern="plain" colour="#3f8f62"/>
  <terrain id="pillar" name="Pillar" passable="false" pattern="wall"/>
  <skill id="mend" name="Mend" on="placed">
    <heal amount="8" target="self"/>
  </skill>
  <skill id="burn" name="Burn" on="turn-start" area="1" affects="enemies">
    <damage amount="1"/>
  </skill>
  <skill id="spite" name="Spite" on="flipped">
    <damage amount="12" target="other"/>
  </skill>
  <skill id="siphon" name="Siphon" on="combo">
    <heal amount="5" target="self"/>
  </skill>
  <skill id="charm" name="Charm" affects="enemies" aim="unit">
    <convert/>
  </skill>
  <card id="squire" name="Squire" attack="6" combo="10" emblem="shield" frame="copper"/>
  <card id="lancer" name="Lancer" attack="12" combo="10" emblem="spear" frame="gold"/>
  <card id="reaver" name="Reaver" attack="13" combo="5" emblem="axe" frame="silver"/>
  <card id="priest" name="Priest" attack="4" combo="4" emblem="cross" frame="silver">
    <knows skill="mend"/>
  </card>
  <card id="ember" name="Ember" attack="5" combo="5" emblem="flame" frame="silver">
    <knows skill="burn"/>
  </card>
  <card id="viper" name="Viper" attack="6" combo="3" emblem="dagger" frame="copper">
    <knows skill="spite"/>
  </card>
  <card id="leech" name="Leech" attack="7" combo="8" emblem="drop" frame="gold">
    <knows skill="siphon"/>
  </card>
  <card id="charm" name="Charm" emblem="eye" frame="gold" casts="charm"/>
  <deck id="starter" name="Starter" order="random">
    <entry ref="squire"/>
    <entry ref="lancer"/>
    <entry ref="reaver"/>
  </deck>
  <deck id="coven" name="Coven" reshuffle="true">
    <entry ref="squire" count="2"/>
    <entry ref="lancer" count="2"/>
    <entry ref="reaver" count="2"/>
    <entry ref="priest"/>
    <entry ref="ember"/>
    <entry ref="viper" count="2"/>
    <entry ref="leech"/>
    <entry ref="charm"/>
  </deck>
</library>
