<?xml version="1.0" encoding="UTF-8"?>
<!-- The Chinese in this game is machine-translated. -->
<game format="1" id="honey-works" title="Honey Works" author="Qipan" cover="cover.svg" ending="The last jar is sealed and the Queen has no complaints, which has never happened before. The order book is closed for the winter. The endless comb is always open.">
  <translation language="zh_CN" title="蜜糖工坊" ending="最后一罐封好了，女王居然没有挑剔，这可是头一回。订单簿合上，等来年开春。无尽蜂巢随时为你敞开。"/>
  <theme preset="honey"/>
  <level id="the-endless-comb" href="the-endless-comb.level.xml" briefing="Fill a line in any of the three directions and it drains away. This comb never ends: play for a high score, and turn to the eight puzzles in the list of levels whenever you like.">
    <translation language="zh_CN" briefing="沿三个方向中的任意一个填满一行，蜜就会流走。这座蜂巢没有尽头：尽管去争高分，想换换口味，就到关卡列表里试试那八道谜题。"/>
  </level>
  <level id="first-taste" href="first-taste.level.xml" briefing="Eight orders are waiting. For each you get a few shapes and no more, and you may use them in any order.">
    <translation language="zh_CN" briefing="八份订单在等你。每份只给几个形状，不会再多，先用哪个由你决定。"/>
  </level>
  <level id="the-square-tin" href="the-square-tin.level.xml"/>
  <level id="the-skep" href="the-skep.level.xml"/>
  <level id="sweetheart" href="sweetheart.level.xml"/>
  <level id="the-queens-cell" href="the-queens-cell.level.xml"/>
  <level id="the-jar-lid" href="the-jar-lid.level.xml"/>
  <level id="egg-timer" href="egg-timer.level.xml"/>
  <level id="royal-jelly" href="royal-jelly.level.xml" briefing="The last order comes from the Queen herself: six shapes, and no old honey left in the comb.">
    <translation language="zh_CN" briefing="最后一份订单是女王亲自下的：六个形状，巢里不许剩下一点陈蜜。"/>
  </level>
</game>
