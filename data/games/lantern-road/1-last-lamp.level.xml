<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="tactics" title="The last lamp" author="Qipan" par="3">
  <include href="lantern-road.library.xml"/>
  <board grid="square">
    <legend symbol="." terrain="meadow"/>
    <legend symbol="=" terrain="road"/>
    <legend symbol="~" terrain="water"/>
    <legend symbol="T" terrain="pines"/>
    <legend symbol="H" terrain="house"/>
    <legend symbol="L" terrain="lit-lamp"/>
    <legend symbol="o" terrain="glow"/>
    <row>TTHH..TTT_</row>
    <row>T.==....TT</row>
    <row>H.Lo...==.</row>
    <row>H=oo====..</row>
    <row>...=..~~.T</row>
    <row>T..=.~~~..</row>
    <row>_T.=.~~TT_</row>
  </board>
  <side id="company" name="Company" control="human" colour="#2f74d0"/>
  <side id="snuffers" name="Snuffers" control="computer" colour="#c23f3a"/>
  <unit at="3,4" card="nettle" side="company" id="nettle"/>
  <unit at="3,2" card="gorse" side="company" id="gorse"/>
  <unit at="6,3" card="snuffer" side="snuffers" hp="3"/>
  <unit at="8,2" card="snuffer" side="snuffers"/>
  <unit at="9,3" card="snuffer" side="snuffers"/>
  <objective type="rout"/>
  <objective type="defeat" unit="nettle" role="lose"/>
  <objective type="within" amount="4" role="bonus" id="quick"/>
  <event id="boots-in-the-lane" name="Boots in the lane">
    <say card="snuffer" text="Stand aside, girl. Every lamp on this road goes out. Those are our orders."/>
    <say unit="gorse" text="Not while I am warden. Click me, Nettle: blue cells show where I can walk."/>
    <say unit="gorse" text="Click the nearest snuffer twice and I walk up and aim. One more click, and I strike."/>
    <say text="Each unit may move once, then act once. When both have had their go, press End Turn."/>
  </event>
  <event id="counters" name="Counters" on="round" amount="2">
    <say unit="gorse" text="Whoever survives a blow strikes back, if he can reach. Read the forecast before you confirm."/>
    <say unit="nettle" text="My lamp pole reaches two cells, and their knives only one. I soften them up, you finish them."/>
  </event>
  <event id="threat" name="Threat" on="round" amount="3">
    <say unit="gorse" text="Click an enemy to see how far he can get. End your turn outside the red, and he cannot touch you."/>
  </event>
  <event id="the-flame" name="The flame" on="win">
    <say unit="nettle" text="Orders, he said. Whose orders? The herders will be on the pass in a week, with no light."/>
    <say unit="nettle" text="I am taking this flame up the road, and I am lighting every lamp on the way."/>
    <say unit="gorse" text="Then you will want a warden. Bring the soup."/>
  </event>
  <event id="the-flame-goes-out" name="The flame goes out" on="loss">
    <say text="The light fails, and the road stays dark. Try another way."/>
  </event>
  <award card="broth" objective="quick"/>
  <solution against="normal">
    move 3,4 5,4
    attack 5,4 6,3
    move 3,2 5,3
    attack 5,3 6,3
    end
    move 8,2 9,2
    move 9,3 6,3
    end
    attack 5,3 6,3
    attack 5,4 6,3
    end
    move 9,2 6,2
    end
    move 5,3 7,2
    attack 7,2 6,2
    move 5,4 6,1
    attack 6,1 6,2
  </solution>
</level>
