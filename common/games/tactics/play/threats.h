/* Shows what other sides could strike in their next turn. */
#pragma once

#include "rules/state.h"

/* Adds a QpMark for where another side's unit can move, and for every cell that it can strike. */
void qp_tactics_mark_danger(const QpState *state, int unit, GArray *marks);

/* Returns each QpCell that an enemy of `side` could strike and a unit can stand on, row by row. */
GArray *qp_tactics_list_threatened(const QpState *state, int side);

/* Returns those of some cells whose terrain a unit could stand on, and so are worth marking. */
GArray *qp_tactics_open_cells(const QpState *state, const GArray *cells);
