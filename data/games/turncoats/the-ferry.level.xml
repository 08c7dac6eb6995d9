<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="reversi" title="The Ferry" par="43">
  <translation language="zh_CN" title="渡船"/>
  <include href="court.library.xml"/>
  <theme sky="#231c44" horizon="#8a4462" surround="sea" border="shore" sunlight="#f4cdb8" fog="35" weather="clear"/>
  <board grid="hex">
    <legend symbol="." terrain="deck"/>
    <row>__....__</row>
    <row>_.....__</row>
    <row>_......_</row>
    <row>......._</row>
    <row>_......_</row>
    <row>_.....__</row>
    <row>__....__</row>
  </board>
  <side id="company" name="Company" colour="#3f7fe0" hp="90" deck="company" choose="9">
    <translation language="zh_CN" name="同伴"/>
  </side>
  <side id="sedge" name="Sedge" control="computer" colour="#d8483f" hp="68" deck="crew">
    <translation language="zh_CN" name="莎草"/>
  </side>
  <disc at="3,2" side="company"/>
  <disc at="4,2" side="sedge"/>
  <disc at="2,3" side="sedge"/>
  <disc at="4,3" side="company"/>
  <disc at="3,4" side="company"/>
  <disc at="4,4" side="sedge"/>
  <event id="challenge" on="start">
    <say card="sedge" name="Sedge the Ferrywoman" text="No free crossings. Whenever a disc with my face on it closes a run, I gain 6 health as the fare.">
      <translation language="zh_CN" name="船娘莎草" text="没有白坐的船。每当印着我头像的棋子夹住一串，我就收 6 点生命当船资。"/>
    </say>
  </event>
  <event id="surrender" on="win">
    <say card="sedge" name="Sedge the Ferrywoman" text="Put your purse away. I was going that way myself.">
      <translation language="zh_CN" name="船娘莎草" text="钱袋收起来吧，我本来就要往那边去。"/>
    </say>
  </event>
  <award card="sedge"/>
  <solution against="normal">
    place 3,1 pikeman
    place 4,0 recruit
    place 2,2 recruit
    place 5,4 pikeman
    place 5,2 recruit
    place 5,1 pikeman
    place 5,5 pikeman
    place 1,2 recruit
    place 3,5 pikeman
    place 3,6 sedge
    place 3,0 surgeon
    place 2,0 ensign
    place 1,1 ensign
    place 6,4 sedge
    place 0,3 recruit
  </solution>
</level>
