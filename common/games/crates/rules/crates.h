/* Crates: one pusher shoves crates onto goals. docs/crates.md has the rules. */
#pragma once

#include "rules/state.h"

/* An action's `ref` is a direction. The verb only decides the letter's case when it is written. */
enum {
    QP_CRATES_WALK,
    QP_CRATES_PUSH,
};

enum {
    QP_CRATES_CELL_GOAL = 1,
    QP_CRATES_CELL_LIVE = 2, /* a crate here could reach a goal, if it were the only one */
};

/* The setup's part. */
typedef struct {
    int pusher; /* a piece; -1 only in an unfinished setup */
    int n_goals;
    guint8 *cell_flags; /* for each cell */
} QpCratesSetup;

/* The state's part. */
typedef struct {
    int moves, pushes;
    int facing;
    int n_on_goals; /* crates on goals */
} QpCratesState;

extern const QpRuleset qp_crates_ruleset;

static inline const QpCratesSetup *qp_crates_setup(const QpSetup *setup)
{
    return setup->game;
}

static inline QpCratesState *qp_crates_state(const QpState *state)
{
    return qp_state_data(state);
}

static inline QpCell qp_crates_pusher(const QpState *state)
{
    return state->pieces[qp_crates_setup(state->setup)->pusher].at;
}

/* Any cell may be asked for. */
static inline bool qp_crates_cell_is(const QpSetup *setup, QpCell cell, int flag)
{
    return qp_grid_contains(setup->grid, cell) &&
           (qp_crates_setup(setup)->cell_flags[qp_grid_index(setup->grid, cell)] & flag) != 0;
}

/* The action for a step in a direction, unless it is blocked. */
bool qp_crates_step(const QpState *state, int direction, QpAction *action, GError **error);

/* The Sokoban character for a cell that holds these. */
char qp_crates_letter(bool is_goal, bool has_crate, bool has_pusher);
