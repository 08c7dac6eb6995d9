/* How the pieces of Reversi look and sound. */
#pragma once

#include "render/piece-look.h"

extern const QpPieceLook qp_disc_look;
