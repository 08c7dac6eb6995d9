<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="reversi" title="The Drill Yard" par="26">
  <translation language="zh_CN" title="校场"/>
  <include href="court.library.xml"/>
  <theme sky="#35203c" horizon="#a85a50" border="camp" sunlight="#ffd0a0" sun-height="40" weather="dust"/>
  <board grid="square">
    <legend symbol="." terrain="yard"/>
    <row>......</row>
    <row>......</row>
    <row>......</row>
    <row>......</row>
    <row>......</row>
    <row>......</row>
  </board>
  <side id="company" name="Company" colour="#3f7fe0" hp="80" deck="company">
    <translation language="zh_CN" name="同伴"/>
  </side>
  <side id="burdock" name="Burdock" control="computer" colour="#d8483f" hp="68" deck="watch">
    <translation language="zh_CN" name="牛蒡"/>
  </side>
  <disc at="2,2" side="burdock"/>
  <disc at="3,2" side="company"/>
  <disc at="2,3" side="company"/>
  <disc at="3,3" side="burdock"/>
  <event id="challenge" on="start">
    <say card="burdock" name="Sergeant Burdock" text="Each disc you place strikes with the attack on its card. Take all my health and the yard is yours.">
      <translation language="zh_CN" name="牛蒡军士" text="你每落一子，都会按卡牌上的攻击力出手。打光我的生命，校场就归你。"/>
    </say>
    <say card="burdock" name="Sergeant Burdock" text="Trap my discs against a soldier you placed earlier, and that soldier adds its combo.">
      <translation language="zh_CN" name="牛蒡军士" text="用先前落下的士兵夹住我的棋子，那名士兵就会追加连击。"/>
    </say>
  </event>
  <event id="surrender" on="win">
    <say card="burdock" name="Sergeant Burdock" text="Well. I never liked this coat. Where are we marching?">
      <translation language="zh_CN" name="牛蒡军士" text="也罢，这身军装我早就不喜欢了。咱们往哪儿开拔？"/>
    </say>
  </event>
  <award card="burdock"/>
  <solution against="normal">
    place 2,1 recruit
    place 1,3 pikeman
    place 1,4 pikeman
    place 1,1 recruit
    place 1,2 recruit
    place 3,1 recruit
    place 3,0 ensign
    place 0,4 burdock
    place 0,1 pikeman
    place 2,4 recruit
    place 3,4 surgeon
  </solution>
</level>
