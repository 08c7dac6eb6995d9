<?xml version="1.0" encoding="UTF-8"?>
<!-- The Chinese in this game is machine-translated. -->
<game format="1" id="night-shift" title="Night Shift" author="Qipan" cover="cover.svg" ending="Six o’clock. Every crate is on its mark, and the lorries pull out one by one. The day shift arrives, looks round, and remarks that you seem to have had a quiet night.">
  <translation language="zh_CN" title="夜班" ending="六点整。每个箱子都在自己的位置上，货车一辆接一辆开走。白班的人来了，四下看看，说你这一夜好像挺清闲。"/>
  <theme preset="cellar" border="stores"/>
  <level id="clocking-in" href="clocking-in.level.xml" briefing="The day shift has gone home and left everything where it fell. The lorries come at six.">
    <translation language="zh_CN" briefing="白班的人回家了，东西扔得到处都是。货车六点就到。"/>
  </level>
  <level id="broom-cupboard" href="broom-cupboard.level.xml"/>
  <level id="down-the-cellar" href="down-the-cellar.level.xml"/>
  <level id="bell-tower" href="bell-tower.level.xml"/>
  <level id="bottom-shelf" href="bottom-shelf.level.xml"/>
  <level id="three-in-a-huddle" href="three-in-a-huddle.level.xml"/>
  <level id="two-doors" href="two-doors.level.xml" briefing="Midnight. There are only two crates in the next room. The day shift has been stepping round them for a week.">
    <translation language="zh_CN" briefing="午夜。下一间只有两个箱子，白班的人已经绕着它们走了一个星期。"/>
  </level>
  <level id="back-stairs" href="back-stairs.level.xml"/>
  <level id="bottle-rack" href="bottle-rack.level.xml"/>
  <level id="revolving-door" href="revolving-door.level.xml"/>
  <level id="the-long-way-round" href="the-long-way-round.level.xml"/>
  <level id="coal-hole" href="coal-hole.level.xml"/>
  <level id="through-the-hatch" href="through-the-hatch.level.xml" briefing="Three o’clock. The tea is cold and the rooms are getting tighter. A crate that is on its mark may still be in the way.">
    <translation language="zh_CN" briefing="三点。茶凉了，房间越来越挤。已经到位的箱子也可能挡路。"/>
  </level>
  <level id="under-the-counter" href="under-the-counter.level.xml"/>
  <level id="round-the-boiler" href="round-the-boiler.level.xml"/>
  <level id="last-in-first-out" href="last-in-first-out.level.xml"/>
  <level id="the-far-wall" href="the-far-wall.level.xml"/>
  <level id="tight-corner" href="tight-corner.level.xml" briefing="Five o’clock. The skylights are turning grey. Three rooms to go.">
    <translation language="zh_CN" briefing="五点。天窗开始泛白。还剩三间。"/>
  </level>
  <level id="five-of-diamonds" href="five-of-diamonds.level.xml"/>
  <level id="morning-star" href="morning-star.level.xml"/>
</game>
