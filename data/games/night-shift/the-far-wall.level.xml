<?xml version="1.0" encoding="UTF-8"?>
<level format="1" rules="crates" title="The Far Wall" par="100">
  <translation language="zh_CN" title="远处的墙"/>
  <include href="warehouse.library.xml"/>
  <board grid="hex">
    <legend symbol="." terrain="flags"/>
    <legend symbol="#" terrain="vault"/>
    <row>____##___</row>
    <row>_###.###_</row>
    <row>_#......#</row>
    <row>#..#...#_</row>
    <row>_#..#...#</row>
    <row>#.....##_</row>
    <row>_#.##.#__</row>
    <row>_##_##___</row>
  </board>
  <pusher at="4,1"/>
  <crate at="6,2"/>
  <crate at="5,3"/>
  <crate at="5,4"/>
  <crate at="4,5"/>
  <goal at="1,3"/>
  <goal at="2,4"/>
  <goal at="1,5"/>
  <goal at="2,6"/>
  <solution>
    dDrnLslulsddRNNrdLululsddrdNUnrdLuSdLLulsdNunnrDrSdLLUlsdNuunrSnrnDsdr
    nnLSSdLLLUnnrnDrSSdLLUSrrnuulS
  </solution>
</level>
