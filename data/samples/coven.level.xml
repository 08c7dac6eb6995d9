<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="reversi" title="Coven">
  <include href="../duel.library.xml"/>
  <board grid="hex">
    <legend symbol="." terrain="felt"/>
    <legend symbol="#" terrain="pillar"/>
    <row>__.....__</row>
    <row>_......__</row>
    <row>_......._</row>
    <row>........_</row>
    <row>.........</row>
    <row>........_</row>
    <row>_......._</row>
    <row>_......__</row>
    <row>__.....__</row>
  </board>
  <side id="orange" name="Orange" hp="120" deck="coven" hand="3"/>
  <side id="blue" name="Blue" control="computer" hp="120" deck="coven" hand="3"/>
  <disc at="5,4" side="orange"/>
  <disc at="4,5" side="blue"/>
  <disc at="3,5" side="orange"/>
  <disc at="3,4" side="blue"/>
  <disc at="3,3" side="orange"/>
  <disc at="4,3" side="blue"/>
</level>
