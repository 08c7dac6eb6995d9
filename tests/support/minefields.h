/* Tactics levels with terrain that acts on the units that enter it. */
#pragma once

#include "model/level.h"

/* A scout has 8 HP and speed 2. */
#define SCOUT(attributes) "<unit at='0,0' card='scout' side='a' " attributes "/>"
#define TARGET "<unit at='4,2' card='post' side='b'/>"

/*
 * Returns a level in which entering "^" has the effects in `effect`, and entering "!" deals 5
 * damage.
 * "," costs 2 and "#" is a rock. `rows` are separated by spaces, and `body` is XML.
 */
QpLevel *minefield(const char *effect, const char *grid, const char *rows, const char *body);

/* Returns a random 5×5 minefield, on hexes for an odd seed. The cells 0,0 and 4,2 are plain. */
QpLevel *random_minefield(guint32 seed, const char *body);
