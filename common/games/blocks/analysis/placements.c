/* Each placement is made on one board and taken back, which touches only the cells that change. */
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
    GArray *full;    /* int: the lines that are full, first those that were so from the start */
    guint n_full_before;
    gint64 work; /* in cells, since the budget was last asked */

    GArray *next_tray; /* int: the shapes at hand once the current one is placed */
    QpAction next;     /* a place where one of those last fitted; `ref` is -1 if none had room */
} Trial;

static bool fits(Trial *self, QpAction action)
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

static QpAction place_at(const Trial *self, int shape, int at)
{
    QpCell first = qp_grid_cell(self->board->grid, at);
    return (QpAction){QP_BLOCKS_PLACE, .to = qp_blocks_origin_for(self->state->setup, shape, first),
                      shape};
}

static bool find_room(Trial *self, QpAction *found)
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

/* Nearly every placement leaves the same room for the next shape, so that is tried first. */
static bool can_go_on(Trial *self)
{
    bool has_cleared = self->full->len > 0;
    QpAction found;

    if (self->next.ref >= 0 ? fits(self, self->next) : !has_cleared)
        return self->next.ref >= 0;
    return find_room(self, has_cleared ? &found : &self->next);
}

/* The shapes that are drawn do not depend on where this one goes. */
static void find_next_tray(Trial *self, int shape)
{
    const QpTable *table = qp_blocks_table(self->state->setup);
    g_autofree QpHolding *holding =
        g_memdup2(qp_blocks_holding(self->state), qp_holding_size(&table->deck));
    QpRandom random = self->state->random;

    qp_blocks_replace_shape(table, holding, &random, shape);
    g_array_append_vals(g_array_set_size(self->next_tray, 0),
                        qp_holding_hand(holding, &table->deck), (guint)holding->n_hand);
    self->next.ref = -1;
    find_room(self, &self->next);
}

static void change(Trial *self, QpCell cell, QpBlocksContent content)
{
    QpBlocksContent old = self->board->contents[qp_grid_index(self->board->grid, cell)];

    g_array_append_vals(self->changes, &(Change){cell, old}, 1);
    qp_blocks_board_set(self->board, cell, content);
    self->work++;
}

static void note_if_full(Trial *self, int line)
{
    if (line >= 0 &&
        self->board->fills[line].n_filled == g_array_index(self->board->lines, QpLine, line).length)
        g_array_append_val(self->full, line);
}

static void put_shape(Trial *self, QpAction action)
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

static void clear_line(Trial *self, QpLine line, QpScore *score)
{
    QpGrid grid = self->board->grid;

    score->lines++;
    score->score += line.length * qp_blocks_points_a_cell(self->state->setup, self->full->len);
    for (int left = line.length; left > 0; left--) {
        score->n_preset -=
            self->board->contents[qp_grid_index(grid, line.start)] == QP_BLOCKS_PRESET;
        change(self, line.start, QP_BLOCKS_FREE);
        line.start = qp_grid_step(grid.kind, line.start, line.direction);
    }
}

static gint64 weigh(Trial *self, QpAction action)
{
    const QpTable *table = qp_blocks_table(self->state->setup);
    QpScore score = *qp_blocks_score(self->state);
    gint64 value = QP_BLOCKS_VICTORY;

    put_shape(self, action);
    score.score += QP_BLOCKS_POINTS_A_PLACEMENT;
    for (guint i = 0; i < self->full->len; i++)
        clear_line(self, g_array_index(table->lines, QpLine, g_array_index(self->full, int, i)),
                   &score);
    if (!qp_blocks_meets_objective(table, &score))
        value = can_go_on(self) ? qp_blocks_progress(table, &score) + self->board->value
                                : -QP_BLOCKS_VICTORY;

    for (guint i = self->changes->len; i-- > 0;) {
        Change made = g_array_index(self->changes, Change, i);
        qp_blocks_board_set(self->board, made.cell, made.old);
    }
    g_array_set_size(self->changes, 0);
    g_array_set_size(self->full, self->n_full_before);
    return value;
}

static bool has_budget(Trial *self)
{
    qp_budget_count_work(self->budget, self->work);
    self->work = 0;
    return !qp_budget_is_spent(self->budget);
}

static bool weigh_shape(Trial *self, int shape, QpPlacementVisitor visit, gpointer data)
{
    find_next_tray(self, shape);
    for (int at = 0; at < qp_grid_area(self->board->grid); at++) {
        QpAction action = place_at(self, shape, at);
        if ((fits(self, action) && !visit(action, weigh(self, action), data)) ||
            (self->work > CELLS_BETWEEN_POLLS && !has_budget(self)))
            return false;
    }
    return has_budget(self);
}

void qp_blocks_weigh_placements(const QpState *state, QpBudget budget, QpPlacementVisitor visit,
                                gpointer data)
{
    if (state->status != QP_STATUS_PLAYING || qp_budget_is_spent(budget))
        return;

    const QpTable *table = qp_blocks_table(state->setup);
    const QpHolding *holding = qp_blocks_holding(state);
    g_autoptr(QpBlocksBoard) board = qp_blocks_board_new(state);
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(Change));
    g_autoptr(GArray) full = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) next_tray = g_array_new(FALSE, FALSE, sizeof(int));
    Trial self = {state,    budget, board, changes, full, .work = qp_grid_area(board->grid),
                  next_tray};

    for (guint line = 0; line < table->lines->len; line++)
        note_if_full(&self, (int)line);
    self.n_full_before = full->len;
    for (int i = 0; i < holding->n_hand; i++) {
        int shape = qp_blocks_tray(state)[i];
        if (qp_holding_find(holding, &table->deck, shape) == i &&
            !weigh_shape(&self, shape, visit, data))
            return;
    }
}
