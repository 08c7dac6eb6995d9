/* A game in progress, with undo, redo and restart for every ruleset. */
#pragma once

#include "rules/state.h"

typedef struct QpHistory QpHistory;

QpHistory *qp_history_new(const QpSetup *setup, guint32 seed);
void qp_history_free(QpHistory *self);

/* Valid until the history next changes. */
const QpState *qp_history_state(const QpHistory *self);

/* Drops what could be redone, unless the action is refused. `events` may be NULL. */
bool qp_history_apply(QpHistory *self, QpAction action, GArray *events, GError **error);

/* The QpAction that are in effect. */
GArray *qp_history_actions(const QpHistory *self);

bool qp_history_can_undo(const QpHistory *self);
bool qp_history_can_redo(const QpHistory *self);
QpAction qp_history_last_action(const QpHistory *self); /* the one that undo would take back */
void qp_history_undo(QpHistory *self);
void qp_history_redo(QpHistory *self, GArray *events);

/* Undoes everything, so that a restart by mistake can be redone. */
void qp_history_restart(QpHistory *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpHistory, qp_history_free)
