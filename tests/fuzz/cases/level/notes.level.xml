<?xml version="1.0"?>
<!-- before --><level xmlns:x="urn:x" x:a="1" format="1" rules="crates"><terrain id="f"/><x:y>z</x:y>
<board grid="hex"><legend symbol="." terrain="f"/><row>..<!-- in -->..</row></board>
<pusher at="0,0"/><crate at="1, 0"/><goal at="3,0"/><solution><![CDATA[2(r) # go]]></solution></level>
