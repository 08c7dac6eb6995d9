/* Playing Crates: step with keys, click to walk, drag to push. */
#pragma once

#include "play/controls.h"

extern const QpControls qp_crates_controls;
