/* What a unit could do in its next turn, counting turn-start skills and quick skills. */
#pragma once

#include "rules/outcomes.h"
#include "games/tactics/rules/reach.h"

/* Fires the turn-start skills of a side's units in a copy of a game, with no event firing. */
void qp_tactics_try_turn_start(QpState *state, int side);

/* The board as it stands, with each unit of a side after its turn-start skills. */
typedef struct {
    const QpState *now;
    QpOutcomes *starts; /* NULL if they have fired, or change no unit's stats or place */
    gint64 work_left;   /* for trying quick skills, which a huge army uses up */
} QpNextTurn;

QpNextTurn qp_next_turn_of(const QpState *state, int side);
void qp_next_turn_clear(QpNextTurn *self);

/* A unit's reach if every chance at the start succeeds. It must not outlive `self`. */
QpReach *qp_next_turn_reach(const QpNextTurn *self, int unit);

/* Each QpCell that a unit of the side could attack or harm with a skill, row by row. */
GArray *qp_next_turn_danger(QpNextTurn *self, int unit);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QpNextTurn, qp_next_turn_clear)
