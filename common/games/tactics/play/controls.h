/* Playing tactics with a pointer: select, see, aim, confirm. */
#pragma once

#include "play/controls.h"

extern const QpControls qp_tactics_controls;
