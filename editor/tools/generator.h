/* Ground made from a seed. It uses only integers, so a recipe gives the same board everywhere. */
#pragma once

#include "tools/symmetry.h"
#include "tools/terrain-mix.h"

typedef struct {
    guint32 seed;
    GArray *mix;
    int grain;     /* about how many cells across a region is; with 1, each cell is drawn alone */
    bool connects; /* Ways are opened until all passable ground is joined. */
    QpSymmetry symmetry;
    bool keeps_border; /* the cells at the edge of the ground, such as the wall of a room */
} QpGeneratorOptions;

/*
 * Repaints some QpCell, or all if that is NULL. Holes stay, and pieces and goals get ground that
 * they can stand on. The error is a sentence for the designer.
 */
bool qp_generate_terrain(QpLevel *level, const GArray *cells, QpGeneratorOptions options,
                         GError **error);
