/* Playing Reversi: point at a cell to see what it would do, and click. */
#pragma once

#include "play/controls.h"

extern const QpControls qp_reversi_controls;
