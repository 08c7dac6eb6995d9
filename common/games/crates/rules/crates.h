/* The rules of Crates, in which one pusher pushes crates onto goals. See docs/crates.md. */
#pragma once

#include "rules/state.h"

/* The verbs. `ref` is a direction. Both are applied alike; a push is only written in upper case. */
enum {
    QP_CRATES_WALK,
    QP_CRATES_PUSH,
};

/* Flags of a cell. */
enum {
    QP_CRATES_CELL_GOAL = 1,
    QP_CRATES_CELL_LIVE = 2, /* A crate here could reach a goal if no other were in the way. */
};

/* What Crates adds to a setup. */
typedef struct {
    int pusher; /* a piece's number; -1 only in an unfinished setup */
    int n_goals;
    guint8 *cell_flags; /* for each cell */
} QpCratesSetup;

/* What Crates stores in a state. */
typedef struct {
    int moves, pushes;
    int facing;     /* the direction of the pusher's last step */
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

/* Returns the pusher's cell. */
static inline QpCell qp_crates_pusher(const QpState *state)
{
    return state->pieces[qp_crates_setup(state->setup)->pusher].at;
}

/* Returns whether a cell has a flag. A cell off the board has none. */
static inline bool qp_crates_cell_is(const QpSetup *setup, QpCell cell, int flag)
{
    return qp_grid_contains(setup->grid, cell) &&
           (qp_crates_setup(setup)->cell_flags[qp_grid_index(setup->grid, cell)] & flag) != 0;
}

/*
 * Returns whether a cell is passable and as high as `from`. Nothing ever changes its height, so to
 * the pusher or a crate on `from`, every other cell is a wall.
 */
static inline bool qp_crates_is_floor_for(const QpSetup *setup, QpCell from, QpCell cell)
{
    return qp_setup_is_open(setup, cell) &&
           qp_setup_height(setup, cell) == qp_setup_height(setup, from);
}

/* Sets `action` to the walk or push in a direction. Fails if the way is blocked. */
bool qp_crates_step(const QpState *state, int direction, QpAction *action, GError **error);

/* Returns the Sokoban character for a floor cell. */
char qp_crates_letter(bool is_goal, bool has_crate, bool has_pusher);
