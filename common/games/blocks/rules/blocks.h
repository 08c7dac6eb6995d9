/* The rules of Blocks, in which shapes fill a board and full lines clear. See docs/blocks.md. */
#pragma once

#include "rules/deck.h"
#include "rules/state.h"

/* The only verb. `ref` is the shape, and `to` is the cell where its offset 0,0 lands. */
enum {
    QP_BLOCKS_PLACE,
};

enum {
    QP_BLOCKS_POINTS_PER_PLACEMENT = 40,
};

/* A straight row of playable cells, which clears when all of them are filled. */
typedef struct {
    QpCell start;
    int direction, length;
} QpBlocksLine;

/* What Blocks adds to a setup. */
typedef struct {
    GPtrArray *shapes; /* for each shape, a GArray of QpCell offsets */
    GArray *lines;     /* QpBlocksLine */
    QpDeckSetup deck;
    int tray_size;
    GPtrArray *objectives; /* QpObjective */
    gsize deck_state_offset;
} QpBlocksSetup;

/* What Blocks stores in a state. The QpDeckState follows it. */
typedef struct {
    gint64 score, lines;
    int n_preset; /* how many of the level's own blocks are still on the board */
    int shapes[]; /* for each piece, the shape that it came from, or -1 for a preset block */
} QpBlocksState;

extern const QpRuleset qp_blocks_ruleset;

static inline const QpBlocksSetup *qp_blocks_setup(const QpSetup *setup)
{
    return setup->game;
}

static inline QpBlocksState *qp_blocks_state(const QpState *state)
{
    return qp_state_data(state);
}

static inline QpDeckState *qp_blocks_deck_state(const QpState *state)
{
    return (QpDeckState *)((char *)qp_state_data(state) +
                           qp_blocks_setup(state->setup)->deck_state_offset);
}

/* Returns the shapes that can be played, which are the deck state's hand. */
static inline const int *qp_blocks_tray(const QpState *state)
{
    return qp_deck_state_hand(qp_blocks_deck_state(state), &qp_blocks_setup(state->setup)->deck);
}

static inline const GArray *qp_blocks_shape(const QpSetup *setup, int shape)
{
    return qp_blocks_setup(setup)->shapes->pdata[shape];
}

/* Returns the points for each cleared cell when one placement clears `n_lines` lines. */
gint64 qp_blocks_points_per_cell(const QpSetup *setup, guint n_lines);

/* Takes a shape from the tray, and refills the tray from the deck. */
void qp_blocks_replace_shape(const QpBlocksSetup *blocks_setup, QpDeckState *deck_state,
                             QpRandom *random, int shape);

/* Returns whether at least one of the level's objectives is met. */
bool qp_blocks_meets_objective(const QpBlocksSetup *blocks_setup,
                               const QpBlocksState *blocks_state);

/* Returns the origin at which a shape's first cell lies on `first`. */
QpCell qp_blocks_origin_for(const QpSetup *setup, int shape, QpCell first);

/* Checks that a shape at an origin covers only empty, playable cells. */
bool qp_blocks_fits(const QpState *state, int shape, QpCell origin, GError **error);

/*
 * Returns whether a shape fits anywhere. Appends an action for each such place, unless `actions` is
 * NULL.
 */
bool qp_blocks_list_places(const QpState *state, int shape, GArray *actions);
