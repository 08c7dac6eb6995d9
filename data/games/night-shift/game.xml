<?xml version="1.0" encoding="UTF-8"?>
<game format="1" id="night-shift" title="Night Shift" author="Qipan" cover="cover.svg" ending="Six o’clock. Every crate is on its mark, and the lorries pull out one by one. The day shift arrives, looks round, and remarks that you seem to have had a quiet night.">
  <level id="clocking-in" href="clocking-in.level.xml" briefing="The day shift has gone home and left everything where it fell. The lorries come at six."/>
  <level id="broom-cupboard" href="broom-cupboard.level.xml"/>
  <level id="down-the-cellar" href="down-the-cellar.level.xml"/>
  <level id="bell-tower" href="bell-tower.level.xml"/>
  <level id="bottom-shelf" href="bottom-shelf.level.xml"/>
  <level id="three-in-a-huddle" href="three-in-a-huddle.level.xml"/>
  <level id="two-doors" href="two-doors.level.xml" briefing="Midnight. There are only two crates in the next room. The day shift has been stepping round them for a week."/>
  <level id="back-stairs" href="back-stairs.level.xml"/>
  <level id="bottle-rack" href="bottle-rack.level.xml"/>
  <level id="revolving-door" href="revolving-door.level.xml"/>
  <level id="the-long-way-round" href="the-long-way-round.level.xml"/>
  <level id="coal-hole" href="coal-hole.level.xml"/>
  <level id="through-the-hatch" href="through-the-hatch.level.xml" briefing="Three o’clock. The tea is cold and the rooms are getting tighter. A crate that is on its mark may still be in the way."/>
  <level id="under-the-counter" href="under-the-counter.level.xml"/>
  <level id="round-the-boiler" href="round-the-boiler.level.xml"/>
  <level id="last-in-first-out" href="last-in-first-out.level.xml"/>
  <level id="the-far-wall" href="the-far-wall.level.xml"/>
  <level id="tight-corner" href="tight-corner.level.xml" briefing="Five o’clock. The skylights are turning grey. Three rooms to go."/>
  <level id="five-of-diamonds" href="five-of-diamonds.level.xml"/>
  <level id="morning-star" href="morning-star.level.xml"/>
</game>
