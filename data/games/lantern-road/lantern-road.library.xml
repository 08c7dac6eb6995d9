<?xml version="1.0" encoding="UTF-8"?>
<library format="1" title="The Lantern Road">
  <translation language="zh_CN" title="灯火之路"/>
  <terrain id="meadow" name="Meadow" pattern="grass" colour="#7aa856">
    <translation language="zh_CN" name="草甸"/>
  </terrain>
  <terrain id="road" name="Road" pattern="floor" colour="#cdbf9f">
    <translation language="zh_CN" name="道路"/>
  </terrain>
  <terrain id="boards" name="Boards" pattern="planks" colour="#c49a62">
    <translation language="zh_CN" name="木板"/>
  </terrain>
  <terrain id="flags" name="Flagstones" pattern="floor" colour="#9398a6">
    <translation language="zh_CN" name="石板"/>
  </terrain>
  <terrain id="mud" name="Mud" cost="3" defence="-1" pattern="dirt" colour="#594a38" model="reeds">
    <translation language="zh_CN" name="泥地"/>
  </terrain>
  <terrain id="bracken" name="Bracken" cost="2" defence="1" pattern="grass" colour="#3f7443" model="ferns">
    <translation language="zh_CN" name="蕨丛"/>
  </terrain>
  <terrain id="snow" name="Snow" pattern="snow">
    <translation language="zh_CN" name="雪地"/>
  </terrain>
  <terrain id="drift" name="Snowdrift" cost="2" defence="1" pattern="snow" colour="#a5bede" model="drift">
    <translation language="zh_CN" name="雪堆"/>
  </terrain>
  <terrain id="stakes" name="Stakes" pattern="spikes">
    <translation language="zh_CN" name="尖桩"/>
    <knows skill="sharp"/>
  </terrain>
  <terrain id="water" name="Water" passable="false" colour="#3f7fae">
    <translation language="zh_CN" name="水面"/>
  </terrain>
  <terrain id="pines" name="Pines" passable="false" blocks-sight="true" pattern="trees">
    <translation language="zh_CN" name="松林"/>
  </terrain>
  <terrain id="crag" name="Crag" passable="false" blocks-sight="true" pattern="rock" model="rock">
    <translation language="zh_CN" name="岩壁"/>
  </terrain>
  <terrain id="ice" name="Frozen crag" passable="false" blocks-sight="true" pattern="rock" colour="#b4c2d6" model="mountain">
    <translation language="zh_CN" name="冰岩"/>
  </terrain>
  <terrain id="wall" name="Wall" passable="false" blocks-sight="true" model="battlement">
    <translation language="zh_CN" name="墙"/>
  </terrain>
  <terrain id="house" name="House" passable="false" blocks-sight="true" pattern="wall" colour="#d6c3a0" model="house">
    <translation language="zh_CN" name="房屋"/>
  </terrain>
  <terrain id="gate" name="Gate" passable="false" blocks-sight="true" pattern="planks" colour="#5a3d26" model="gate-turned">
    <translation language="zh_CN" name="闸门"/>
  </terrain>
  <terrain id="dark-lamp" name="Dark lamp" pattern="floor" colour="#5d6480" model="dark-lamp">
    <translation language="zh_CN" name="熄灭的灯"/>
  </terrain>
  <terrain id="lit-lamp" name="Lit lamp" pattern="floor" colour="#f0c35c" model="lamp">
    <translation language="zh_CN" name="点亮的灯"/>
    <knows skill="warmth"/>
  </terrain>
  <terrain id="glow" name="Lamplight" pattern="floor" colour="#f2d68c">
    <translation language="zh_CN" name="灯光"/>
  </terrain>
  <!-- The ground, and statuses. -->
  <skill id="sharp" name="Sharp" on="entered">
    <translation language="zh_CN" name="尖锐"/>
    <not>
      <has-tag tag="flying"/>
    </not>
    <damage amount="3"/>
  </skill>
  <skill id="warmth" name="Warmth" on="turn-start">
    <translation language="zh_CN" name="温暖"/>
    <not>
      <has-tag tag="flying"/>
    </not>
    <heal amount="1"/>
  </skill>
  <skill id="dazzled" name="Dazzled" on="always" tags="ailment">
    <translation language="zh_CN" name="目眩"/>
    <modify stat="stun" amount="1"/>
  </skill>
  <skill id="dusted" name="Dusted" on="always" tags="ailment">
    <translation language="zh_CN" name="沾粉"/>
    <modify stat="speed" amount="-2"/>
  </skill>
  <!-- Active skills. -->
  <skill id="shove" name="Shove" reload="2" range="1" affects="enemies" aim="unit">
    <translation language="zh_CN" name="猛推"/>
    <damage amount="3"/>
    <move way="push" amount="2"/>
  </skill>
  <skill id="flare" name="Flare" mp="2" reload="2" range="3" area="1" affects="enemies">
    <translation language="zh_CN" name="焰爆"/>
    <damage amount="2"/>
  </skill>
  <skill id="kindle" name="Kindle" mp="1" range="2" affects="allies" aim="unit">
    <translation language="zh_CN" name="暖焰"/>
    <heal amount="4"/>
    <remove tag="ailment"/>
  </skill>
  <skill id="pin" name="Pinning shot" reload="3" range="3" affects="enemies" aim="unit">
    <translation language="zh_CN" name="钉足箭"/>
    <damage amount="1"/>
    <grant skill="dazzled" turns="1"/>
  </skill>
  <skill id="hook" name="Hook" reload="2" range="3" min-range="2" affects="enemies" aim="unit">
    <translation language="zh_CN" name="钩拉"/>
    <damage amount="2"/>
    <move way="pull" amount="2"/>
  </skill>
  <skill id="firepot" name="Firepot" area="1" affects="enemies">
    <translation language="zh_CN" name="火罐"/>
    <damage amount="2"/>
  </skill>
  <skill id="broth" name="Hot broth" affects="allies" aim="unit">
    <translation language="zh_CN" name="热汤"/>
    <heal amount="4"/>
  </skill>
  <skill id="second-wind" name="Second wind" affects="allies" aim="unit">
    <translation language="zh_CN" name="重振"/>
    <refresh/>
  </skill>
  <skill id="flash" name="Flash" affects="enemies" aim="unit">
    <translation language="zh_CN" name="闪光"/>
    <grant skill="dazzled" turns="1"/>
  </skill>
  <skill id="gust" name="Gust" reload="3" range="3" area="1" affects="enemies">
    <translation language="zh_CN" name="狂风"/>
    <damage amount="2"/>
    <move way="push" amount="1"/>
  </skill>
  <!-- Passive skills. -->
  <skill id="armour" name="Armour" on="taking-damage">
    <translation language="zh_CN" name="护甲"/>
    <has-tag tag="strike" whose="cause"/>
    <modify stat="damage" amount="-1"/>
  </skill>
  <skill id="braced" name="Braced" on="always">
    <translation language="zh_CN" name="严阵"/>
    <modify stat="initiative" amount="1"/>
  </skill>
  <skill id="flying" name="Flying" on="always" tags="flying">
    <translation language="zh_CN" name="飞行"/>
    <modify stat="flight" amount="1"/>
  </skill>
  <skill id="dust" name="Wing dust" on="dealt-damage">
    <translation language="zh_CN" name="鳞粉"/>
    <has-tag tag="strike" whose="cause"/>
    <grant skill="dusted" turns="1" target="other"/>
  </skill>
  <skill id="peal" name="Peal" on="always" area="2" affects="allies" hollow="true">
    <translation language="zh_CN" name="鸣钟"/>
    <modify stat="attack" amount="1"/>
  </skill>
  <skill id="harry" name="Harry" on="dealing-damage">
    <translation language="zh_CN" name="袭扰"/>
    <has-tag tag="attack" whose="cause"/>
    <compare stat="enemies-near" is="at-least" amount="2" whose="other"/>
    <modify stat="damage" amount="2"/>
  </skill>
  <skill id="shroud" name="Shroud of night" on="taking-damage">
    <translation language="zh_CN" name="夜幕"/>
    <modify stat="damage" percent="-100"/>
  </skill>
  <!-- The company. -->
  <card id="nettle" name="Nettle" hp="8" attack="2" speed="4" range="2" frame="gold" model="lamplighter">
    <translation language="zh_CN" name="荨麻"/>
  </card>
  <card id="gorse" name="Gorse" hp="10" attack="3" speed="4" emblem="sword" frame="gold" model="warden">
    <translation language="zh_CN" name="金雀"/>
  </card>
  <card id="pim" name="Pim" hp="7" attack="3" speed="4" range="3" min-range="2" emblem="bow" frame="gold" model="fowler">
    <translation language="zh_CN" name="皮姆"/>
  </card>
  <card id="ansel" name="Ansel" hp="14" mp="6" attack="3" speed="3" range="2" emblem="staff" frame="gold" model="lamp-keeper">
    <translation language="zh_CN" name="安塞尔"/>
    <knows skill="flare"/>
  </card>
  <card id="market-lamp" name="Market lamp" hp="14" frame="gold" model="beacon">
    <translation language="zh_CN" name="集市的灯"/>
  </card>
  <!-- Cards for the hand. -->
  <card id="watchman" name="Watchman" hp="5" attack="2" speed="3" cost="2" emblem="shield" model="watchman">
    <translation language="zh_CN" name="更夫"/>
    <knows skill="armour"/>
  </card>
  <card id="slinger" name="Slinger" hp="3" attack="2" speed="4" range="2" cost="1" emblem="star" model="slinger">
    <translation language="zh_CN" name="投石手"/>
  </card>
  <card id="porter" name="Porter" hp="7" attack="3" speed="4" cost="2" emblem="axe" frame="silver" model="drayman">
    <translation language="zh_CN" name="脚夫"/>
  </card>
  <card id="eeler" name="Eeler" hp="5" attack="3" speed="4" cost="2" emblem="spear" frame="silver" model="eeler">
    <translation language="zh_CN" name="捕鳗人"/>
    <knows skill="hook"/>
  </card>
  <card id="ringer" name="Bell ringer" hp="5" attack="1" speed="4" cost="2" emblem="banner" frame="silver" model="bell-ringer">
    <translation language="zh_CN" name="敲钟人"/>
    <knows skill="peal"/>
  </card>
  <card id="herder" name="Herder" hp="5" attack="3" speed="4" cost="2" emblem="staff" frame="silver" model="herder">
    <translation language="zh_CN" name="牧人"/>
    <knows skill="braced"/>
  </card>
  <card id="sheepdog" name="Sheepdog" hp="4" attack="2" speed="6" cost="1" frame="silver" model="sheepdog">
    <translation language="zh_CN" name="牧羊犬"/>
    <knows skill="harry"/>
  </card>
  <card id="firepot" name="Firepot" cost="2" emblem="flame" frame="gold" art="art/firepot.svg" casts="firepot">
    <translation language="zh_CN" name="火罐"/>
  </card>
  <card id="broth" name="Hot broth" cost="1" emblem="cross" frame="gold" art="art/broth.svg" casts="broth">
    <translation language="zh_CN" name="热汤"/>
  </card>
  <card id="second-wind" name="Second wind" cost="2" emblem="wing" frame="gold" art="art/second-wind.svg" casts="second-wind">
    <translation language="zh_CN" name="重振"/>
  </card>
  <card id="flash" name="Flash" cost="1" emblem="bolt" frame="gold" art="art/flash.svg" casts="flash">
    <translation language="zh_CN" name="闪光"/>
  </card>
  <!-- The snuffers. -->
  <card id="snuffer" name="Snuffer" hp="5" attack="2" speed="3" emblem="dagger" model="snuffer">
    <translation language="zh_CN" name="灭灯人"/>
  </card>
  <card id="arbalest" name="Arbalest" hp="4" attack="2" speed="3" range="3" min-range="2" emblem="bow" model="arbalest">
    <translation language="zh_CN" name="弩手"/>
  </card>
  <card id="ironhood" name="Ironhood" hp="6" attack="3" speed="3" emblem="shield" frame="silver" model="ironhood">
    <translation language="zh_CN" name="铁盔兵"/>
    <knows skill="armour"/>
  </card>
  <card id="douse" name="Captain Douse" hp="12" attack="4" speed="3" emblem="axe" frame="gold" model="douse">
    <translation language="zh_CN" name="道斯队长"/>
    <knows skill="armour"/>
  </card>
  <!-- The moths. -->
  <card id="moth" name="Moth" hp="3" attack="2" speed="4" model="moth">
    <translation language="zh_CN" name="飞蛾"/>
    <knows skill="flying"/>
  </card>
  <card id="hawkmoth" name="Hawkmoth" hp="6" attack="3" speed="4" frame="silver" model="hawkmoth">
    <translation language="zh_CN" name="天蛾"/>
    <knows skill="flying"/>
    <knows skill="dust"/>
  </card>
  <card id="mother" name="Moth Mother" hp="22" attack="4" speed="3" range="2" frame="gold" model="moth-mother">
    <translation language="zh_CN" name="蛾母"/>
    <knows skill="flying"/>
    <knows skill="gust"/>
  </card>
</library>
