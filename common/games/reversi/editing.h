/* The templates and presets of Reversi. */
#pragma once

#include "games/editing.h"

extern const QpGameEditing qp_reversi_editing;
