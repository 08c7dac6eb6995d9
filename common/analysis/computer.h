/* The computer player. Its effort is counted in work, so a seed gives the same game everywhere. */
#pragma once

#include "rules/state.h"

/*
 * The QpAction that the side to play takes, up to the end of its turn or of the game. The game
 * must be for more than one side. It sees
 * neither hidden cards nor rolls to come. It is empty only if no action at all can be applied.
 */
GArray *qp_computer_play_turn(const QpState *state, QpStrength strength);
