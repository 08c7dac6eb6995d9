/* Pieces of XML that many tests pass to scenario_xml(). */
#pragma once

#define HERO "<unit at='0,0' card='knight' side='a' id='hero'/>"
#define FOE(at) "<unit at='" at "' card='dummy' side='b' id='foe'/>"

/* A crate beside the hero. Pushing it onto its goal opens the cell 2,1. */
#define GATE                                                                           \
    "<crate at='1,0'/><goal at='2,0'/><zone id='gate' cells='2,1'/><event id='plate' " \
    "on='goal'><set-terrain zone='gate' terrain='grass'/></event>"
