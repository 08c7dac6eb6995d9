/* How good a Blocks position is. */
#pragma once

#include "rules/blocks/blocks.h"

/* How far it has come toward the nearest objective, or in an endless game toward more lines. */
gint64 qp_blocks_progress(const QpState *state);

/* That, and how much room is left and in what shape. */
gint64 qp_blocks_value(const QpState *state);
