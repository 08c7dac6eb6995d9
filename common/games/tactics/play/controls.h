/* The controls of Tactics: the player selects a unit, plans a move or aims, and confirms. */
#pragma once

#include "play/controls.h"

extern const QpControls qp_tactics_controls;
