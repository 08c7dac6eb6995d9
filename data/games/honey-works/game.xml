<?xml version="1.0" encoding="UTF-8"?>
<game format="1" id="honey-works" title="Honey Works" author="Qipan" cover="cover.svg" ending="The last jar is sealed and the Queen has no complaints, which has never happened before. The order book is closed for the winter. The endless comb is always open.">
  <level id="the-endless-comb" href="the-endless-comb.level.xml" briefing="Fill a line in any of the three directions and it drains away. This comb never ends: play for a high score, and turn to the eight puzzles in the list of levels whenever you like."/>
  <level id="first-taste" href="first-taste.level.xml" briefing="Eight orders are waiting. For each you get a few shapes and no more, and you may use them in any order."/>
  <level id="the-square-tin" href="the-square-tin.level.xml"/>
  <level id="the-skep" href="the-skep.level.xml"/>
  <level id="sweetheart" href="sweetheart.level.xml"/>
  <level id="the-queens-cell" href="the-queens-cell.level.xml"/>
  <level id="the-jar-lid" href="the-jar-lid.level.xml"/>
  <level id="egg-timer" href="egg-timer.level.xml"/>
  <level id="royal-jelly" href="royal-jelly.level.xml" briefing="The last order comes from the Queen herself: six shapes, and no old honey left in the comb."/>
</game>
