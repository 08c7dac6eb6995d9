/* Each placement is made on one board and then undone, which touches only the cells that change. */
#include "games/blocks/analysis/placements.h"

#include "games/blocks/analysis/evaluate.h"

enum {
    CELLS_BETWEEN_POLLS = 4096,
};

typedef struct {
    QpCell cell;
    QpBlocksContent old;
} Change;

typedef struct {
    const QpState *state;
    QpBudget budget;
    QpBlocksBoard *board;
    GArray *changes; /* Change */
    GArray *full; /* int: the full lines, starting with those that were full before the placement */
    guint n_full_before;
    gint64 work; /* cells visited since the budget was last charged */

    GArray *next_tray; /* int: the shapes in the tray once the current one is placed */
    QpAction next;     /* where one of those last fitted; `ref` is -1 if none did */
} Evaluator;

static bool fits(Evaluator *self, QpAction action)
{
    const GArray *offsets = qp_blocks_shape(self->state->setup, action.ref);
    QpGrid grid = self->board->grid;

    for (guint i = 0; i < offsets->len; i++) {
        QpCell cell = qp_grid_shift(grid.kind, action.to, g_array_index(offsets, QpCell, i));
        self->work++;
        if (!qp_grid_contains(grid, cell) ||
            self->board->contents[qp_grid_index(grid, cell)] != QP_BLOCKS_FREE)
            return false;
    }
    return true;
}

static QpAction place_at(const Evaluator *self, int shape, int at)
{
    QpCell first = qp_grid_cell(self->board->grid, at);
    return (QpAction){QP_BLOCKS_PLACE, .to = qp_blocks_origin_for(self->state->setup, shape, first),
                      shape};
}

static bool find_room(Evaluator *self, QpAction *found)
{
    for (guint i = 0; i < self->next_tray->len; i++) {
        for (int at = 0; at < qp_grid_area(self->board->grid); at++) {
            QpAction action = place_at(self, g_array_index(self->next_tray, int, i), at);
            if (fits(self, action)) {
                *found = action;
                return true;
            }
        }
    }
    return false;
}

/*
 * Whether any shape of the next tray fits. The last place that fitted is tried first, since nearly
 * every placement leaves it free.
 */
static bool next_shape_fits(Evaluator *self)
{
    bool has_cleared = self->full->len > 0;
    QpAction found;

    if (self->next.ref >= 0 ? fits(self, self->next) : !has_cleared)
        return self->next.ref >= 0;
    return find_room(self, has_cleared ? &found : &self->next);
}

/* Finds the tray after a shape is placed, which is the same wherever the shape goes. */
static void find_next_tray(Evaluator *self, int shape)
{
    const QpBlocksSetup *blocks_setup = qp_blocks_setup(self->state->setup);
    g_autofree QpDeckState *deck_state =
        g_memdup2(qp_blocks_deck_state(self->state), qp_deck_state_size(&blocks_setup->deck));
    QpRandom random = self->state->random;

    qp_blocks_replace_shape(blocks_setup, deck_state, &random, shape);
    g_array_append_vals(g_array_set_size(self->next_tray, 0),
                        qp_deck_state_hand(deck_state, &blocks_setup->deck),
                        (guint)deck_state->n_hand);
    self->next.ref = -1;
    find_room(self, &self->next);
}

static void change(Evaluator *self, QpCell cell, QpBlocksContent content)
{
    QpBlocksContent old = self->board->contents[qp_grid_index(self->board->grid, cell)];

    g_array_append_vals(self->changes, &(Change){cell, old}, 1);
    qp_blocks_board_set(self->board, cell, content);
    self->work++;
}

static void note_if_full(Evaluator *self, int line)
{
    if (line >= 0 && self->board->fills[line].n_filled ==
                         g_array_index(self->board->lines, QpBlocksLine, line).length)
        g_array_append_val(self->full, line);
}

static void put_shape(Evaluator *self, QpAction action)
{
    const GArray *offsets = qp_blocks_shape(self->state->setup, action.ref);
    const QpBlocksBoard *board = self->board;

    for (guint i = 0; i < offsets->len; i++) {
        QpCell cell = qp_grid_shift(board->grid.kind, action.to, g_array_index(offsets, QpCell, i));
        const int *lines =
            &board->lines_at[(gsize)qp_grid_index(board->grid, cell) * (gsize)board->n_axes];
        change(self, cell, QP_BLOCKS_PLACED);
        for (int axis = 0; axis < board->n_axes; axis++)
            note_if_full(self, lines[axis]);
    }
}

static void clear_line(Evaluator *self, QpBlocksLine line, QpBlocksState *score)
{
    QpGrid grid = self->board->grid;

    score->lines++;
    score->score += line.length * qp_blocks_points_per_cell(self->state->setup, self->full->len);
    for (int left = line.length; left > 0; left--) {
        score->n_preset -=
            self->board->contents[qp_grid_index(grid, line.start)] == QP_BLOCKS_PRESET;
        change(self, line.start, QP_BLOCKS_FREE);
        line.start = qp_grid_step(grid.kind, line.start, line.direction);
    }
}

static gint64 evaluate(Evaluator *self, QpAction action)
{
    const QpBlocksSetup *blocks_setup = qp_blocks_setup(self->state->setup);
    QpBlocksState score = *qp_blocks_state(self->state);
    gint64 value = QP_BLOCKS_WIN;

    put_shape(self, action);
    score.score += QP_BLOCKS_POINTS_PER_PLACEMENT;
    for (guint i = 0; i < self->full->len; i++)
        clear_line(
            self,
            g_array_index(blocks_setup->lines, QpBlocksLine, g_array_index(self->full, int, i)),
            &score);
    if (!qp_blocks_meets_objective(blocks_setup, &score))
        value = next_shape_fits(self)
                    ? qp_blocks_progress(blocks_setup, &score) + self->board->value
                    : -QP_BLOCKS_WIN;

    for (guint i = self->changes->len; i-- > 0;) {
        Change made = g_array_index(self->changes, Change, i);
        qp_blocks_board_set(self->board, made.cell, made.old);
    }
    g_array_set_size(self->changes, 0);
    g_array_set_size(self->full, self->n_full_before);
    return value;
}

static bool has_budget(Evaluator *self)
{
    qp_budget_count_nodes(self->budget, self->work);
    self->work = 0;
    return !qp_budget_is_spent(self->budget);
}

static bool evaluate_shape(Evaluator *self, int shape, QpPlacementVisitor visit, gpointer data)
{
    find_next_tray(self, shape);
    for (int at = 0; at < qp_grid_area(self->board->grid); at++) {
        QpAction action = place_at(self, shape, at);
        if ((fits(self, action) && !visit(action, evaluate(self, action), data)) ||
            (self->work > CELLS_BETWEEN_POLLS && !has_budget(self)))
            return false;
    }
    return has_budget(self);
}

void qp_blocks_evaluate_placements(const QpState *state, QpBudget budget, QpPlacementVisitor visit,
                                   gpointer data)
{
    if (state->status != QP_STATUS_PLAYING || qp_budget_is_spent(budget))
        return;

    const QpBlocksSetup *blocks_setup = qp_blocks_setup(state->setup);
    const QpDeckState *deck_state = qp_blocks_deck_state(state);
    g_autoptr(QpBlocksBoard) board = qp_blocks_board_new(state);
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(Change));
    g_autoptr(GArray) full = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) next_tray = g_array_new(FALSE, FALSE, sizeof(int));
    Evaluator self = {state,    budget, board, changes, full, .work = qp_grid_area(board->grid),
                      next_tray};

    for (guint line = 0; line < blocks_setup->lines->len; line++)
        note_if_full(&self, (int)line);
    self.n_full_before = full->len;
    for (int i = 0; i < deck_state->n_hand; i++) {
        int shape = qp_blocks_tray(state)[i];
        if (qp_deck_state_find_in_hand(deck_state, &blocks_setup->deck, shape) == i &&
            !evaluate_shape(&self, shape, visit, data))
            return;
    }
}
