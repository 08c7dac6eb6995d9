/* Makes a level of a Tiled map, for the editor and for `qipan convert` alike. */
#pragma once

#include "model/level.h"

/*
 * The level's paths are relative to `destination`, and its art is written beside that. The cards
 * and sides that its pieces name are defined. With no destination, no art is written. `rules` may
 * be NULL too. Returns NULL for a map that is refused.
 */
QpLevel *qp_import_map(const char *path, const char *destination, const char *rules,
                       QpProblems *problems);

/* Gives a battle that has no side the sides, cards and skills of a new one. */
void qp_import_furnish(QpLevel *level);
