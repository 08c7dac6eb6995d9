<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="reversi" title="The Throne Room" par="8">
  <translation language="zh_CN" title="王座厅"/>
  <include href="court.library.xml"/>
  <theme horizon="#781e34" sunlight="#ffe0a8" lamps="100"/>
  <board grid="square">
    <legend symbol="." terrain="marble"/>
    <row>__....__</row>
    <row>_......_</row>
    <row>........</row>
    <row>........</row>
    <row>........</row>
    <row>........</row>
    <row>_......_</row>
    <row>__....__</row>
  </board>
  <side id="company" name="Company" colour="#3f7fe0" hp="140" deck="company" choose="9">
    <translation language="zh_CN" name="同伴"/>
  </side>
  <side id="hemlock" name="Hemlock" control="computer" colour="#d8483f" hp="140" deck="palace">
    <translation language="zh_CN" name="毒芹"/>
  </side>
  <disc at="3,3" side="hemlock"/>
  <disc at="4,3" side="company"/>
  <disc at="3,4" side="company"/>
  <disc at="4,4" side="hemlock"/>
  <event id="challenge" on="start">
    <say card="hemlock" name="Regent Hemlock" text="My sergeant, my gunner, even my envoy. No matter.">
      <translation language="zh_CN" name="摄政王毒芹" text="我的军士，我的炮手，连我的使节也……无妨。"/>
    </say>
    <say card="hemlock" name="Regent Hemlock" text="Every disc that bears my face collects a tithe: 2 health, every turn.">
      <translation language="zh_CN" name="摄政王毒芹" text="每一枚印着我头像的棋子都要收税：每回合 2 点生命。"/>
    </say>
  </event>
  <event id="surrender" on="win">
    <say card="hemlock" name="Regent Hemlock" text="Guards! Guards? Oh. I see that they have changed their coats.">
      <translation language="zh_CN" name="摄政王毒芹" text="卫兵！卫兵？哦，原来他们也换了军装。"/>
    </say>
  </event>
  <solution against="normal">
    place 2,3 recruit
    place 4,2 pikeman
    place 5,1 pikeman
    place 4,1 recruit
    place 5,3 recruit
    place 6,2 pikeman
    place 4,5 recruit
    place 6,1 pikeman
    place 4,0 ensign
    place 2,4 recruit
    place 2,5 pikeman
    place 3,5 hemlock
    place 4,6 surgeon
    place 5,6 hemlock
    place 6,6 pikeman
    place 5,2 pikeman
    place 6,3 recruit
    place 5,4 pikeman
    place 3,6 pikeman
    place 4,7 hemlock
    place 5,7 ensign
    place 2,7 ensign
    place 5,0 ensign
    place 6,5 ensign
    place 3,7 recruit
    place 3,2 hemlock
    place 5,5 pikeman
  </solution>
</level>
