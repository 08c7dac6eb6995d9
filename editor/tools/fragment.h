/*
 * A fragment is a part of a board that was copied, or kept as a stamp. It is a small level that
 * includes the definitions it needs, with absolute paths to their art. So it can be written to the
 * clipboard or to a file like any other level.
 */
#pragma once

#include "tools/symmetry.h"

/*
 * Copies some cells into a new fragment. `cells` holds at least one QpCell, all on the grid, row by
 * row. Without `with_terrain`, only the pieces are copied.
 */
QpLevel *qp_fragment_copy(const QpLevel *level, const GArray *cells, bool with_terrain);

/*
 * Pastes a fragment with its middle on a cell. Cells under its holes are unchanged, and so are
 * definitions whose ids the level already has. A fragment without heights takes those of the board.
 * Returns false, with a sentence for the user, if anything was left out; the rest may still have
 * been pasted.
 */
bool qp_fragment_paste(QpLevel *level, const QpLevel *fragment, QpCell at, QpSymmetry symmetry,
                       GError **error);

/* Appends the QpCell that a paste would cover. */
void qp_fragment_cover(const QpLevel *fragment, QpGrid grid, QpCell at, GArray *cells);
