<?xml version="1.0" encoding="UTF-8"?>
<game format="1" id="samples" title="Samples">
  <translation language="zh_CN" title="示例"/>
  <level id="river-gate" href="river-gate.level.xml"/>
  <level id="frost-hollow" href="frost-hollow.level.xml"/>
  <level id="toll-gate" href="toll-gate.level.xml" briefing="Fever has come to the town beyond the pass, and your cleric carries the cure. Between you and the town stands one gate, and a baron who has lately taken to charging for it.">
    <translation language="zh_CN" briefing="山口那边的镇子闹起了热病，解药就在你的牧师身上。你和镇子之间隔着一道关隘，还有一位最近开始收过路费的男爵。"/>
  </level>
  <level id="witch-marsh" href="witch-marsh.level.xml" briefing="Past the gate the road sinks into the marsh. Whoever joined you on the way may come along.">
    <translation language="zh_CN" briefing="过了关隘，道路没入沼泽。路上加入你的人可以同行。"/>
  </level>
  <level id="first-blood" href="first-blood.level.xml"/>
  <level id="loading-bay" href="loading-bay.level.xml"/>
  <level id="bee-cellar" href="bee-cellar.level.xml"/>
  <level id="honeycomb" href="honeycomb.level.xml"/>
  <level id="ten-by-ten" href="ten-by-ten.level.xml"/>
  <level id="keystone" href="keystone.level.xml"/>
  <level id="classic-reversi" href="classic-reversi.level.xml"/>
  <level id="first-duel" href="first-duel.level.xml"/>
  <level id="coven" href="coven.level.xml"/>
  <level id="goat-ledge" href="goat-ledge.level.xml" briefing="A guard holds the only road up, with two archers behind him. Your captain must take that road, but your climbers can go by the ledge.">
    <translation language="zh_CN" briefing="一名卫兵把守着唯一的上山路，身后还有两名弓手。你的队长只能走这条路，攀崖者却可以从岩架上去。"/>
  </level>
</game>
