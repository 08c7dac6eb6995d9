#include "analysis/blocks/value.h"

enum {
    PER_LINE = 200,
    PER_PRESET = 300,
    PER_BLOCK = -30,
    PER_RAGGED_EDGE = -25,
    PER_LONE_GAP = -80,
    FOR_A_FULL_LINE = 40, /* by the square of how full it is, and more if it holds a preset block */
    PRESET_LINE_FACTOR = 5,
};

static const gint64 victory = G_GINT64_CONSTANT(1) << 50;

static bool wants_clearing(const QpTable *table)
{
    for (guint i = 0; i < table->objectives->len; i++) {
        if (((const QpObjective *)table->objectives->pdata[i])->type == QP_OBJECTIVE_CLEAR)
            return true;
    }
    return false;
}

gint64 qp_blocks_progress(const QpState *state)
{
    const QpTable *table = qp_blocks_table(state->setup);
    const QpScore *score = qp_blocks_score(state);
    gint64 progress = table->objectives->len == 0 ? PER_LINE * score->lines : 0;

    for (guint i = 0; i < table->objectives->len; i++) {
        int type = ((const QpObjective *)table->objectives->pdata[i])->type;
        if (type == QP_OBJECTIVE_CLEAR)
            progress -= (gint64)PER_PRESET * score->n_preset;
        else
            progress += type == QP_OBJECTIVE_SCORE ? score->score : PER_LINE * score->lines;
    }
    return progress;
}

static gint64 value_of_lines(const QpState *state)
{
    const QpTable *table = qp_blocks_table(state->setup);
    bool seeks_presets = wants_clearing(table);
    gint64 value = 0;

    for (guint i = 0; i < table->lines->len; i++) {
        QpLine line = g_array_index(table->lines, QpLine, i);
        gint64 filled = 0;
        bool has_preset = false;
        for (int left = line.length; left > 0; left--) {
            int piece = qp_state_piece_at(state, line.start);
            filled += piece >= 0;
            has_preset |= piece >= 0 && qp_blocks_score(state)->shapes[piece] < 0;
            line.start = qp_grid_step(state->setup->grid.kind, line.start, line.direction);
        }
        value += FOR_A_FULL_LINE * filled * filled / line.length / line.length *
                 (seeks_presets && has_preset ? PRESET_LINE_FACTOR : 1);
    }
    return value;
}

static gint64 value_of_cell(const QpState *state, QpCell cell)
{
    QpGridKind kind = state->setup->grid.kind;
    int n_free = 0;

    if (!qp_state_is_free(state, cell))
        return qp_setup_is_open(state->setup, cell) ? PER_BLOCK : 0;
    for (int direction = 0; direction < qp_grid_directions(kind); direction++)
        n_free += qp_state_is_free(state, qp_grid_step(kind, cell, direction));
    return PER_RAGGED_EDGE * (qp_grid_directions(kind) - n_free) + (n_free == 0 ? PER_LONE_GAP : 0);
}

gint64 qp_blocks_value(const QpState *state)
{
    if (state->status != QP_STATUS_PLAYING)
        return state->status == QP_STATUS_WON ? victory : -victory;

    gint64 value = qp_blocks_progress(state) + value_of_lines(state);
    for (int i = 0; i < qp_grid_area(state->setup->grid); i++)
        value += value_of_cell(state, qp_grid_cell(state->setup->grid, i));
    return value;
}
