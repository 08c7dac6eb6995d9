/* Crates: one pusher shoves crates onto goals. docs/crates.md has the rules. */
#pragma once

#include "rules/state.h"

/* An action's `ref` is a direction. The verb only decides the letter's case when it is written. */
enum {
    QP_CRATES_WALK,
    QP_CRATES_PUSH,
};

enum {
    QP_SPOT_GOAL = 1,
    QP_SPOT_LIVE = 2, /* a crate here could reach a goal, if it were the only one */
};

/* The setup's part. */
typedef struct {
    int pusher; /* a piece; -1 only in an unfinished setup */
    int n_goals;
    guint8 *spots; /* for each cell */
} QpWarehouse;

/* The state's part. */
typedef struct {
    int moves, pushes;
    int facing;
    int n_home; /* crates on goals */
} QpTally;

extern const QpRuleset qp_crates_ruleset;

static inline const QpWarehouse *qp_warehouse(const QpSetup *setup)
{
    return setup->game;
}

static inline QpTally *qp_crates_tally(const QpState *state)
{
    return qp_state_data(state);
}

static inline QpCell qp_crates_pusher(const QpState *state)
{
    return state->pieces[qp_warehouse(state->setup)->pusher].at;
}

/* Any cell may be asked for. */
static inline bool qp_crates_spot_is(const QpSetup *setup, QpCell cell, int spot)
{
    return qp_grid_contains(setup->grid, cell) &&
           (qp_warehouse(setup)->spots[qp_grid_index(setup->grid, cell)] & spot) != 0;
}

/* The action for a step in a direction, unless it is blocked. */
bool qp_crates_step(const QpState *state, int direction, QpAction *action, GError **error);

/* The Sokoban character for a cell that holds these. */
char qp_crates_letter(bool is_goal, bool has_crate, bool has_pusher);
