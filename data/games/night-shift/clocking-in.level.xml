<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates" title="Clocking In" par="9">
  <include href="warehouse.library.xml"/>
  <board grid="square">
    <legend symbol="." terrain="floor"/>
    <legend symbol="#" terrain="wall"/>
    <row>#######</row>
    <row>#.....#</row>
    <row>##..###</row>
    <row>_#...#_</row>
    <row>_#...#_</row>
    <row>_#####_</row>
  </board>
  <pusher at="1,1"/>
  <crate at="3,1"/>
  <crate at="3,3"/>
  <goal at="5,1"/>
  <goal at="4,4"/>
  <event id="welcome" on="start">
    <say name="Foreman" art="foreman.svg" text="You must be the new hand. Walk into a crate to push it, and leave one on every mark."/>
    <say name="Foreman" art="foreman.svg" text="You cannot pull, so look before you shove. Backspace takes a step back."/>
  </event>
  <solution>rRRldDldR</solution>
</level>
