/* The templates and presets of Tactics. */
#pragma once

#include "games/editing.h"

extern const QpGameEditing qp_tactics_editing;
