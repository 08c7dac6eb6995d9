/* How the pieces of Tactics look and sound. */
#pragma once

#include "render/piece-look.h"

extern const QpPieceLook qp_unit_look;
