/* The actions of a match and its current state, with undo, redo and restart for every game. */
#pragma once

#include "rules/state.h"

typedef struct QpHistory QpHistory;

/* Starts a match. The history keeps a reference to the setup. */
QpHistory *qp_history_new(const QpSetup *setup, guint32 seed);
void qp_history_free(QpHistory *self);

/* Returns the current state, which is valid until the history next changes. */
const QpState *qp_history_state(const QpHistory *self);

/*
 * Applies an action, and drops the actions that could have been redone. A refused action changes
 * nothing. `events` may be NULL.
 */
bool qp_history_apply(QpHistory *self, QpAction action, GArray *events, GError **error);

/* Returns a new array of each QpAction that led to the current state. */
GArray *qp_history_actions(const QpHistory *self);

bool qp_history_can_undo(const QpHistory *self);
bool qp_history_can_redo(const QpHistory *self);
QpAction qp_history_last_action(const QpHistory *self); /* the one that undo would take back */
void qp_history_undo(QpHistory *self);
void qp_history_redo(QpHistory *self, GArray *events);

/* Undoes every action. They can all be redone, in case the restart was a mistake. */
void qp_history_restart(QpHistory *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpHistory, qp_history_free)
