/* Compiles shapes, lines and objectives, and lays out a state's data. */
#include "games/blocks/rules/private.h"

#include "base/destroy.h"
#include "model/cells.h"

enum {
    SHORTEST_LINE = 3,
};

static GArray *find_lines(const QpSetup *setup)
{
    QpGridKind kind = setup->grid.kind;
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(QpBlocksLine));

    for (int direction = 0; direction < qp_grid_directions(kind) / 2; direction++) {
        for (int i = 0; i < qp_grid_area(setup->grid); i++) {
            QpBlocksLine line = {qp_grid_cell(setup->grid, i), direction};
            if (qp_setup_is_open(setup,
                                 qp_grid_step(kind, line.start, qp_grid_opposite(kind, direction))))
                continue;
            for (QpCell cell = line.start; qp_setup_is_open(setup, cell);
                 cell = qp_grid_step(kind, cell, direction))
                line.length++;
            if (line.length >= SHORTEST_LINE)
                g_array_append_val(lines, line);
        }
    }
    return lines;
}

void qp_blocks_prepare(QpSetup *setup)
{
    QpBlocksSetup *blocks_setup = g_new0(QpBlocksSetup, 1);

    blocks_setup->shapes = g_ptr_array_new_with_free_func(qp_destroy_array);
    for (int i = 0; i < qp_index_count(setup->index, &qp_shape_type); i++)
        g_ptr_array_add(blocks_setup->shapes,
                        qp_cells_expand_shape(
                            qp_as_shape(qp_index_record(setup->index, &qp_shape_type, i))->cells));
    blocks_setup->objectives = g_ptr_array_new();
    for (guint i = 0; i < qp_level_count(setup->level, QP_SECTION_SCENARIO); i++) {
        const QpRecord *record = qp_level_get(setup->level, QP_SECTION_SCENARIO, i);
        if (qp_as_objective(record) != NULL)
            g_ptr_array_add(blocks_setup->objectives, (gpointer)record);
    }
    blocks_setup->lines = find_lines(setup);
    blocks_setup->deck = qp_deck_compile(setup, 0, 0);
    blocks_setup->tray_size = qp_setup_side(setup, 0)->hand;

    setup->game = blocks_setup;
    setup->is_endless = blocks_setup->objectives->len == 0;
    setup->piece_capacity = qp_setup_count_open(setup);
    blocks_setup->deck_state_offset =
        sizeof(QpBlocksState) + (gsize)setup->piece_capacity * sizeof(int);
    setup->data_size = blocks_setup->deck_state_offset + qp_deck_state_size(&blocks_setup->deck);
}

void qp_blocks_release(QpSetup *setup)
{
    QpBlocksSetup *blocks_setup = setup->game;

    g_ptr_array_unref(blocks_setup->shapes);
    g_ptr_array_unref(blocks_setup->objectives);
    g_array_unref(blocks_setup->lines);
    g_free(blocks_setup->deck.cards);
    g_free(blocks_setup);
}
