<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="tactics" title="First blood" par="4">
  <terrain id="grass" name="Grass" cost="2"/>
  <terrain id="dirt" name="Dirt" cost="3"/>
  <terrain id="snow" name="Snow" cost="4"/>
  <terrain id="sand" name="Sand" cost="3"/>
  <terrain id="road" name="Road" cost="2" pattern="floor"/>
  <terrain id="bridge" name="Bridge" cost="2" pattern="planks"/>
  <terrain id="water" name="Water" passable="false"/>
  <terrain id="rock" name="Rock" passable="false"/>
  <terrain id="wall" name="Wall" passable="false"/>
  <terrain id="trees" name="Trees" passable="false"/>
  <card id="copper" name="Copper" hp="4" attack="3" speed="10" range="2" cost="2"/>
  <card id="silver" name="Silver" hp="4" attack="3" speed="15" range="3" cost="3"/>
  <card id="guard" name="Guard" hp="7" attack="2" speed="6" range="1" cost="2" emblem="shield"/>
  <card id="captain" name="Captain" hp="8" attack="4" speed="8" range="1" cost="4" emblem="crown" frame="gold"/>
  <board grid="square">
    <legend symbol="." terrain="grass"/>
    <legend symbol="," terrain="dirt"/>
    <legend symbol="*" terrain="snow"/>
    <legend symbol=":" terrain="sand"/>
    <legend symbol="+" terrain="road"/>
    <legend symbol="=" terrain="bridge"/>
    <legend symbol="~" terrain="water"/>
    <legend symbol="#" terrain="rock"/>
    <legend symbol="W" terrain="wall"/>
    <legend symbol="T" terrain="trees"/>
    <row>T..#..T</row>
    <row>..,,,..</row>
    <row>.~~,...</row>
    <row>.~~..#.</row>
    <row>_....T_</row>
  </board>
  <side id="blue" name="Blue" control="human"/>
  <side id="red" name="Red" control="computer"/>
  <unit at="0,1" card="silver" side="blue"/>
  <unit at="1,4" card="captain" side="blue"/>
  <unit at="6,1" card="copper" side="red"/>
  <unit at="5,2" card="guard" side="red"/>
  <crate at="3,2"/>
  <!-- Silver shoots from beyond Copper's range; the captain goes round the pond for the guard. -->
  <solution>
    move 0,1 3,1
    attack 3,1 6,1
    move 1,4 3,4
    end
    end
    attack 3,1 6,1
    move 3,4 4,2
    attack 4,2 5,2
    end
    end
    attack 3,1 5,2
  </solution>
  <solution against="normal">
    move 0,1 4,2
    attack 4,2 6,1
    end
    attack 5,2 4,2
    move 6,1 4,1
    attack 4,1 4,2
    end
    move 1,4 4,3
    end
    move 5,2 5,1
    move 4,1 6,3
    attack 6,3 4,3
    end
    move 4,3 5,2
    attack 5,2 5,1
    end
    attack 6,3 5,2
    end
    move 5,2 6,2
    attack 6,2 6,3
  </solution>
</level>
