/* The templates and presets of Blocks. */
#pragma once

#include "games/editing.h"

extern const QpGameEditing qp_blocks_editing;
