/*
 * A part of a board that is copied or kept as a stamp. It is a small level, with the definitions
 * that it needs and absolute paths to their art, so the clipboard and a file hold it as any other.
 */
#pragma once

#include "tools/symmetry.h"

/* `cells` are QpCell of the grid, row by row, and at least one. */
QpLevel *qp_fragment_copy(const QpLevel *level, const GArray *cells, bool with_terrain);

/*
 * Puts the patch's middle on a cell. Its holes, and the level's pieces that are not in its way,
 * leave the level as it is; so does a definition whose id the level has. The error is a sentence
 * about what was left out.
 */
bool qp_fragment_paste(QpLevel *level, const QpLevel *fragment, QpCell at, QpSymmetry symmetry,
                       GError **error);

/* Appends the QpCell that its ground would cover. */
void qp_fragment_cover(const QpLevel *fragment, QpGrid grid, QpCell at, GArray *cells);
