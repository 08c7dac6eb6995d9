/* Blocks: shapes fill a board, and full lines clear. docs/blocks.md has the rules. */
#pragma once

#include "rules/deck.h"
#include "rules/state.h"

/* The only verb. `to` is where the shape's 0,0 lands, and `ref` is the shape. */
enum {
    QP_BLOCKS_PLACE,
};

enum {
    QP_BLOCKS_POINTS_PER_PLACEMENT = 40,
};

typedef struct {
    QpCell start;
    int direction, length;
} QpBlocksLine;

/* The setup's part. */
typedef struct {
    GPtrArray *shapes; /* by position, a GArray of QpCell offsets */
    GArray *lines;     /* QpBlocksLine */
    QpDeckSetup deck;
    int tray_size;
    GPtrArray *objectives; /* QpObjective */
    gsize deck_state_offset;
} QpBlocksSetup;

/* The state's part. */
typedef struct {
    gint64 score, lines;
    int n_preset; /* still on the board */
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

static inline const int *qp_blocks_tray(const QpState *state)
{
    return qp_deck_state_hand(qp_blocks_deck_state(state), &qp_blocks_setup(state->setup)->deck);
}

static inline const GArray *qp_blocks_shape(const QpSetup *setup, int shape)
{
    return qp_blocks_setup(setup)->shapes->pdata[shape];
}

/* The points for each cell of each line, when one placement clears so many lines. */
gint64 qp_blocks_points_per_cell(const QpSetup *setup, guint n_lines);

/* Takes a shape from the tray, and fills the tray from the deck. */
void qp_blocks_replace_shape(const QpBlocksSetup *blocks_setup, QpDeckState *deck_state,
                             QpRandom *random, int shape);

bool qp_blocks_meets_objective(const QpBlocksSetup *blocks_setup,
                               const QpBlocksState *blocks_state);

/* Where a shape's 0,0 lands if its first cell is on a cell. */
QpCell qp_blocks_origin_for(const QpSetup *setup, int shape, QpCell first);

bool qp_blocks_fits(const QpState *state, int shape, QpCell origin, GError **error);

/* Appends an action for each place that a shape fits. Without `actions`, only says if there is one.
 */
bool qp_blocks_list_places(const QpState *state, int shape, GArray *actions);
