/* How the pieces of Crates look and sound. */
#pragma once

#include "render/piece-look.h"

extern const QpPieceLook qp_crate_look;
extern const QpPieceLook qp_pusher_look;
extern const QpPieceLook qp_goal_look;
