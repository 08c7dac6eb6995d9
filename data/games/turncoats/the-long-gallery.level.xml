<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="reversi" title="The Long Gallery" flip-bonus="25" par="19">
  <translation language="zh_CN" title="长廊"/>
  <include href="court.library.xml"/>
  <theme sky="#1a1230" horizon="#4c2c62" weather="dust"/>
  <board grid="square">
    <legend symbol="." terrain="tiles"/>
    <row>...__...</row>
    <row>........</row>
    <row>_......_</row>
    <row>_......_</row>
    <row>........</row>
    <row>...__...</row>
  </board>
  <side id="company" name="Company" colour="#3f7fe0" hp="120" deck="company" choose="9">
    <translation language="zh_CN" name="同伴"/>
  </side>
  <side id="sorrel" name="Sorrel" control="computer" colour="#d8483f" hp="115" deck="embassy">
    <translation language="zh_CN" name="酸模"/>
  </side>
  <disc at="3,2" side="sorrel"/>
  <disc at="4,2" side="company"/>
  <disc at="3,3" side="company"/>
  <disc at="4,3" side="sorrel"/>
  <event id="challenge" on="start">
    <say card="sorrel" name="Envoy Sorrel" text="Why surround a soldier when one can simply pay him? A bribe turns any disc at all. Yes, even in a corner.">
      <translation language="zh_CN" name="酸模使节" text="能花钱买通的士兵，何必去包围？贿赂能翻转任何一枚棋子。对，角上的也行。"/>
    </say>
  </event>
  <event id="surrender" on="win">
    <say card="sorrel" name="Envoy Sorrel" text="I have always been on your side. I can show you the papers.">
      <translation language="zh_CN" name="酸模使节" text="我一直是站在您这边的，有文书为证。"/>
    </say>
  </event>
  <award card="sorrel"/>
  <award card="bribe"/>
  <solution against="normal">
    place 2,2 ensign
    place 4,1 pikeman
    place 5,2 pikeman
    place 6,3 pikeman
    place 5,0 recruit
    place 1,2 recruit
    place 5,1 pikeman
    place 2,3 recruit
    place 5,3 pikeman
    place 6,1 recruit
    place 7,4 surgeon
    place 3,1 sorrel
    place 2,0 ensign
    cast 2,0 bribe
    place 6,4 sorrel
    place 1,4 recruit
    place 2,4 sorrel
    place 3,4 pikeman
    place 0,5 sorrel
    place 0,1 pikeman
    place 2,5 recruit
    place 5,4 recruit
  </solution>
</level>
