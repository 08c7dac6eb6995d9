<?xml version="1.0" encoding="UTF-8"?>
<library format="1" title="Duel">
  <translation language="zh_CN" title="对决"/>
  <terrain id="felt" name="Felt" pattern="plain" colour="#3f8f62">
    <translation language="zh_CN" name="绒布"/>
  </terrain>
  <terrain id="pillar" name="Pillar" passable="false" pattern="wall" model="pillar">
    <translation language="zh_CN" name="石柱"/>
  </terrain>
  <skill id="mend" name="Mend" on="placed">
    <translation language="zh_CN" name="修补"/>
    <heal amount="8" target="self"/>
  </skill>
  <skill id="burn" name="Burn" on="turn-start" area="1" affects="enemies">
    <translation language="zh_CN" name="灼烧"/>
    <damage amount="1"/>
  </skill>
  <skill id="spite" name="Spite" on="flipped">
    <translation language="zh_CN" name="怨毒"/>
    <damage amount="12" target="other"/>
  </skill>
  <skill id="siphon" name="Siphon" on="combo">
    <translation language="zh_CN" name="虹吸"/>
    <heal amount="5" target="self"/>
  </skill>
  <skill id="charm" name="Charm" affects="enemies" aim="unit">
    <translation language="zh_CN" name="魅惑"/>
    <convert/>
  </skill>
  <card id="squire" name="Squire" attack="6" combo="10" emblem="shield" frame="copper" model="squire">
    <translation language="zh_CN" name="侍从"/>
  </card>
  <card id="lancer" name="Lancer" attack="12" combo="10" emblem="spear" frame="gold" model="lancer">
    <translation language="zh_CN" name="枪骑兵"/>
  </card>
  <card id="reaver" name="Reaver" attack="13" combo="5" emblem="axe" frame="silver" model="reaver">
    <translation language="zh_CN" name="掠夺者"/>
  </card>
  <card id="priest" name="Priest" attack="4" combo="4" emblem="cross" frame="silver" model="priest">
    <translation language="zh_CN" name="祭司"/>
    <knows skill="mend"/>
  </card>
  <card id="ember" name="Ember" attack="5" combo="5" emblem="flame" frame="silver" model="ember">
    <translation language="zh_CN" name="余烬"/>
    <knows skill="burn"/>
  </card>
  <card id="viper" name="Viper" attack="6" combo="3" emblem="dagger" frame="copper" model="viper">
    <translation language="zh_CN" name="蝰蛇"/>
    <knows skill="spite"/>
  </card>
  <card id="leech" name="Leech" attack="7" combo="8" emblem="drop" frame="gold" model="leech">
    <translation language="zh_CN" name="水蛭"/>
    <knows skill="siphon"/>
  </card>
  <card id="charm" name="Charm" emblem="eye" frame="gold" casts="charm">
    <translation language="zh_CN" name="魅惑"/>
  </card>
  <deck id="starter" name="Starter" order="random">
    <translation language="zh_CN" name="入门"/>
    <entry ref="squire"/>
    <entry ref="lancer"/>
    <entry ref="reaver"/>
  </deck>
  <deck id="coven" name="Coven" reshuffle="true">
    <translation language="zh_CN" name="女巫会"/>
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
