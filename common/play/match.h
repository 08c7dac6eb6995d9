/* One playing of a level: its history, and who plays each side. */
#pragma once

#include "rules/history.h"

typedef enum {
    QP_PLAYER_LOCAL, /* a person at this screen */
    QP_PLAYER_COMPUTER,
    QP_PLAYER_REMOTE, /* someone whose actions come from elsewhere */
} QpPlayerKind;

typedef struct QpMatch QpMatch;

/* The computer plays the sides that the level gives it, at normal strength. */
QpMatch *qp_match_new(const QpSetup *setup, guint32 seed);

/* Also plays as much of a solution as is legal, and takes the strength that it was won against. */
QpMatch *qp_match_new_after(const QpSetup *setup, const QpSolution *solution);

/* Starts with a solution's actions ready to be redone. The computer plays no side. */
QpMatch *qp_match_new_replay(const QpSetup *setup, const QpSolution *solution);

void qp_match_free(QpMatch *self);

/* `ready` is called when the computer has planned its turn, or failed to. It may be NULL. */
void qp_match_set_listener(QpMatch *self, void (*ready)(void *data), void *data);

/* Takes an earlier match's strength, and its players if it had the same sides. */
void qp_match_copy_players(QpMatch *self, QpMatch *earlier);

QpStrength qp_match_strength(QpMatch *self);
void qp_match_set_strength(QpMatch *self, QpStrength strength);
QpPlayerKind qp_match_player(QpMatch *self, int side);
void qp_match_set_player(QpMatch *self, int side, QpPlayerKind player);
bool qp_match_is_computer(QpMatch *self, int side);

/* Returns the first side that a person at this screen plays, or -1. */
int qp_match_first_local_side(QpMatch *self);

const QpHistory *qp_match_history(QpMatch *self);
const QpState *qp_match_state(QpMatch *self);

/* Returns who is to act. A side for which the computer finds no legal action falls to a person. */
QpPlayerKind qp_match_player_in_turn(QpMatch *self);

/* Applies the action of a person, local or remote. */
bool qp_match_act(QpMatch *self, QpAction action, GArray *events, GError **error);

/* Applies the computer's next action and returns true; or, if it has none planned, sets it
 * thinking. */
bool qp_match_step(QpMatch *self, GArray *events);

/* If the worker fails, the computer does not think again until it is told to retry. */
bool qp_match_has_search_failed(QpMatch *self);
void qp_match_retry_search(QpMatch *self);

/* Undo goes back past the computer's actions to a person's. After a redo, it repeats them. */
void qp_match_undo(QpMatch *self);
void qp_match_redo(QpMatch *self, GArray *events);
void qp_match_restart(QpMatch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpMatch, qp_match_free)
