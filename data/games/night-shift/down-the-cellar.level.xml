<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates" title="Down the Cellar" par="16">
  <include href="warehouse.library.xml"/>
  <board grid="hex">
    <legend symbol="." terrain="flags"/>
    <legend symbol="#" terrain="vault"/>
    <row>_#####_</row>
    <row>#..#.#_</row>
    <row>_#.#..#</row>
    <row>#....#_</row>
    <row>_#..##_</row>
    <row>_###___</row>
  </board>
  <pusher at="1,1"/>
  <crate at="2,2"/>
  <crate at="3,3"/>
  <goal at="2,1"/>
  <goal at="2,3"/>
  <event id="hexes" on="start">
    <say name="Foreman" art="foreman.svg" text="The cellars are laid in hexes, so a crate can go six ways. Follow the compass, or drag a crate to where you want it."/>
  </event>
  <solution>DsdrUlNddNrnuSdL</solution>
</level>
