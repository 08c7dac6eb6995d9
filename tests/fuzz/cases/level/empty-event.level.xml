<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="tactics" title="Every word">
  <terrain id="floor"/>
  <terrain id="fort" defence="1"/>
  <terrain id="wall" passable="false" blocks-sight="true"/>
  <skill id="lob" range="5" min-range="2" ignores-sight="true">
    <damage amount="0"/>
  </skill>
  <card id="hero" hp="9" attack="2" speed="3"/>
  <card id="bow" hp="3" attack="2" speed="2" range="3" min-range="2"/>
  <deck id="few">
    <entry ref="bow"/>
  </deck>
  <board grid="hex">
    <legend symbol="." terrain="floor"/>
    <legend symbol="F" terrain="fort"/>
    <legend symbol="#" terrain="wall"/>
    <row>...#..F</row>
    <row>...#...</row>
  </board>
  <side id="a" deck="few" hand="0" team="u" choose="2"/>
  <side id="b" control="computer"/>
  <side id="c" control="computer" team="t"/>
  <unit at="0,0" card="hero" side="a" id="hero"/>
  <unit at="5,0" card="bow" side="b" id="boss" stance="guard" post="keep"/>
  <unit at="0,1" card="bow" side="b" id="spy" stance="wait"/>
  <crate at="1,0"/>
  <goal at="2,0"/>
  <zone id="gate" cells="3,1"/>
  <zone id="keep" cells="5,0..6,1" hidden="true"/>
  <objective type="all" active="false" id="storm" name="Storm the )keep">
    <part type="reach" unit="hero" zone="gate" once="true"/>
    <part type="any" name="Finish it">
      <part type="defeat" unit="boss"/>
      <part type="survive" amount="20"/>
    </part>
    <part type="protect" unit="hero"/>
  </objective>
  <objective type="defeat" unit="hero" role="lose"/>
  <objective type="within" amount="4" role="bonus" id="fast"/>
  <event id="hello" name="Hello">
    <say unit="hero" text="One"/>
    <say card="bow" name="Two" emblem="eye" art="face.svg" text="Two&#10;lines"/>
    <convert joins="c" unit="spy"/>
    <set-stance stance="go" post="gate" side="c"/>
  </event>
  <event id="plate" on="goal">
    <set-terrain zone="gate" terrain="fort"/>
    <set-objective objective="storm"/>
    <grant skill="lob" turns="3" unit="hero"/>
    <refresh side="a"/>
  </event>
  <event id="through" on="zone" unit="hero" zone="gate">
    <modify stat="attack" amount="0"/>
    <draw side="a"/>
  </event>
  <event id="wave" on="round" amount="2" times="2" reload="2">
    <spawn card="bow" side="b" zone="keep" count="1" stance="hold"/>
  </event>
  <event id="hurt" on="action" unit="boss">
    <compare stat="hp" is="less" amount="3"/>
    <heal amount="1"/>
    <remove skill="lob" side="a"/>
  </event>
  <event id="fall" on="death" side="b" times="0">
 </event>
  <award card="bow" count="4" objective="fast"/>
  <solution>
    push 0,0 1,0
    use 1,0 lob 5,0
    end
    end
    end
    move 1,0 3,1
    end
    end
    end
    move 3,1 5,1
    attack 6,1 6,0
    end
    end
    end
    attack 5,1 6,0
  </solution>
</level>
