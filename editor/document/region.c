#include "document/region.h"

#include "base/limits.h"
#include "model/cells.h"
#include "model/edits.h"
#include "model/index.h"

#include <string.h>

static const QpSection placed_sections[] = {QP_SECTION_PIECES, QP_SECTION_SCENARIO};

GArray *qp_region_occupied(const QpLevel *level)
{
    QpGrid grid = qp_level_grid(level);
    GArray *cells = qp_cells_new();

    for (int i = 0; i < qp_grid_area(grid); i++) {
        QpCell cell = qp_grid_cell(grid, i);
        if (qp_board_get(qp_level_board(level), cell) != QP_NO_TERRAIN)
            g_array_append_val(cells, cell);
    }
    for (gsize s = 0; s < G_N_ELEMENTS(placed_sections); s++) {
        for (guint i = 0; i < qp_level_count(level, placed_sections[s]); i++) {
            const QpPlaced *placed = qp_as_placed(qp_level_get(level, placed_sections[s], i));
            if (placed != NULL && qp_grid_contains(grid, placed->at) &&
                qp_board_get(qp_level_board(level), placed->at) == QP_NO_TERRAIN)
                g_array_append_vals(cells, &placed->at, 1);
        }
    }
    return qp_cells_sort_unique(cells);
}

typedef struct {
    gunichar symbol;
    int height;
} Ground;

/* Returns the commonest terrain and the commonest height among the passable neighbours. */
static Ground ground_around(const QpLevel *level, const GArray *cells)
{
    g_autoptr(QpIndex) index = qp_index_new(level);
    g_autofree guint *votes = g_new0(guint, qp_index_count(index, &qp_terrain_type));
    guint height_votes[QP_MAX_HEIGHT + 1] = {0};
    QpGridKind kind = qp_level_grid(level).kind;
    Ground commonest = {QP_NO_TERRAIN, 0};
    guint most = 0;

    for (guint i = 0; i < cells->len; i++) {
        for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
            QpCell near = qp_grid_step(kind, g_array_index(cells, QpCell, i), direction);
            gunichar symbol = qp_board_get(qp_level_board(level), near);
            if (!qp_index_is_passable(index, symbol) || qp_cells_contain(cells, near))
                continue;
            if (++votes[qp_index_terrain_of(index, symbol)] > most) {
                most++;
                commonest.symbol = symbol;
            }

            int height = qp_board_height(qp_level_board(level), near);
            height_votes[height]++;
            if (height_votes[height] > height_votes[commonest.height])
                commonest.height = height;
        }
    }
    return commonest;
}

static void vacate_cells(QpLevel *level, const GArray *cells)
{
    Ground ground = ground_around(level, cells);

    for (guint i = 0; i < cells->len; i++) {
        QpCell cell = g_array_index(cells, QpCell, i);
        if (qp_board_get(qp_level_board(level), cell) != QP_NO_TERRAIN) {
            qp_level_set_symbol(level, cell, ground.symbol);
            qp_level_set_height(level, cell, ground.height);
        }
    }
}

static bool is_among(const QpRecord *record, gconstpointer cells)
{
    return qp_as_placed(record) != NULL && qp_cells_contain(cells, qp_as_placed(record)->at);
}

void qp_region_clear(QpLevel *level, const GArray *cells)
{
    vacate_cells(level, cells);
    for (gsize s = 0; s < G_N_ELEMENTS(placed_sections); s++)
        qp_level_remove_if(level, placed_sections[s], is_among, cells);
}

typedef struct {
    QpRecordMove move;
    QpGrid to;
} MoveContext;

static bool is_moved(const MoveContext *context, QpCell cell)
{
    return qp_grid_contains(context->move.from, cell) &&
           (context->move.cells == NULL || qp_cells_contain(context->move.cells, cell));
}

static QpRecord *move_zone(const QpZone *zone, const MoveContext *context)
{
    g_autoptr(GArray) before = qp_cells_expand(zone->cells, context->move.from);
    g_autoptr(GArray) after = qp_cells_new();

    for (guint i = 0; i < before->len; i++) {
        QpCell cell = g_array_index(before, QpCell, i);
        cell = is_moved(context, cell) ? qp_transform_apply(context->move.transform, cell) : cell;
        if (qp_grid_contains(context->to, cell))
            g_array_append_val(after, cell);
    }

    g_autofree char *old_text = qp_cells_format(before);
    g_autofree char *text = qp_cells_format(qp_cells_sort_unique(after));
    if (strcmp(text, old_text) == 0)
        return qp_record_ref(&zone->named.record);
    QpZone *moved = (QpZone *)qp_record_copy(&zone->named.record);
    qp_record_set_string(&moved->cells, text);
    return &moved->named.record;
}

static QpRecord *move_record(const QpRecord *record, gpointer data)
{
    const MoveContext *context = data;
    const QpPlaced *placed = qp_as_placed(record);

    if (qp_as_zone(record) != NULL)
        return move_zone(qp_as_zone(record), context);
    if (placed == NULL || !is_moved(context, placed->at))
        return qp_record_ref(record);

    QpCell to = qp_transform_apply(context->move.transform, placed->at);
    if (!qp_grid_contains(context->to, to))
        return NULL;
    QpRecord *moved =
        qp_cell_equal(to, placed->at) ? qp_record_ref(record) : qp_record_copy_to(record, to);
    if (context->move.arrivals != NULL)
        g_ptr_array_add(context->move.arrivals, qp_record_ref(moved));
    return moved;
}

void qp_region_move_records(QpLevel *level, QpRecordMove move)
{
    for (gsize s = 0; s < G_N_ELEMENTS(placed_sections); s++)
        qp_level_map(level, placed_sections[s], move_record,
                     &(MoveContext){move, qp_level_grid(level)});
}

typedef struct {
    const QpLevel *level;
    GHashTable *holders; /* a key from place_of() → the record that has arrived there */
    const GArray *painted;
} Arrivals;

static gpointer place_of(const QpLevel *level, const QpPlaced *placed)
{
    return GINT_TO_POINTER(2 * qp_grid_index(qp_level_grid(level), placed->at) +
                           (placed->record.type == &qp_goal_type));
}

static bool is_displaced(const QpRecord *record, gconstpointer data)
{
    const Arrivals *arrived = data;
    const QpPlaced *placed = qp_as_placed(record);
    if (placed == NULL || !qp_grid_contains(qp_level_grid(arrived->level), placed->at))
        return false;

    gconstpointer holder = g_hash_table_lookup(arrived->holders, place_of(arrived->level, placed));
    if (holder != NULL)
        return holder != record;
    return qp_cells_contain(arrived->painted, placed->at) &&
           !qp_edit_can_stand(arrived->level, placed->at, NULL);
}

void qp_region_remove_displaced(QpLevel *level, const GPtrArray *arrivals, const GArray *painted)
{
    g_autoptr(GHashTable) holders = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < arrivals->len; i++)
        g_hash_table_insert(holders, place_of(level, arrivals->pdata[i]), arrivals->pdata[i]);
    for (gsize s = 0; s < G_N_ELEMENTS(placed_sections); s++)
        qp_level_remove_if(level, placed_sections[s], is_displaced,
                           &(Arrivals){level, holders, painted});
}

void qp_region_move(QpLevel *level, const GArray *cells, QpTransform transform)
{
    if (qp_transform_is_identity(transform))
        return;

    g_autoptr(QpBoard) before = qp_board_copy(qp_level_board(level));
    g_autoptr(GArray) painted = qp_cells_new();
    g_autoptr(GPtrArray) arrivals = qp_record_array_new();

    vacate_cells(level, cells);
    for (guint i = 0; i < cells->len; i++) {
        QpCell from = g_array_index(cells, QpCell, i);
        QpCell to = qp_transform_apply(transform, from);
        gunichar symbol = qp_board_get(before, from);
        if (symbol != QP_NO_TERRAIN && qp_grid_contains(qp_level_grid(level), to)) {
            qp_level_set_symbol(level, to, symbol);
            qp_level_set_height(level, to, qp_board_height(before, from));
            g_array_append_val(painted, to);
        }
    }
    qp_region_move_records(level, (QpRecordMove){transform, qp_level_grid(level), cells, arrivals});
    qp_region_remove_displaced(level, arrivals, qp_cells_sort_unique(painted));
}
