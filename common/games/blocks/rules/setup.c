/* Compiles shapes, lines and objectives, and lays out a state's data. */
#include "games/blocks/rules/private.h"

#include "model/cells.h"

enum {
    SHORTEST_LINE = 3,
};

static GArray *find_lines(const QpSetup *setup)
{
    QpGridKind kind = setup->grid.kind;
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(QpLine));

    for (int direction = 0; direction < qp_grid_directions(kind) / 2; direction++) {
        for (int i = 0; i < qp_grid_area(setup->grid); i++) {
            QpLine line = {qp_grid_cell(setup->grid, i), direction};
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
    QpTable *table = g_new0(QpTable, 1);

    table->shapes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int i = 0; i < qp_index_count(setup->index, &qp_shape_type); i++)
        g_ptr_array_add(table->shapes,
                        qp_cells_expand_shape(
                            qp_as_shape(qp_index_record(setup->index, &qp_shape_type, i))->cells));
    table->objectives = g_ptr_array_new();
    for (guint i = 0; i < qp_level_count(setup->level, QP_SECTION_AIMS); i++) {
        const QpRecord *record = qp_level_get(setup->level, QP_SECTION_AIMS, i);
        if (qp_as_objective(record) != NULL)
            g_ptr_array_add(table->objectives, (gpointer)record);
    }
    table->lines = find_lines(setup);
    table->deck = qp_deck_plan(setup, 0, 0);
    table->tray_size = qp_setup_side(setup, 0)->hand;

    setup->game = table;
    setup->is_endless = table->objectives->len == 0;
    setup->piece_capacity = qp_setup_count_open(setup);
    table->holding_offset = sizeof(QpScore) + (gsize)setup->piece_capacity * sizeof(int);
    setup->data_size = table->holding_offset + qp_holding_size(&table->deck);
}

void qp_blocks_release(QpSetup *setup)
{
    QpTable *table = setup->game;

    g_ptr_array_unref(table->shapes);
    g_ptr_array_unref(table->objectives);
    g_array_unref(table->lines);
    g_free(table->deck.cards);
    g_free(table);
}
