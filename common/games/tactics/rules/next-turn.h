/*
 * Predicts what a unit could do in its next turn, including its turn-start skills and quick skills.
 */
#pragma once

#include "games/tactics/rules/reach.h"
#include "rules/outcomes.h"

/*
 * Fires the turn-start skills of a side's units in `state`, which should be a copy. No level event
 * fires.
 */
void qp_tactics_try_turn_start(QpState *state, int side);

/* The current position, and how it may look once one side's turn-start skills have fired. */
typedef struct {
    const QpState *now;
    QpOutcomes *starts; /* NULL if they have fired already, or change no stats or cells */
    gint64 work_left;   /* limits the search through quick skills in a huge army */
} QpNextTurn;

/* Prepares the predictions for one side. `state` must outlive the result. */
QpNextTurn qp_next_turn_of(const QpState *state, int side);
void qp_next_turn_clear(QpNextTurn *self);

/* Returns a unit's reach if all rolls at its turn's start succeed. It must not outlive `self`. */
QpReach *qp_next_turn_reach(const QpNextTurn *self, int unit);

/* Returns each QpCell that one of the side's units could attack or harm, row by row. */
GArray *qp_next_turn_danger(QpNextTurn *self, int unit);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QpNextTurn, qp_next_turn_clear)
