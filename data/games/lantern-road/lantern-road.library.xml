<?xml version="1.0" encoding="UTF-8"?>
<library format="1" title="The Lantern Road">
  <terrain id="meadow" name="Meadow" pattern="grass" colour="#7aa856"/>
  <terrain id="road" name="Road" pattern="floor" colour="#cdbf9f"/>
  <terrain id="boards" name="Boards" pattern="planks" colour="#c49a62"/>
  <terrain id="flags" name="Flagstones" pattern="floor" colour="#9398a6"/>
  <terrain id="mud" name="Mud" cost="3" defence="-1" pattern="dirt" colour="#594a38"/>
  <terrain id="bracken" name="Bracken" cost="2" defence="1" pattern="grass" colour="#3f7443"/>
  <terrain id="snow" name="Snow" pattern="snow"/>
  <terrain id="drift" name="Snowdrift" cost="2" defence="1" pattern="snow" colour="#a5bede"/>
  <terrain id="stakes" name="Stakes" pattern="spikes">
    <knows skill="sharp"/>
  </terrain>
  <terrain id="water" name="Water" passable="false" colour="#3f7fae"/>
  <terrain id="pines" name="Pines" passable="false" blocks-sight="true" pattern="trees"/>
  <terrain id="crag" name="Crag" passable="false" blocks-sight="true" pattern="rock"/>
  <terrain id="ice" name="Frozen crag" passable="false" blocks-sight="true" pattern="rock" colour="#b4c2d6"/>
  <terrain id="wall" name="Wall" passable="false" blocks-sight="true"/>
  <terrain id="house" name="House" passable="false" blocks-sight="true" pattern="wall" colour="#d6c3a0" art="art/roof.svg"/>
  <terrain id="gate" name="Gate" passable="false" blocks-sight="true" pattern="planks" colour="#5a3d26"/>
  <terrain id="dark-lamp" name="Dark lamp" pattern="floor" colour="#5d6480" art="art/lamp-dark.svg"/>
  <terrain id="lit-lamp" name="Lit lamp" pattern="floor" colour="#f0c35c" art="art/lamp-lit.svg">
    <knows skill="warmth"/>
  </terrain>
  <terrain id="glow" name="Lamplight" pattern="floor" colour="#f2d68c"/>
  <!-- The ground, and statuses. -->
  <skill id="sharp" name="Sharp" on="entered">
    <not>
      <has-tag tag="flying"/>
    </not>
    <damage amount="3"/>
  </skill>
  <skill id="warmth" name="Warmth" on="turn-start">
    <not>
      <has-tag tag="flying"/>
    </not>
    <heal amount="1"/>
  </skill>
  <skill id="dazzled" name="Dazzled" on="always" tags="ailment">
    <modify stat="stun" amount="1"/>
  </skill>
  <skill id="dusted" name="Dusted" on="always" tags="ailment">
    <modify stat="speed" amount="-2"/>
  </skill>
  <!-- Active skills. -->
  <skill id="shove" name="Shove" reload="2" range="1" affects="enemies" aim="unit">
    <damage amount="3"/>
    <move way="push" amount="2"/>
  </skill>
  <skill id="flare" name="Flare" mp="2" reload="2" range="3" area="1" affects="enemies">
    <damage amount="2"/>
  </skill>
  <skill id="kindle" name="Kindle" mp="1" range="2" affects="allies" aim="unit">
    <heal amount="4"/>
    <remove tag="ailment"/>
  </skill>
  <skill id="pin" name="Pinning shot" reload="3" range="3" affects="enemies" aim="unit">
    <damage amount="1"/>
    <grant skill="dazzled" turns="1"/>
  </skill>
  <skill id="hook" name="Hook" reload="2" range="3" min-range="2" affects="enemies" aim="unit">
    <damage amount="2"/>
    <move way="pull" amount="2"/>
  </skill>
  <skill id="firepot" name="Firepot" area="1" affects="enemies">
    <damage amount="2"/>
  </skill>
  <skill id="broth" name="Hot broth" affects="allies" aim="unit">
    <heal amount="4"/>
  </skill>
  <skill id="second-wind" name="Second wind" affects="allies" aim="unit">
    <refresh/>
  </skill>
  <skill id="flash" name="Flash" affects="enemies" aim="unit">
    <grant skill="dazzled" turns="1"/>
  </skill>
  <skill id="gust" name="Gust" reload="3" range="3" area="1" affects="enemies">
    <damage amount="2"/>
    <move way="push" amount="1"/>
  </skill>
  <!-- Passive skills. -->
  <skill id="armour" name="Armour" on="taking-damage">
    <has-tag tag="strike" whose="cause"/>
    <modify stat="damage" amount="-1"/>
  </skill>
  <skill id="braced" name="Braced" on="always">
    <modify stat="initiative" amount="1"/>
  </skill>
  <skill id="flying" name="Flying" on="always" tags="flying">
    <modify stat="flight" amount="1"/>
  </skill>
  <skill id="dust" name="Wing dust" on="dealt-damage">
    <has-tag tag="strike" whose="cause"/>
    <grant skill="dusted" turns="1" target="other"/>
  </skill>
  <skill id="peal" name="Peal" on="always" area="2" affects="allies" hollow="true">
    <modify stat="attack" amount="1"/>
  </skill>
  <skill id="harry" name="Harry" on="dealing-damage">
    <has-tag tag="attack" whose="cause"/>
    <compare stat="enemies-near" is="at-least" amount="2" whose="other"/>
    <modify stat="damage" amount="2"/>
  </skill>
  <skill id="shroud" name="Shroud of night" on="taking-damage">
    <modify stat="damage" percent="-100"/>
  </skill>
  <!-- The company. -->
  <card id="nettle" name="Nettle" hp="8" attack="2" speed="4" range="2" frame="gold" art="art/lantern.svg"/>
  <card id="gorse" name="Gorse" hp="10" attack="3" speed="4" emblem="sword" frame="gold"/>
  <card id="pim" name="Pim" hp="7" attack="3" speed="4" range="3" min-range="2" emblem="bow" frame="gold"/>
  <card id="ansel" name="Ansel" hp="14" mp="6" attack="3" speed="3" range="2" emblem="staff" frame="gold">
    <knows skill="flare"/>
  </card>
  <card id="market-lamp" name="Market lamp" hp="14" frame="gold" art="art/lamp-lit.svg"/>
  <!-- Cards for the hand. -->
  <card id="watchman" name="Watchman" hp="5" attack="2" speed="3" cost="2" emblem="shield">
    <knows skill="armour"/>
  </card>
  <card id="slinger" name="Slinger" hp="3" attack="2" speed="4" range="2" cost="1" emblem="star"/>
  <card id="porter" name="Porter" hp="7" attack="3" speed="4" cost="2" emblem="axe" frame="silver"/>
  <card id="eeler" name="Eeler" hp="5" attack="3" speed="4" cost="2" emblem="spear" frame="silver">
    <knows skill="hook"/>
  </card>
  <card id="ringer" name="Bell ringer" hp="5" attack="1" speed="4" cost="2" emblem="banner" frame="silver">
    <knows skill="peal"/>
  </card>
  <card id="herder" name="Herder" hp="5" attack="3" speed="4" cost="2" emblem="staff" frame="silver">
    <knows skill="braced"/>
  </card>
  <card id="sheepdog" name="Sheepdog" hp="4" attack="2" speed="6" cost="1" frame="silver" art="art/paw.svg">
    <knows skill="harry"/>
  </card>
  <card id="firepot" name="Firepot" cost="2" emblem="flame" frame="gold" casts="firepot"/>
  <card id="broth" name="Hot broth" cost="1" emblem="cross" frame="gold" casts="broth"/>
  <card id="second-wind" name="Second wind" cost="2" emblem="wing" frame="gold" casts="second-wind"/>
  <card id="flash" name="Flash" cost="1" emblem="bolt" frame="gold" casts="flash"/>
  <!-- The snuffers. -->
  <card id="snuffer" name="Snuffer" hp="5" attack="2" speed="3" emblem="dagger"/>
  <card id="arbalest" name="Arbalest" hp="4" attack="2" speed="3" range="3" min-range="2" emblem="bow"/>
  <card id="ironhood" name="Ironhood" hp="6" attack="3" speed="3" emblem="shield" frame="silver">
    <knows skill="armour"/>
  </card>
  <card id="douse" name="Captain Douse" hp="12" attack="4" speed="3" emblem="axe" frame="gold">
    <knows skill="armour"/>
  </card>
  <!-- The moths. -->
  <card id="moth" name="Moth" hp="3" attack="2" speed="4" art="art/moth.svg">
    <knows skill="flying"/>
  </card>
  <card id="hawkmoth" name="Hawkmoth" hp="6" attack="3" speed="4" frame="silver" art="art/hawkmoth.svg">
    <knows skill="flying"/>
    <knows skill="dust"/>
  </card>
  <card id="mother" name="Moth Mother" hp="22" attack="4" speed="3" range="2" frame="gold" art="art/mother.svg">
    <knows skill="flying"/>
    <knows skill="gust"/>
  </card>
</library>
