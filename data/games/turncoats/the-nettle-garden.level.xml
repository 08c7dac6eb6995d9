<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="reversi" title="The Nettle Garden" par="9">
  <translation language="zh_CN" title="荨麻园"/>
  <include href="court.library.xml"/>
  <theme sky="#14201e" horizon="#3e5440" border="garden" sunlight="#e4eec0" fog="25" weather="fireflies"/>
  <board grid="square">
    <legend symbol="." terrain="lawn"/>
    <legend symbol="~" terrain="water"/>
    <row>_......_</row>
    <row>.~....~.</row>
    <row>........</row>
    <row>........</row>
    <row>.~....~.</row>
    <row>_......_</row>
  </board>
  <side id="company" name="Company" colour="#3f7fe0" hp="100" deck="company" choose="9">
    <translation language="zh_CN" name="同伴"/>
  </side>
  <side id="nettle" name="Nettle" control="computer" colour="#d8483f" hp="86" deck="gardeners">
    <translation language="zh_CN" name="荨麻"/>
  </side>
  <disc at="3,2" side="nettle"/>
  <disc at="4,2" side="company"/>
  <disc at="3,3" side="company"/>
  <disc at="4,3" side="nettle"/>
  <event id="challenge" on="start">
    <say card="nettle" name="Madam Nettle" text="Do turn over anything you like, dear. But a disc with my face on it stings for 10 when you do.">
      <translation language="zh_CN" name="荨麻夫人" text="想翻什么就翻吧，亲爱的。不过印着我头像的棋子，翻一下可要蜇掉你 10 点。"/>
    </say>
  </event>
  <event id="surrender" on="win">
    <say card="nettle" name="Madam Nettle" text="One grows toward the light. Today that appears to be you.">
      <translation language="zh_CN" name="荨麻夫人" text="草木总是向着光长。今天的光，看来是你。"/>
    </say>
  </event>
  <award card="nettle"/>
  <solution against="normal">
    place 2,2 pikeman
    place 2,1 pikeman
    place 3,1 recruit
    place 4,1 recruit
    place 1,0 ensign
    place 2,3 surgeon
    place 4,0 recruit
    place 1,2 recruit
    place 4,4 pikeman
    place 5,2 nettle
    place 5,3 pikeman
    place 3,0 nettle
    place 1,3 surgeon
    place 2,4 nettle
    place 2,0 recruit
    place 0,4 pikeman
    place 2,5 pikeman
  </solution>
</level>
