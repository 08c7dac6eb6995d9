/* Playing Blocks: take up a shape, see where it lands, set it down. */
#pragma once

#include "play/controls.h"

extern const QpControls qp_blocks_controls;
