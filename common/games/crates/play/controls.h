/* The controls of Crates: keys step, a click walks, and a drag pushes a crate. */
#pragma once

#include "play/controls.h"

extern const QpControls qp_crates_controls;
