/* Finds a hint for a person in the middle of a match. */
#pragma once

#include "analysis/budget.h"
#include "rules/state.h"

typedef struct {
    QpState *state;    /* the position to advise on; the hint holds a reference to its setup */
    GArray *actions;   /* QpAction; empty if there is no hint */
    QpVerdict verdict; /* QP_VERDICT_SOLVED if the actions lead all the way to a win */
} QpHint;

/* Creates a hint for a position, with no actions yet. */
QpHint *qp_hint_new(const QpState *state);
void qp_hint_free(QpHint *self);

/*
 * Reuses the rest of an earlier hint's win if the player has followed it, so that hints stay
 * consistent. Returns whether it could.
 */
bool qp_hint_follow(QpHint *self, const QpHint *earlier);

/*
 * Fills in the hint. The solver is tried first in a game without opponents. Otherwise the computer
 * suggests a turn, seeing no more than the player does.
 */
void qp_hint_find(QpHint *self, const QpCancelFlag *cancel);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpHint, qp_hint_free)
