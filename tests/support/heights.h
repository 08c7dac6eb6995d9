/* Sets and checks the heights of levels. Rows of digits are separated by spaces. */
#pragma once

#include "model/level.h"

/* Both change a level and return it. */
QpLevel *with_heights(QpLevel *level, const char *rows);

/* Gives about one cell in `rarity` a height from 1 to 4, and all others 0. */
QpLevel *with_random_heights(QpLevel *level, GRand *random, int rarity);

/* Gives each of a level's own cards a jump from 0 to 3, and returns the level. */
QpLevel *with_random_jumps(QpLevel *level, GRand *random);

void assert_heights(const QpLevel *level, const char *rows);
