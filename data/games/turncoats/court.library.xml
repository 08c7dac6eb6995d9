<?xml version="1.0" encoding="UTF-8"?>
<library format="1" title="Court">
  <translation language="zh_CN" title="宫廷"/>
  <terrain id="felt" name="Felt" pattern="plain" colour="#3f8f62">
    <translation language="zh_CN" name="绒布"/>
  </terrain>
  <terrain id="yard" name="Yard" pattern="sand" colour="#c9b78c">
    <translation language="zh_CN" name="校场"/>
  </terrain>
  <terrain id="deck" name="Deck" pattern="planks" colour="#b3966e">
    <translation language="zh_CN" name="甲板"/>
  </terrain>
  <terrain id="lawn" name="Lawn" pattern="grass">
    <translation language="zh_CN" name="草坪"/>
  </terrain>
  <terrain id="flags" name="Flagstones" pattern="plain" colour="#8b8f99">
    <translation language="zh_CN" name="石板"/>
  </terrain>
  <terrain id="tiles" name="Tiles" pattern="plain" colour="#9fbdb8">
    <translation language="zh_CN" name="地砖"/>
  </terrain>
  <terrain id="marble" name="Marble" pattern="plain" colour="#cfc8dc">
    <translation language="zh_CN" name="大理石"/>
  </terrain>
  <terrain id="water" name="Water" passable="false">
    <translation language="zh_CN" name="水面"/>
  </terrain>
  <terrain id="pillar" name="Pillar" passable="false" pattern="wall" model="pillar">
    <translation language="zh_CN" name="石柱"/>
  </terrain>
  <skill id="stitch" name="Stitch" on="placed">
    <translation language="zh_CN" name="缝合"/>
    <heal amount="7" target="self"/>
  </skill>
  <skill id="fare" name="Fare" on="combo">
    <translation language="zh_CN" name="船资"/>
    <heal amount="6" target="self"/>
  </skill>
  <skill id="sting" name="Sting" on="flipped">
    <translation language="zh_CN" name="蜇刺"/>
    <damage amount="10" target="other"/>
  </skill>
  <skill id="sparks" name="Sparks" on="turn-start" area="1" affects="enemies">
    <translation language="zh_CN" name="火星"/>
    <damage amount="1"/>
  </skill>
  <skill id="bribe" name="Bribe" affects="enemies" aim="unit">
    <translation language="zh_CN" name="贿赂"/>
    <convert/>
  </skill>
  <skill id="tithe" name="Tithe" on="turn-start">
    <translation language="zh_CN" name="什一税"/>
    <heal amount="2" target="self"/>
  </skill>
  <card id="recruit" name="Recruit" attack="6" combo="7" emblem="shield" frame="copper" model="recruit">
    <translation language="zh_CN" name="新兵"/>
  </card>
  <card id="pikeman" name="Pikeman" attack="10" combo="3" emblem="spear" frame="copper" model="pikeman">
    <translation language="zh_CN" name="长枪兵"/>
  </card>
  <card id="ensign" name="Ensign" attack="3" combo="14" emblem="banner" frame="silver" model="herald">
    <translation language="zh_CN" name="旗手"/>
  </card>
  <card id="surgeon" name="Surgeon" attack="4" combo="4" emblem="cross" frame="silver" model="surgeon">
    <translation language="zh_CN" name="军医"/>
    <knows skill="stitch"/>
  </card>
  <card id="burdock" name="Burdock" attack="11" combo="8" frame="gold" model="sergeant">
    <translation language="zh_CN" name="牛蒡"/>
  </card>
  <card id="sedge" name="Sedge" attack="6" combo="9" frame="gold" model="ferrywoman">
    <translation language="zh_CN" name="莎草"/>
    <knows skill="fare"/>
  </card>
  <card id="nettle" name="Nettle" attack="7" combo="4" frame="gold" model="gardener">
    <translation language="zh_CN" name="荨麻"/>
    <knows skill="sting"/>
  </card>
  <card id="tansy" name="Tansy" attack="7" combo="6" frame="gold" model="gunner">
    <translation language="zh_CN" name="艾菊"/>
    <knows skill="sparks"/>
  </card>
  <card id="sorrel" name="Sorrel" attack="8" combo="12" frame="gold" model="envoy">
    <translation language="zh_CN" name="酸模"/>
  </card>
  <card id="hemlock" name="Hemlock" attack="10" combo="10" frame="gold" model="regent">
    <translation language="zh_CN" name="毒芹"/>
    <knows skill="tithe"/>
  </card>
  <card id="bribe" name="Bribe" emblem="eye" frame="silver" art="bribe.svg" casts="bribe">
    <translation language="zh_CN" name="贿赂"/>
  </card>
  <deck id="company" name="Company" reshuffle="true">
    <translation language="zh_CN" name="同伴"/>
    <entry ref="recruit" count="3"/>
    <entry ref="pikeman" count="3"/>
    <entry ref="ensign" count="2"/>
    <entry ref="surgeon"/>
  </deck>
  <deck id="watch" name="Watch" reshuffle="true">
    <translation language="zh_CN" name="卫队"/>
    <entry ref="recruit" count="5"/>
    <entry ref="pikeman" count="2"/>
    <entry ref="burdock"/>
  </deck>
  <deck id="crew" name="Crew" reshuffle="true">
    <translation language="zh_CN" name="船员"/>
    <entry ref="recruit" count="3"/>
    <entry ref="pikeman" count="2"/>
    <entry ref="ensign"/>
    <entry ref="sedge" count="3"/>
  </deck>
  <deck id="gardeners" name="Gardeners" reshuffle="true">
    <translation language="zh_CN" name="园丁"/>
    <entry ref="recruit" count="3"/>
    <entry ref="pikeman" count="2"/>
    <entry ref="surgeon"/>
    <entry ref="nettle" count="3"/>
  </deck>
  <deck id="gunners" name="Gunners" reshuffle="true">
    <translation language="zh_CN" name="炮手"/>
    <entry ref="recruit" count="3"/>
    <entry ref="pikeman" count="3"/>
    <entry ref="tansy" count="3"/>
  </deck>
  <deck id="embassy" name="Embassy" reshuffle="true">
    <translation language="zh_CN" name="使团"/>
    <entry ref="recruit" count="3"/>
    <entry ref="pikeman" count="2"/>
    <entry ref="ensign"/>
    <entry ref="sorrel" count="2"/>
    <entry ref="bribe"/>
  </deck>
  <deck id="palace" name="Palace" reshuffle="true">
    <translation language="zh_CN" name="王宫"/>
    <entry ref="recruit" count="2"/>
    <entry ref="pikeman" count="3"/>
    <entry ref="ensign" count="2"/>
    <entry ref="hemlock" count="2"/>
  </deck>
</library>
