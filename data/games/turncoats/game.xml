<?xml version="1.0" encoding="UTF-8"?>
<game format="1" id="turncoats" title="Turncoats" author="Qipan" cover="cover.svg" ending="The gates stand open and the crown is back on its cushion. Everyone you meet assures you that they were with you from the start. You thank them all, and take a seat in the corner.">
  <level id="the-old-game" href="the-old-game.level.xml" briefing="Every officer in the city learns on this board. Close a run of white discs between two of yours and it changes sides. Whoever has more discs at the end wins."/>
  <level id="the-drill-yard" href="the-drill-yard.level.xml" briefing="The Regent has shut the palace gates and kept the crown. You have a small company and one advantage: nobody in this city stays loyal for long. Whoever you beat will join you."/>
  <level id="the-ferry" href="the-ferry.level.xml" briefing="The bridges are guarded, so it will have to be the ferry. From now on you may choose your deck, and put those you have beaten in it."/>
  <level id="the-nettle-garden" href="the-nettle-garden.level.xml" briefing="The landing stage belongs to a garden where nobody picks the flowers twice."/>
  <level id="the-powder-tower" href="the-powder-tower.level.xml" briefing="The only way up to the palace wall is through the tower where the powder is kept."/>
  <level id="the-long-gallery" href="the-long-gallery.level.xml" briefing="Inside the palace, an envoy is waiting with a smile and a heavy purse. In this room every flip after the first adds a quarter to the attack."/>
  <level id="the-throne-room" href="the-throne-room.level.xml" briefing="One door is left. Bring your best turncoats: the company that you started with will find this hard."/>
</game>
