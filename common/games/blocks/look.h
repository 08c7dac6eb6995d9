/* How the pieces of Blocks look and sound. */
#pragma once

#include "render/piece-look.h"

extern const QpPieceLook qp_block_look;
