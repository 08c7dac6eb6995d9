#include "analysis/fingerprint.h"

#include "grid/transform.h"
#include "model/cells.h"
#include "model/heights.h"
#include "model/index.h"
#include "rules/random.h"

static guint64 mix(guint64 a, guint64 b)
{
    return qp_random_next(&(QpRandom){qp_random_next(&(QpRandom){a}) + b});
}

/* Hashes every field of a record except its cell and its id. */
static guint64 digest_of_record(const QpRecord *record)
{
    g_autoptr(GString) text = g_string_new(record->type->element);

    for (const QpField *field = record->type->fields; field->name != NULL; field++) {
        if (field->kind != QP_FIELD_CELL && field->kind != QP_FIELD_ID &&
            qp_record_has(record, field))
            qp_record_format(record, field, g_string_append(text, field->name));
    }
    return g_str_hash(text->str);
}

static void add_records(guint64 *contents, const QpLevel *level, QpSection section)
{
    QpGrid grid = qp_level_grid(level);

    for (guint i = 0; i < qp_level_count(level, section); i++) {
        const QpRecord *record = qp_level_get(level, section, i);
        const QpPlaced *placed = qp_as_placed(record);
        g_autoptr(GArray) zone =
            qp_as_zone(record) != NULL ? qp_cells_expand(qp_as_zone(record)->cells, grid) : NULL;
        if (placed != NULL && qp_grid_contains(grid, placed->at))
            contents[qp_grid_index(grid, placed->at)] += mix(1, digest_of_record(record));
        for (guint j = 0; zone != NULL && j < zone->len; j++)
            contents[qp_grid_index(grid, g_array_index(zone, QpCell, j))] += mix(2, 0);
    }
}

/* Returns a hash of each cell's contents, which is 0 for an empty cell that cannot be entered. */
static guint64 *digest_cells(const QpLevel *level)
{
    g_autoptr(QpIndex) index = qp_index_new(level);
    QpGrid grid = qp_level_grid(level);
    guint64 *contents = g_new0(guint64, qp_grid_area(grid));
    bool has_heights = qp_level_heights_affect_play(level);

    for (int i = 0; i < qp_grid_area(grid); i++) {
        gunichar symbol = qp_board_get(qp_level_board(level), qp_grid_cell(grid, i));
        int height =
            has_heights ? qp_board_height(qp_level_board(level), qp_grid_cell(grid, i)) : 0;
        if (qp_index_is_passable(index, symbol) && qp_index_legend(index, symbol) != NULL)
            contents[i] =
                mix(3 + (guint64)height, g_str_hash(qp_index_legend(index, symbol)->terrain));
    }
    add_records(contents, level, QP_SECTION_PIECES);
    add_records(contents, level, QP_SECTION_SCENARIO);
    return contents;
}

/*
 * Hashes the board under one transform. Cells count by their offset from the first cell, so
 * shifting the board does not change the hash.
 */
static guint64 digest_view(const guint64 *contents, QpGrid grid, QpTransform transform)
{
    QpCell first = {G_MAXINT, G_MAXINT};
    guint64 digest = 0;

    for (int i = 0; i < qp_grid_area(grid); i++) {
        QpCell cell =
            contents[i] != 0 ? qp_transform_apply(transform, qp_grid_cell(grid, i)) : first;
        first = cell.y < first.y || (cell.y == first.y && cell.x < first.x) ? cell : first;
    }
    for (int i = 0; i < qp_grid_area(grid); i++) {
        if (contents[i] == 0)
            continue;
        QpCell offset =
            qp_grid_offset(grid.kind, first, qp_transform_apply(transform, qp_grid_cell(grid, i)));
        digest += mix(contents[i], (guint64)(guint32)offset.x << 32 | (guint32)offset.y);
    }
    return digest;
}

QpFingerprint qp_fingerprint_of(const QpLevel *level)
{
    QpGrid grid = qp_level_grid(level);
    g_autofree guint64 *contents = digest_cells(level);
    g_autofree char *rules = g_ascii_strdown(qp_level_attributes(level)->rules, -1);
    QpFingerprint self = {qp_grid_directions(grid.kind), .least = G_MAXUINT64};

    for (int view = 0; view < 2 * self.n_rotations; view++) {
        QpTransform transform = qp_transform_of_symmetry(grid.kind, view);
        self.views[view] =
            mix(g_str_hash(rules) + grid.kind, digest_view(contents, grid, transform));
        self.least = MIN(self.least, self.views[view]);
    }
    return self;
}

QpSimilarity qp_fingerprint_compare(const QpFingerprint *a, const QpFingerprint *b)
{
    for (int view = 0; view < 2 * b->n_rotations; view++) {
        if (a->views[0] == b->views[view])
            return view == 0 ? QP_SIMILARITY_SAME
                             : QP_SIMILARITY_ROTATED + (view >= b->n_rotations);
    }
    return QP_SIMILARITY_NONE;
}
