/* The controls of Reversi: pointing at a cell previews the move, and a click plays it. */
#pragma once

#include "play/controls.h"

extern const QpControls qp_reversi_controls;
