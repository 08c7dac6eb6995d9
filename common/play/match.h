/*
 * A game between people and the computer, which thinks on another thread.
 * Emits "ready" when the computer has an action waiting to be stepped.
 */
#pragma once

#include "rules/history.h"

#include <glib-object.h>

#define QP_TYPE_MATCH (qp_match_get_type())
G_DECLARE_FINAL_TYPE(QpMatch, qp_match, QP, MATCH, GObject)

/* The computer plays the sides that the level gives it, at normal strength. */
QpMatch *qp_match_new(const QpSetup *setup, guint32 seed);

/* The same, after as much of a solution as is legal, and at the strength that it was against. */
QpMatch *qp_match_new_after(const QpSetup *setup, const QpSolution *solution);

/* That much, ready to be redone. People play every side. */
QpMatch *qp_match_new_replay(const QpSetup *setup, const QpSolution *solution);

/* Keeps an earlier match's strength, and who played each side if the level is the same. */
void qp_match_copy_players(QpMatch *self, QpMatch *earlier);

QpStrength qp_match_strength(QpMatch *self);
void qp_match_set_strength(QpMatch *self, QpStrength strength);
bool qp_match_is_computer(QpMatch *self, int side);
void qp_match_set_computer(QpMatch *self, int side, bool is_computer);

/* The first side that a person plays, or -1. */
int qp_match_first_person(QpMatch *self);

const QpHistory *qp_match_history(QpMatch *self);
const QpState *qp_match_state(QpMatch *self);
bool qp_match_is_computers_turn(QpMatch *self);

/* A person's action. */
bool qp_match_act(QpMatch *self, QpAction action, GArray *events, GError **error);

/* Applies the computer's next action if it has one, and otherwise sets it thinking. */
bool qp_match_step(QpMatch *self, GArray *events);

/* Undo goes back past the computer's actions to a person's. After redo, they are stepped again. */
void qp_match_undo(QpMatch *self);
void qp_match_redo(QpMatch *self, GArray *events);
void qp_match_restart(QpMatch *self);
