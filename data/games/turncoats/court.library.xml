<?xml version="1.0" encoding="UTF-8"?>
<library format="1" title="Court">
  <terrain id="felt" name="Felt" pattern="plain" colour="#3f8f62"/>
  <terrain id="yard" name="Yard" pattern="sand" colour="#c9b78c"/>
  <terrain id="deck" name="Deck" pattern="planks" colour="#b3966e"/>
  <terrain id="lawn" name="Lawn" pattern="grass"/>
  <terrain id="flags" name="Flagstones" pattern="plain" colour="#8b8f99"/>
  <terrain id="tiles" name="Tiles" pattern="plain" colour="#9fbdb8"/>
  <terrain id="marble" name="Marble" pattern="plain" colour="#cfc8dc"/>
  <terrain id="water" name="Water" passable="false"/>
  <terrain id="pillar" name="Pillar" passable="false" pattern="wall"/>
  <skill id="stitch" name="Stitch" on="placed">
    <heal amount="7" target="self"/>
  </skill>
  <skill id="fare" name="Fare" on="combo">
    <heal amount="6" target="self"/>
  </skill>
  <skill id="sting" name="Sting" on="flipped">
    <damage amount="10" target="other"/>
  </skill>
  <skill id="sparks" name="Sparks" on="turn-start" area="1" affects="enemies">
    <damage amount="1"/>
  </skill>
  <skill id="bribe" name="Bribe" affects="enemies" aim="unit">
    <convert/>
  </skill>
  <skill id="tithe" name="Tithe" on="turn-start">
    <heal amount="2" target="self"/>
  </skill>
  <card id="recruit" name="Recruit" attack="6" combo="7" emblem="shield" frame="copper"/>
  <card id="pikeman" name="Pikeman" attack="10" combo="3" emblem="spear" frame="copper"/>
  <card id="ensign" name="Ensign" attack="3" combo="14" emblem="banner" frame="silver"/>
  <card id="surgeon" name="Surgeon" attack="4" combo="4" emblem="cross" frame="silver">
    <knows skill="stitch"/>
  </card>
  <card id="burdock" name="Burdock" attack="11" combo="8" frame="gold" art="burdock.svg"/>
  <card id="sedge" name="Sedge" attack="6" combo="9" frame="gold" art="sedge.svg">
    <knows skill="fare"/>
  </card>
  <card id="nettle" name="Nettle" attack="7" combo="4" frame="gold" art="nettle.svg">
    <knows skill="sting"/>
  </card>
  <card id="tansy" name="Tansy" attack="7" combo="6" frame="gold" art="tansy.svg">
    <knows skill="sparks"/>
  </card>
  <card id="sorrel" name="Sorrel" attack="8" combo="12" frame="gold" art="sorrel.svg"/>
  <card id="hemlock" name="Hemlock" attack="10" combo="10" frame="gold" art="hemlock.svg">
    <knows skill="tithe"/>
  </card>
  <card id="bribe" name="Bribe" emblem="eye" frame="silver" casts="bribe"/>
  <deck id="company" name="Company" reshuffle="true">
    <entry ref="recruit" count="3"/>
    <entry ref="pikeman" count="3"/>
    <entry ref="ensign" count="2"/>
    <entry ref="surgeon"/>
  </deck>
  <deck id="watch" name="Watch" reshuffle="true">
    <entry ref="recruit" count="5"/>
    <entry ref="pikeman" count="2"/>
    <entry ref="burdock"/>
  </deck>
  <deck id="crew" name="Crew" reshuffle="true">
    <entry ref="recruit" count="3"/>
    <entry ref="pikeman" count="2"/>
    <entry ref="ensign"/>
    <entry ref="sedge" count="3"/>
  </deck>
  <deck id="gardeners" name="Gardeners" reshuffle="true">
    <entry ref="recruit" count="3"/>
    <entry ref="pikeman" count="2"/>
    <entry ref="surgeon"/>
    <entry ref="nettle" count="3"/>
  </deck>
  <deck id="gunners" name="Gunners" reshuffle="true">
    <entry ref="recruit" count="3"/>
    <entry ref="pikeman" count="3"/>
    <entry ref="tansy" count="3"/>
  </deck>
  <deck id="embassy" name="Embassy" reshuffle="true">
    <entry ref="recruit" count="3"/>
    <entry ref="pikeman" count="2"/>
    <entry ref="ensign"/>
    <entry ref="sorrel" count="2"/>
    <entry ref="bribe"/>
  </deck>
  <deck id="palace" name="Palace" reshuffle="true">
    <entry ref="recruit" count="2"/>
    <entry ref="pikeman" count="3"/>
    <entry ref="ensign" count="2"/>
    <entry ref="hemlock" count="2"/>
  </deck>
</library>
