<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="reversi" title="The Powder Tower" par="37">
  <translation language="zh_CN" title="火药塔"/>
  <include href="court.library.xml"/>
  <theme sky="#1c0e10" horizon="#6e2c1c" border="stores" sunlight="#ffcc9c" music="march"/>
  <board grid="hex">
    <legend symbol="." terrain="flags"/>
    <legend symbol="#" terrain="pillar"/>
    <row>____.____</row>
    <row>___..____</row>
    <row>_......._</row>
    <row>_......__</row>
    <row>__..#..__</row>
    <row>_......__</row>
    <row>_......._</row>
    <row>___..____</row>
    <row>____.____</row>
  </board>
  <side id="company" name="Company" colour="#3f7fe0" hp="100" deck="company" choose="9">
    <translation language="zh_CN" name="同伴"/>
  </side>
  <side id="tansy" name="Tansy" control="computer" colour="#d8483f" hp="100" deck="gunners">
    <translation language="zh_CN" name="艾菊"/>
  </side>
  <disc at="3,3" side="company"/>
  <disc at="4,3" side="tansy"/>
  <disc at="3,4" side="tansy"/>
  <disc at="5,4" side="company"/>
  <disc at="3,5" side="company"/>
  <disc at="4,5" side="tansy"/>
  <event id="challenge" on="start">
    <say card="tansy" name="Gunner Tansy" text="Stand well back! Every turn, my sparks cost you 1 health for each disc of yours beside me.">
      <translation language="zh_CN" name="炮手艾菊" text="都站远点！每个回合，我身边每有一枚你的棋子，火星就烧掉你 1 点生命。"/>
    </say>
  </event>
  <event id="surrender" on="win">
    <say card="tansy" name="Gunner Tansy" text="Lovely bang. Can I come and see the next one?">
      <translation language="zh_CN" name="炮手艾菊" text="炸得真漂亮。下一场我能跟去看看吗？"/>
    </say>
  </event>
  <award card="tansy"/>
  <solution against="normal">
    place 4,2 pikeman
    place 4,1 recruit
    place 2,3 recruit
    place 5,5 pikeman
    place 5,3 recruit
    place 6,2 pikeman
    place 6,3 recruit
    place 2,5 pikeman
    place 4,6 pikeman
    place 3,7 tansy
    place 2,6 surgeon
    place 1,5 tansy
    place 3,1 pikeman
    place 1,3 tansy
    place 4,7 recruit
    place 6,6 ensign
    place 6,5 recruit
    place 2,2 ensign
  </solution>
</level>
