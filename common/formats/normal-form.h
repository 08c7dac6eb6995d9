/* Rewrites a level in one form that is shared by all the ways to write the same level. */
#pragma once

#include "model/index.h"

/*
 * Returns a copy that plays the same, for computing a digest. It has no dialogue, its pieces and
 * goals are sorted by cell, and its legend has one symbol for each terrain on the board.
 */
QpLevel *qp_level_normal_form(const QpLevel *level, const QpIndex *index);
