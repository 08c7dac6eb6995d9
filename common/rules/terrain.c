#include "rules/terrain.h"

#include "grid/sight.h"
#include "model/check-events.h"
#include "model/heights.h"

enum {
    FIRST_SPARE_SYMBOL = 0x4e00, /* the start of the CJK block, with 20,000 letters in a row */
};

static void find_mutable_cells(QpSetup *setup)
{
    g_autoptr(GPtrArray) event_effects = qp_level_event_effects(setup->level, &qp_set_terrain_type);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    setup->mutable_slots =
        event_effects->len > 0 ? g_new0(guint32, qp_grid_area(setup->grid)) : NULL;
    setup->mutable_cells = qp_cells_new();
    for (guint i = 0; i < event_effects->len; i++) {
        const QpLevelEventEffect *event_effect = event_effects->pdata[i];
        const GArray *cells = qp_setup_zone_named(setup, event_effect->filter.zone);
        setup->has_sight_blockers |=
            qp_as_terrain(qp_index_look_up(setup->index, &qp_terrain_type, event_effect->terrain))
                ->blocks_sight;
        if (!g_hash_table_add(seen, (gpointer)cells))
            continue;
        for (guint j = 0; j < cells->len; j++) {
            QpCell cell = g_array_index(cells, QpCell, j);
            guint32 *slot = &setup->mutable_slots[qp_grid_index(setup->grid, cell)];
            if (*slot == 0 && qp_setup_has_cell(setup, cell))
                *slot = g_array_append_val(setup->mutable_cells, cell)->len;
        }
    }
}

static void compile_heights(QpSetup *setup)
{
    QpGrid grid = setup->grid;

    setup->heights = g_new0(guint8, qp_grid_area(grid));
    for (int y = 0; y < grid.height; y++)
        qp_board_get_height_row(qp_level_board(setup->level), y,
                                setup->heights + qp_grid_index(grid, (QpCell){0, y}));

    /* Half of the directions are enough to visit every pair of neighbours. */
    for (int i = 0; i < qp_grid_area(grid); i++) {
        for (int direction = 0; direction < qp_grid_directions(grid.kind) / 2; direction++) {
            QpCell next = qp_grid_step(grid.kind, qp_grid_cell(grid, i), direction);
            if (qp_grid_contains(grid, next))
                setup->steepest_step = MAX(setup->steepest_step,
                                           ABS(setup->heights[i] - qp_setup_height(setup, next)));
        }
    }
}

void qp_setup_compile_terrain(QpSetup *setup)
{
    int n_terrains = qp_index_count(setup->index, &qp_terrain_type);
    const QpBoard *board = qp_level_board(setup->level);

    setup->terrain_records = g_new0(const QpTerrain *, n_terrains);
    for (int i = 0; i < n_terrains; i++)
        setup->terrain_records[i] =
            qp_as_terrain(qp_index_record(setup->index, &qp_terrain_type, i));

    setup->step_costs = g_new0(guint16, qp_grid_area(setup->grid));
    setup->terrains = g_new0(guint16, qp_grid_area(setup->grid));
    for (QpCell cell = {0, 0}; cell.y < setup->grid.height; cell.y++) {
        for (cell.x = 0; cell.x < setup->grid.width; cell.x++) {
            int terrain = qp_index_terrain_of(setup->index, qp_board_get(board, cell));
            if (terrain < 0 || terrain >= n_terrains)
                continue;
            setup->terrains[qp_grid_index(setup->grid, cell)] = (guint16)terrain;
            setup->step_costs[qp_grid_index(setup->grid, cell)] =
                (guint16)qp_terrain_step_cost(setup->terrain_records[terrain]);
            setup->has_sight_blockers |= setup->terrain_records[terrain]->blocks_sight;
        }
    }
    find_mutable_cells(setup);
    if (qp_level_heights_affect_play(setup->level))
        compile_heights(setup);
}

void qp_setup_reserve_terrain(QpSetup *setup)
{
    setup->terrain_offset = qp_setup_reserve(setup, setup->mutable_cells->len * sizeof(guint16));
}

void qp_setup_free_terrain(QpSetup *setup)
{
    g_free(setup->terrain_records);
    g_free(setup->terrains);
    g_free(setup->step_costs);
    g_free(setup->heights);
    g_free(setup->mutable_slots);
    g_array_unref(setup->mutable_cells);
}

void qp_state_init_terrain(QpState *state)
{
    for (guint i = 0; i < state->setup->mutable_cells->len; i++) {
        QpCell cell = g_array_index(state->setup->mutable_cells, QpCell, i);
        *qp_state_terrain_slot(state, cell) = (guint16)qp_setup_terrain(state->setup, cell);
    }
}

static bool blocks_sight(QpCell cell, gconstpointer data)
{
    const QpState *state = data;
    return qp_setup_has_cell(state->setup, cell) &&
           qp_state_terrain_record(state, cell)->blocks_sight;
}

bool qp_state_has_line_of_sight(const QpState *state, QpCell from, QpCell to)
{
    return !state->setup->has_sight_blockers ||
           qp_grid_has_line_of_sight(state->setup->grid.kind, from, to, blocks_sight, state);
}

/*
 * Returns a terrain's symbol in the level's legend. It adds one for a terrain that only level
 * events use.
 */
static gunichar symbol_for(QpLevel *level, const QpTerrain *terrain)
{
    gunichar initial = g_utf8_get_char(terrain->named.id);
    gunichar spare = FIRST_SPARE_SYMBOL;
    bool is_initial_free = g_unichar_isalpha(initial);

    for (guint i = 0; i < qp_level_count(level, QP_SECTION_LEGEND); i++) {
        const QpLegend *legend = qp_as_legend(qp_level_get(level, QP_SECTION_LEGEND, i));
        if (g_str_equal(legend->terrain, terrain->named.id))
            return legend->symbol;
        spare = MAX(spare, legend->symbol + 1);
        is_initial_free &= legend->symbol != initial;
    }

    QpLegend *legend = (QpLegend *)qp_record_new(&qp_legend_type);
    legend->symbol = is_initial_free ? initial : spare;
    qp_record_set_string(&legend->terrain, terrain->named.id);
    qp_level_append(level, &legend->record);
    return legend->symbol;
}

bool qp_state_copy_terrain_to_level(const QpState *state, QpLevel *level)
{
    const QpSetup *setup = state->setup;
    bool has_changed = false;

    for (guint i = 0; i < setup->mutable_cells->len; i++) {
        QpCell cell = g_array_index(setup->mutable_cells, QpCell, i);
        gunichar symbol = qp_state_terrain(state, cell) == qp_setup_terrain(setup, cell)
                              ? qp_board_get(qp_level_board(setup->level), cell)
                              : symbol_for(level, qp_state_terrain_record(state, cell));
        has_changed |= symbol != qp_board_get(qp_level_board(level), cell);
        qp_level_set_symbol(level, cell, symbol);
    }
    return has_changed;
}
