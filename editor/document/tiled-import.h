/* Makes a level of a Tiled map, for the editor and for `qipan convert` alike. */
#pragma once

#include "formats/output.h"
#include "model/level.h"

/*
 * Returns the map as a level, or NULL if it is refused. The level's paths are relative to
 * `destination`, and its art is added to `output` as side files beside that. The cards and sides
 * that its pieces name are defined. With no destination there is no art, and `output` may be NULL.
 * `rules` may be NULL too.
 */
QpLevel *qp_import_tiled_map(const char *path, const char *destination, const char *rules,
                             QpOutput *output, QpProblems *problems);

/* Gives a level with units but no side the sides, cards and skills of its game type's template. */
void qp_import_add_default_sides(QpLevel *level);
