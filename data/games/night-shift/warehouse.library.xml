<?xml version="1.0" encoding="UTF-8"?>
<library format="1" title="Warehouse">
  <terrain id="floor" name="Floor" pattern="plain" colour="#a3adbf"/>
  <terrain id="wall" name="Wall" passable="false" pattern="wall" colour="#4c5a82"/>
  <terrain id="flags" name="Cellar floor" pattern="plain" colour="#a9b0a8"/>
  <terrain id="vault" name="Cellar wall" passable="false" pattern="wall" colour="#47706f"/>
</library>
