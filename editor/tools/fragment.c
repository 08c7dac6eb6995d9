#include "tools/fragment.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "document/region.h"
#include "model/assets.h"
#include "model/dependencies.h"
#include "model/edits.h"
#include "model/rewrite-references.h"
#include "rules/ruleset.h"

static const char *declarations_of(const QpLevel *level)
{
    const QpForeignXml *foreign_xml = qp_level_attributes(level)->record.foreign_xml;
    return foreign_xml != NULL ? foreign_xml->attributes->str : "";
}

/*
 * Returns an empty fragment. It gets the level's namespace declarations, which foreign XML in its
 * pieces may need.
 */
static QpLevel *new_fragment(const QpLevel *level, QpGrid grid)
{
    QpLevelAttributes *attributes = (QpLevelAttributes *)qp_record_new(&qp_level_type);

    qp_record_set_string(&attributes->rules, qp_level_attributes(level)->rules);
    g_string_assign(qp_foreign_xml_ensure(&attributes->record.foreign_xml)->attributes,
                    declarations_of(level));
    return qp_level_new(attributes, (QpBoardAttributes *)qp_record_new(&qp_board_attributes_type),
                        qp_board_new(grid, QP_NO_TERRAIN));
}

static void copy_terrain(QpLevel *fragment, const QpLevel *level, const QpIndex *index,
                         QpRecordMove move, GPtrArray *dependencies)
{
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < move.cells->len; i++) {
        QpCell cell = g_array_index(move.cells, QpCell, i);
        const QpLegend *legend = qp_index_legend(index, qp_board_get(qp_level_board(level), cell));
        if (legend == NULL)
            continue;

        QpCell to = qp_transform_apply(move.transform, cell);
        qp_level_set_symbol(fragment, to, legend->symbol);
        qp_level_set_height(fragment, to, qp_board_height(qp_level_board(level), cell));
        if (g_hash_table_add(listed, (gpointer)legend)) {
            qp_level_append(fragment, qp_record_detach(&legend->record));
            qp_find_dependencies(index, &legend->record, dependencies);
        }
    }
}

static void copy_placed(QpLevel *fragment, const QpLevel *level, QpSection section,
                        const QpIndex *index, QpRecordMove move, GPtrArray *dependencies)
{
    for (guint i = 0; i < qp_level_count(level, section); i++) {
        const QpPlaced *placed = qp_as_placed(qp_level_get(level, section, i));
        if (placed == NULL || !qp_cells_contain(move.cells, placed->at))
            continue;
        qp_level_append(
            fragment,
            qp_record_copy_to(&placed->record, qp_transform_apply(move.transform, placed->at)));
        qp_find_dependencies(index, &placed->record, dependencies);
    }
}

static char *make_absolute(const QpRecord *record, const QpField *field, gconstpointer index)
{
    g_autofree char *path = qp_record_href(record, field) != NULL
                                ? qp_index_locate(index, record, qp_record_string(record, field))
                                : NULL;
    return path != NULL ? g_canonicalize_filename(path, NULL) : NULL;
}

QpLevel *qp_fragment_copy(const QpLevel *level, const GArray *cells, bool with_terrain)
{
    g_autoptr(QpIndex) index = qp_index_new(level);
    g_autoptr(GPtrArray) dependencies = g_ptr_array_new();
    QpGrid grid = qp_level_grid(level);
    QpRecordMove move = {qp_transform_to_corner(qp_transform_identity(grid.kind), cells, &grid),
                         .cells = cells};
    QpLevel *fragment = new_fragment(level, grid);

    copy_placed(fragment, level, QP_SECTION_PIECES, index, move, dependencies);
    if (with_terrain) {
        copy_placed(fragment, level, QP_SECTION_SCENARIO, index, move, dependencies);
        copy_terrain(fragment, level, index, move, dependencies);
    }
    for (guint i = 0; i < dependencies->len; i++) {
        g_autoptr(QpRecord) located =
            qp_record_rewrite_strings(dependencies->pdata[i], make_absolute, index);
        qp_level_append(fragment, qp_record_detach(located));
    }
    for (guint i = 0; i < qp_level_count(level, QP_SECTION_SIDES); i++) {
        QpSide *side = (QpSide *)qp_record_detach(qp_level_get(level, QP_SECTION_SIDES, i));
        qp_record_set_string(&side->deck, NULL);
        qp_record_set_string(&side->deploy, NULL);
        qp_level_append(fragment, &side->named.record);
    }
    return fragment;
}

typedef struct {
    QpLevel *level;
    const QpLevel *fragment;
    QpIndex *source;
    QpTransform transform;
    QpSymmetry symmetry;
    GPtrArray *dependencies, *pasted;
    GHashTable *symbols; /* a QpLegend of the fragment → its symbol in the level */
    GArray *painted;
    guint n_left_out;
} Pasting;

static QpTransform transform_to(const QpLevel *fragment, QpGridKind kind, QpCell at)
{
    QpGrid grid = qp_level_grid(fragment);
    return qp_transform_align(qp_transform_identity(kind),
                              (QpCell){(grid.width - 1) / 2, (grid.height - 1) / 2}, at);
}

/*
 * Returns where a cell of the fragment lands, or the symmetric counterpart of that. Returns
 * QP_NO_CELL if it is off the grid.
 */
static QpCell destination_of(const Pasting *self, QpCell cell, bool is_counterpart)
{
    QpGrid grid = qp_level_grid(self->level);
    QpCell to = qp_transform_apply(self->transform, cell);

    if (is_counterpart)
        return qp_symmetry_counterpart(self->symmetry, grid, to);
    return qp_grid_contains(grid, to) ? to : QP_NO_CELL;
}

static gunichar symbol_for(Pasting *self, const QpLegend *legend)
{
    gunichar symbol = GPOINTER_TO_UINT(g_hash_table_lookup(self->symbols, legend));

    if (symbol == 0) {
        symbol = qp_edit_symbol_for(self->level, legend->terrain);
        g_hash_table_insert(self->symbols, (gpointer)legend, GUINT_TO_POINTER(symbol));
        qp_find_dependencies(self->source, &legend->record, self->dependencies);
    }
    return symbol;
}

static void paste_terrain(Pasting *self, bool is_counterpart)
{
    const QpBoard *board = qp_level_board(self->fragment);
    QpGrid grid = qp_board_grid(board);
    bool has_heights = !qp_board_is_flat(board);

    for (int i = 0; i < qp_grid_area(grid); i++) {
        QpCell from = qp_grid_cell(grid, i);
        QpCell to = destination_of(self, from, is_counterpart);
        const QpLegend *legend = qp_index_legend(self->source, qp_board_get(board, from));
        if (legend == NULL || !qp_cell_is_set(to))
            continue;
        qp_level_set_symbol(self->level, to, symbol_for(self, legend));
        if (has_heights)
            qp_level_set_height(self->level, to, qp_board_height(board, from));
        g_array_append_val(self->painted, to);
    }
}

/*
 * Returns the level's side for one of the fragment's: the side with the same id, or else the one in
 * the same position, or else a new one.
 */
static const char *side_for(Pasting *self, const char *id)
{
    int position = qp_index_find(self->source, &qp_side_type, id);

    if (position < 0 || qp_level_find(self->level, &qp_side_type, id) != NULL)
        return id;
    if ((guint)position < qp_level_count(self->level, QP_SECTION_SIDES))
        return qp_record_id(qp_level_get(self->level, QP_SECTION_SIDES, (guint)position));
    qp_level_append(self->level,
                    qp_record_detach(qp_index_record(self->source, &qp_side_type, position)));
    return id;
}

/*
 * Returns a copy of a piece that fits into the level. Returns NULL for the counterpart of a piece
 * that must be unique.
 */
static QpRecord *adapt(Pasting *self, const QpRecord *piece, bool is_counterpart)
{
    bool keeps_foreign_xml =
        *declarations_of(self->fragment) == '\0' ||
        g_str_equal(declarations_of(self->fragment), declarations_of(self->level));
    g_autoptr(QpRecord) copy = keeps_foreign_xml ? qp_record_copy(piece) : qp_record_detach(piece);

    copy->line = 0;
    if (qp_record_reference(piece, &qp_side_type) != NULL)
        qp_record_set_plain_text(copy, "side",
                                 side_for(self, qp_record_reference(piece, &qp_side_type)));
    if (qp_record_id(piece) != NULL &&
        (is_counterpart || qp_level_find(self->level, piece->type, qp_record_id(piece)) != NULL))
        qp_record_reset(copy, qp_record_type_find_field(piece->type, "id"));
    if (qp_as_unit(copy) != NULL && qp_as_unit(copy)->post != NULL &&
        qp_level_find(self->level, &qp_zone_type, qp_as_unit(copy)->post) == NULL) {
        qp_record_reset(copy, qp_record_type_find_field(copy->type, "post"));
        qp_record_reset(copy, qp_record_type_find_field(copy->type, "stance"));
    }
    return is_counterpart ? qp_symmetry_counterpart_piece(self->level, copy)
                          : g_steal_pointer(&copy);
}

static bool is_avatar(const QpRecord *piece, gconstpointer data)
{
    return qp_piece_type_of(piece->type)->is_avatar;
}

static void paste_placed(Pasting *self, QpSection section, bool is_counterpart)
{
    for (guint i = 0; i < qp_level_count(self->fragment, section); i++) {
        const QpPlaced *placed = qp_as_placed(qp_level_get(self->fragment, section, i));
        QpCell to = placed != NULL ? destination_of(self, placed->at, is_counterpart) : QP_NO_CELL;
        if (!qp_cell_is_set(to))
            continue;
        if (!qp_game_has_element(qp_game_type_of(self->level), placed->record.type) ||
            !qp_edit_can_stand(self->level, to, NULL) ||
            qp_edit_count_placed(self->level) >= QP_MAX_PIECES) {
            self->n_left_out++;
            continue;
        }

        QpRecord *piece = adapt(self, &placed->record, is_counterpart);
        if (piece == NULL)
            continue;
        ((QpPlaced *)piece)->at = to;
        if (is_avatar(piece, NULL))
            qp_level_remove_if(self->level, section, is_avatar, NULL);
        qp_find_dependencies(self->source, piece, self->dependencies);
        g_ptr_array_add(self->pasted, qp_record_ref(piece));
        qp_level_append(self->level, piece);
    }
}

static bool has_room_for_terrain(const QpLevel *level, const QpIndex *source)
{
    g_autoptr(QpIndex) index = qp_index_new(level);
    int count = qp_index_count(index, &qp_terrain_type);

    for (int i = 0; i < qp_index_count(source, &qp_terrain_type); i++)
        count += qp_index_find(index, &qp_terrain_type,
                               qp_index_get(source, &qp_terrain_type, i)->id) < 0;
    return count <= QP_MAX_TERRAINS;
}

bool qp_fragment_paste(QpLevel *level, const QpLevel *fragment, QpCell at, QpSymmetry symmetry,
                       GError **error)
{
    g_autoptr(QpIndex) source = qp_index_new(fragment);
    g_autoptr(GPtrArray) dependencies = g_ptr_array_new();
    g_autoptr(GPtrArray) pasted = qp_record_array_new();
    g_autoptr(GHashTable) symbols = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) painted = qp_cells_new();
    QpTransform transform = transform_to(fragment, qp_level_grid(level).kind, at);
    Pasting self = {level,        fragment, source,  transform, symmetry,
                    dependencies, pasted,   symbols, painted};

    if (!has_room_for_terrain(level, source))
        return qp_refuse(error, _("A level can hold no more than %d terrains."), QP_MAX_TERRAINS);

    /* Counterparts are pasted first, so that the fragment itself wins where they overlap. */
    paste_terrain(&self, true);
    paste_terrain(&self, false);
    qp_add_missing_definitions(level, dependencies);
    for (int is_counterpart = 1; is_counterpart >= 0; is_counterpart--) {
        paste_placed(&self, QP_SECTION_PIECES, is_counterpart);
        paste_placed(&self, QP_SECTION_SCENARIO, is_counterpart);
    }
    qp_add_missing_definitions(level, dependencies);
    qp_region_remove_displaced(level, pasted, qp_cells_sort_unique(painted));
    return self.n_left_out == 0 ||
           qp_refuse(error,
                     ngettext("%u piece is left out: it is of another game, or cannot stand there.",
                              "%u pieces are left out: they are of another game, or cannot stand "
                              "there.",
                              self.n_left_out),
                     self.n_left_out);
}

void qp_fragment_cover(const QpLevel *fragment, QpGrid grid, QpCell at, GArray *cells)
{
    QpTransform transform = transform_to(fragment, grid.kind, at);
    g_autoptr(GArray) occupied = qp_region_occupied(fragment);

    for (guint i = 0; i < occupied->len; i++) {
        QpCell to = qp_transform_apply(transform, g_array_index(occupied, QpCell, i));
        if (qp_grid_contains(grid, to))
            g_array_append_val(cells, to);
    }
}
