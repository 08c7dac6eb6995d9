/* Advice for a person in the middle of a game. */
#pragma once

#include "analysis/budget.h"
#include "rules/state.h"

typedef struct {
    QpState *state;    /* that it is for; it holds a reference to its setup */
    GArray *actions;   /* QpAction; none if there is no advice */
    QpVerdict verdict; /* solved if they lead all the way to a win */
} QpHint;

/* It has no advice yet. */
QpHint *qp_hint_new(const QpState *state);
void qp_hint_free(QpHint *self);

/* Takes the rest of an earlier win if the game has kept to it, so that hints do not waver. */
bool qp_hint_follow(QpHint *self, const QpHint *earlier);

/* A puzzle is solved. In any other game the computer advises, and sees no more than the player. */
void qp_hint_find(QpHint *self, const QpCancelFlag *cancel);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpHint, qp_hint_free)
