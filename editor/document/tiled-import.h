/* Makes a level of a Tiled map, for the editor and for `qipan convert` alike. */
#pragma once

#include "formats/output.h"
#include "model/level.h"

/*
 * The level's paths are relative to `destination`, and its art is added to `output` as side files
 * beside that. The cards and sides that its pieces name are defined. With no destination there is
 * no art, and `output` may be NULL. So may `rules`. Returns NULL for a map that is refused.
 */
QpLevel *qp_import_tiled_map(const char *path, const char *destination, const char *rules,
                             QpOutput *output, QpProblems *problems);

/* Gives a battle that has no side the sides, cards and skills of a new one. */
void qp_import_add_default_sides(QpLevel *level);
