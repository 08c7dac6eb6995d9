/* The controls of Blocks: the player picks a shape, sees where it would land, and places it. */
#pragma once

#include "play/controls.h"

extern const QpControls qp_blocks_controls;
