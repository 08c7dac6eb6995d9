/* The piece of Tactics. Its element is in model/, since skills, events and objectives refer to it.
 */
#pragma once

#include "model/elements.h"
#include "model/piece-type.h"

extern const QpPieceType qp_unit_piece;
