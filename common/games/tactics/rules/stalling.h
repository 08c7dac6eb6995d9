/*
 * Counts the turns in which a side neither fights nor approaches the enemy, so that the computer
 * can break a stand-off. The count is in the state because the computer keeps nothing between
 * turns.
 */
#pragma once

#include "rules/state.h"

/* What a state stores for each side. */
typedef struct {
    int nearest;    /* 1 + its closest approach to the enemy since the last fight, or 0 */
    int idle_turns; /* its turns in a row without a fight or a closer approach */
} QpStall;

/* Notes that a unit of a side has damaged another unit, or has been damaged by one. */
void qp_stall_note_fight(QpState *state, int side);

/* Notes that the side to play is ending its turn. */
void qp_stall_note_turn(QpState *state);

/*
 * Returns 0 until a side has been idle for two turns in a row. From then on it rises with every
 * turn, and nothing resets it.
 */
int qp_stall_length(const QpState *state, int side);
