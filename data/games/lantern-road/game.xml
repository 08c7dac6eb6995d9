<?xml version="1.0" encoding="UTF-8"?>
<!-- The Chinese in this game is machine-translated. -->
<game format="1" id="lantern-road" title="The Lantern Road" author="Qipan" cover="art/cover.svg" in-order="true" ending="They come over the pass all night: forty families, nine hundred sheep, and one grandmother carried in a cheese tub. Below them the lamps run down the mountain, unbroken, to a cottage door. In spring Ansel hangs up his pole, and spends the year mending what his snuffers broke. Gorse goes back to his lane, and Pim to her ducks. Every evening Nettle walks the road with a flame, and when a small moth comes to the glass, she lets it stay." credits="The Lantern Road is a sample game for Qipan. Its story, battles and pictures were made for the project. Open it in the editor to see how each battle works, and make the next one yours.">
  <translation language="zh_CN" title="灯火之路" ending="他们整夜都在翻越山口：四十户人家，九百只羊，还有一位坐在奶酪桶里被抬过来的老奶奶。脚下的灯一盏接一盏，顺着山势，一直亮到一间小屋的门前。开春后，安塞尔挂起灯杆，花了一整年修补他的灭灯人弄坏的东西。金雀回到他的小巷，皮姆回去找她的鸭子。每天傍晚，荨麻都捧着火走过这条路；若有小飞蛾落在灯罩上，她就由它待着。" credits="《灯火之路》是 Qipan 的示例游戏，故事、战斗和图画都是为本项目制作的。在编辑器里打开它，看看每场战斗是怎么做的，下一场就由你来做。"/>
  <theme preset="night" panel="#141a33" accent="#ffc15e"/>
  <level id="last-lamp" href="1-last-lamp.level.xml" briefing="Every autumn the herders come down from the high pastures, and the lamps of the Lantern Road show them the way. This autumn the lamps are going out, one each night, from the summit downward. Old Ansel the lamplighter went up to see why, and has not come back. Tonight only the lamp at his own door still burns, and his apprentice Nettle hears boots in the lane.">
    <translation language="zh_CN" briefing="每年秋天，牧民从高山牧场下来，靠灯火之路上的灯认路。今年秋天，灯却从山顶开始，一夜一盏地灭了。点灯人老安塞尔上山查看，至今未归。今夜只剩他自家门前的灯还亮着，他的学徒荨麻听见巷子里响起了靴声。"/>
  </level>
  <level id="heron-fen" href="2-heron-fen.level.xml" briefing="The road crosses the fen on rotten boards, and the second lamp stands on the far bank. A poacher named Pim is waiting at the edge of the reeds. The snuffers have scared off every duck for miles, and she is ready to take it personally.">
    <translation language="zh_CN" briefing="山路踩着朽烂的木板穿过沼泽，第二盏灯立在对岸。一个叫皮姆的偷猎者等在芦苇边。灭灯人把方圆几里的鸭子全吓跑了，这笔账她记下了。"/>
  </level>
  <level id="bell-bridge" href="3-bell-bridge.level.xml" briefing="Captain Douse holds both bridges over the Withy, with men in iron hoods and a bank full of sharpened stakes. Plain blows will hardly dent them. On the walk up, the company has been comparing tricks.">
    <translation language="zh_CN" briefing="道斯队长把守着柳河上的两座桥，手下个个头戴铁盔，河岸上插满尖桩。寻常的攻击几乎伤不了他们。上山的路上，大家一直在交流各自的绝活。"/>
  </level>
  <level id="wick-market" href="4-wick-market.level.xml" briefing="The town of Wick cheers when Nettle lights the market lamp. An hour later the stars begin to go out, in patches, and the patches have wings. Moths as big as dogs are pouring off the mountain toward the only light for miles. The townsfolk will fight, if someone tells them where to stand.">
    <translation language="zh_CN" briefing="荨麻点亮集市的灯，灯芯镇一片欢腾。一个钟头后，星星开始一片一片地熄灭，而那一片片黑影长着翅膀。狗一样大的飞蛾从山上涌下，扑向方圆几里唯一的光。镇民愿意战斗，只要有人告诉他们该站在哪里。"/>
  </level>
  <level id="oil-cellar" href="5-oil-cellar.level.xml" briefing="The upper lamps are dry, and all the oil on the mountain is locked in the lamplighters’ cellar. The snuffers got in without breaking the lock. Two crates must go up on the hoists before the guard is changed.">
    <translation language="zh_CN" briefing="高处的灯都没油了，全山的油都锁在点灯人的地窖里。灭灯人没撬锁就进去了。必须赶在换岗之前，把两个箱子送上吊台。"/>
  </level>
  <level id="three-sisters" href="6-three-sisters.level.xml" briefing="The first snow has come early, and the leading herders are already lost in it. Three lamps, called the Sisters, mark the safe way round the tarn. Anyone in the company can light one with a taper. From here on you choose your own deck, from the cards at hand and those you have won.">
    <translation language="zh_CN" briefing="初雪来得早，走在前头的牧民已经迷了路。三盏被称作“姐妹”的灯，标出绕过山湖的安全路线。队伍里任何人都能用引火点亮它们。从这里起，你可以用现有的和赢得的卡牌自己组牌。"/>
  </level>
  <level id="snuffers-gate" href="7-snuffers-gate.level.xml" briefing="Ansel has shut himself in the last waystation, with the summit key and what remains of his snuffers. The gate works by a counterweight, and the weight has been taken off. Nettle has spent the whole climb deciding what to say to him.">
    <translation language="zh_CN" briefing="安塞尔带着山顶的钥匙和剩下的灭灯人，把自己关在最后一座驿站里。闸门靠配重升降，而配重已被卸掉。荨麻一路上都在想，见了他该说什么。"/>
  </level>
  <level id="great-lantern" href="8-great-lantern.level.xml" briefing="The Moth Mother has folded her wings on the summit, and wrapped herself in a dark that no blade can cut. One crate of oil is left, and the Great Lantern is a few steps away. Beyond the pass, a long line of people stands in the snow, watching for a light.">
    <translation language="zh_CN" briefing="蛾母在山顶收起双翼，把自己裹进刀剑不入的黑暗里。油只剩一箱，大灯就在几步之外。山口那边，长长的队伍站在雪中，等着一道光。"/>
  </level>
</game>
