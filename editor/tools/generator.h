/*
 * Generates terrain from a seed. It uses only integers, so the same options give the same board
 * everywhere.
 */
#pragma once

#include "tools/symmetry.h"
#include "tools/terrain-mix.h"

typedef struct {
    guint32 seed;
    GArray *mix;
    int grain;     /* about how many cells wide a region is; with 1, each cell is chosen alone */
    bool connects; /* Paths are dug until all passable terrain is connected. */
    QpSymmetry symmetry;
    bool keeps_border; /* Keeps the cells at the edge of the board, such as the wall of a room. */
} QpGeneratorOptions;

/*
 * Repaints the QpCell in `cells`, or the whole board if that is NULL. Holes stay, and pieces and
 * goals get passable terrain. The error is a sentence for the designer.
 */
bool qp_generate_terrain(QpLevel *level, const GArray *cells, QpGeneratorOptions options,
                         GError **error);
