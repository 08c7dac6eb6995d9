<?xml version="1.0" encoding="UTF-8"?>
<!-- The Chinese in this game is machine-translated. -->
<game format="1" id="turncoats" title="Turncoats" author="Qipan" cover="cover.svg" in-order="true" ending="The gates stand open and the crown is back on its cushion. Everyone you meet assures you that they were with you from the start. You thank them all, and take a seat in the corner.">
  <translation language="zh_CN" title="倒戈者" ending="宫门大开，王冠回到了软垫上。你遇到的每个人都信誓旦旦，说自己从一开始就站在你这边。你一一道谢，然后挑了个角落坐下。"/>
  <theme preset="court" border="hall" panel="#251426" accent="#e8bc5a"/>
  <level id="the-old-game" href="the-old-game.level.xml" briefing="Every officer in the city learns on this board. Close a run of white discs between two of yours and it changes sides. Whoever has more discs at the end wins.">
    <translation language="zh_CN" briefing="城里的军官都是在这块棋盘上学出来的。用你的两枚棋子夹住一串白子，它们就会倒戈。终局时棋子多的一方获胜。"/>
  </level>
  <level id="the-drill-yard" href="the-drill-yard.level.xml" briefing="The Regent has shut the palace gates and kept the crown. You have a small company and one advantage: nobody in this city stays loyal for long. Whoever you beat will join you.">
    <translation language="zh_CN" briefing="摄政王关上宫门，霸占了王冠。你只有一小队人马和一个优势：这座城里没有谁的忠心能长久。你打败谁，谁就会加入你。"/>
  </level>
  <level id="the-ferry" href="the-ferry.level.xml" briefing="The bridges are guarded, so it will have to be the ferry. From now on you may choose your deck, and put those you have beaten in it.">
    <translation language="zh_CN" briefing="桥上都有守卫，只能坐渡船了。从现在起你可以自己组牌，把手下败将也编进去。"/>
  </level>
  <level id="the-nettle-garden" href="the-nettle-garden.level.xml" briefing="The landing stage belongs to a garden where nobody picks the flowers twice.">
    <translation language="zh_CN" briefing="码头连着一座花园，那里的花没有人会摘第二次。"/>
  </level>
  <level id="the-powder-tower" href="the-powder-tower.level.xml" briefing="The only way up to the palace wall is through the tower where the powder is kept.">
    <translation language="zh_CN" briefing="要登上宫墙，只能穿过存放火药的塔楼。"/>
  </level>
  <level id="the-long-gallery" href="the-long-gallery.level.xml" briefing="Inside the palace, an envoy is waiting with a smile and a heavy purse. In this room every flip after the first adds a quarter to the attack.">
    <translation language="zh_CN" briefing="王宫里，一位使节带着笑容和沉甸甸的钱袋等着你。在这个房间里，从第二枚起，每多翻一枚棋子，攻击就增加四分之一。"/>
  </level>
  <level id="the-throne-room" href="the-throne-room.level.xml" briefing="One door is left. Bring your best turncoats: the company that you started with will find this hard.">
    <translation language="zh_CN" briefing="只剩最后一道门了。带上你最得力的倒戈者：光靠起家的那队人马可不好打。"/>
  </level>
</game>
