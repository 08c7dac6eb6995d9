/* The templates and presets of Crates. */
#pragma once

#include "games/editing.h"

extern const QpGameEditing qp_crates_editing;
