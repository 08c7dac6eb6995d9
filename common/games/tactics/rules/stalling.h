/* Notices a stand-off for the computer, which remembers nothing between turns. */
#pragma once

#include "rules/state.h"

/* What a state keeps for each side. */
typedef struct {
    int nearest;    /* 1 + the least distance of a unit from the enemy since the last fight; or 0 */
    int idle_turns; /* its turns in a row without a fight or a smaller distance */
} QpStall;

/* A unit of the side has hurt another, or has been hurt by one. */
void qp_stall_note_fight(QpState *state, int side);

/* The side to play is ending its turn. */
void qp_stall_note_turn(QpState *state);

/* 0 until a side has been idle for two turns in a row. From then on it rises with every turn. */
int qp_stall_length(const QpState *state, int side);
