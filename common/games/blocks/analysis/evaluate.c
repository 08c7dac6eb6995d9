#include "games/blocks/analysis/evaluate.h"

#include <string.h>

enum {
    PER_LINE = 200,
    PER_PRESET = 300,
    PER_BLOCK = -30,
    PER_RAGGED_EDGE = -25,
    PER_LONE_GAP = -80,
    FOR_A_FULL_LINE = 40, /* scaled by the square of how full the line is */
    PRESET_LINE_FACTOR = 5,
};

static bool wants_clearing(const QpBlocksSetup *blocks_setup)
{
    for (guint i = 0; i < blocks_setup->objectives->len; i++) {
        if (((const QpObjective *)blocks_setup->objectives->pdata[i])->type == QP_OBJECTIVE_CLEAR)
            return true;
    }
    return false;
}

gint64 qp_blocks_progress(const QpBlocksSetup *blocks_setup, const QpBlocksState *score)
{
    gint64 progress = blocks_setup->objectives->len == 0 ? PER_LINE * score->lines : 0;

    for (guint i = 0; i < blocks_setup->objectives->len; i++) {
        int type = ((const QpObjective *)blocks_setup->objectives->pdata[i])->type;
        if (type == QP_OBJECTIVE_CLEAR)
            progress -= (gint64)PER_PRESET * score->n_preset;
        else
            progress += type == QP_OBJECTIVE_SCORE ? score->score : PER_LINE * score->lines;
    }
    return progress;
}

static int value_of_line(const QpBlocksBoard *self, int line)
{
    QpLineFill fill = self->fills[line];
    int length = g_array_index(self->lines, QpBlocksLine, line).length;

    return FOR_A_FULL_LINE * fill.n_filled * fill.n_filled / (length * length) *
           (self->seeks_presets && fill.n_preset > 0 ? PRESET_LINE_FACTOR : 1);
}

static int value_of_cell(const QpBlocksBoard *self, int at)
{
    int n_free = self->n_free_neighbours[at];

    if (self->contents[at] != QP_BLOCKS_FREE)
        return self->contents[at] != QP_BLOCKS_CLOSED ? PER_BLOCK : 0;
    return PER_RAGGED_EDGE * (2 * self->n_axes - n_free) + (n_free == 0 ? PER_LONE_GAP : 0);
}

static void count_free_cell(QpBlocksBoard *self, QpCell cell, int change)
{
    for (int direction = 0; direction < 2 * self->n_axes; direction++) {
        QpCell near = qp_grid_step(self->grid.kind, cell, direction);
        if (!qp_grid_contains(self->grid, near))
            continue;

        int at = qp_grid_index(self->grid, near);
        self->value -= value_of_cell(self, at);
        self->n_free_neighbours[at] = (guint8)(self->n_free_neighbours[at] + change);
        self->value += value_of_cell(self, at);
    }
}

void qp_blocks_board_set(QpBlocksBoard *self, QpCell cell, QpBlocksContent content)
{
    int at = qp_grid_index(self->grid, cell);
    QpBlocksContent old = self->contents[at];

    self->value -= value_of_cell(self, at);
    self->contents[at] = (guint8)content;
    self->value += value_of_cell(self, at);
    count_free_cell(self, cell, (content == QP_BLOCKS_FREE) - (old == QP_BLOCKS_FREE));
    for (int axis = 0; axis < self->n_axes; axis++) {
        int line = self->lines_at[(gsize)at * (gsize)self->n_axes + (gsize)axis];
        if (line < 0)
            continue;
        self->value -= value_of_line(self, line);
        self->fills[line].n_filled += (content > QP_BLOCKS_FREE) - (old > QP_BLOCKS_FREE);
        self->fills[line].n_preset += (content == QP_BLOCKS_PRESET) - (old == QP_BLOCKS_PRESET);
        self->value += value_of_line(self, line);
    }
}

static void add_line(QpBlocksBoard *self, int number)
{
    QpBlocksLine line = g_array_index(self->lines, QpBlocksLine, number);

    for (int left = line.length; left > 0; left--) {
        int at = qp_grid_index(self->grid, line.start);
        self->lines_at[(gsize)at * (gsize)self->n_axes + (gsize)line.direction] = number;
        self->fills[number].n_filled += self->contents[at] > QP_BLOCKS_FREE;
        self->fills[number].n_preset += self->contents[at] == QP_BLOCKS_PRESET;
        line.start = qp_grid_step(self->grid.kind, line.start, line.direction);
    }
    self->value += value_of_line(self, number);
}

QpBlocksBoard *qp_blocks_board_new(const QpState *state)
{
    const QpBlocksSetup *blocks_setup = qp_blocks_setup(state->setup);
    QpGrid grid = state->setup->grid;
    int area = qp_grid_area(grid);
    int n_axes = qp_grid_directions(grid.kind) / 2;
    gsize n_crossings = (gsize)area * (gsize)n_axes;
    QpBlocksBoard *self = g_new(QpBlocksBoard, 1);

    *self = (QpBlocksBoard){grid,
                            blocks_setup->lines,
                            n_axes,
                            wants_clearing(blocks_setup),
                            g_new(guint8, area),
                            g_new0(guint8, area),
                            memset(g_new(int, n_crossings), 0xff, n_crossings * sizeof(int)),
                            g_new0(QpLineFill, blocks_setup->lines->len)};
    for (int at = 0; at < area; at++)
        self->contents[at] = state->setup->step_costs[at] > 0 ? QP_BLOCKS_FREE : QP_BLOCKS_CLOSED;
    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (qp_cell_is_set(state->pieces[piece].at))
            self->contents[qp_grid_index(grid, state->pieces[piece].at)] =
                qp_blocks_state(state)->shapes[piece] < 0 ? QP_BLOCKS_PRESET : QP_BLOCKS_PLACED;
    }
    for (int at = 0; at < area; at++)
        self->value += value_of_cell(self, at);
    for (int at = 0; at < area; at++) {
        if (self->contents[at] == QP_BLOCKS_FREE)
            count_free_cell(self, qp_grid_cell(grid, at), 1);
    }
    for (guint line = 0; line < blocks_setup->lines->len; line++)
        add_line(self, (int)line);
    return self;
}

void qp_blocks_board_free(QpBlocksBoard *self)
{
    g_free(self->contents);
    g_free(self->n_free_neighbours);
    g_free(self->lines_at);
    g_free(self->fills);
    g_free(self);
}
