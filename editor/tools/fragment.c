#include "tools/fragment.h"

#include "base/limits.h"
#include "base/error.h"
#include "base/i18n.h"
#include "model/edits.h"
#include "document/region.h"
#include "model/dependencies.h"
#include "model/rewrite-references.h"
#include "rules/ruleset.h"

static const char *declarations_of(const QpLevel *level)
{
    const QpMarkup *markup = qp_level_heading(level)->record.markup;
    return markup != NULL ? markup->attributes->str : "";
}

/* With the root's namespaces, which the markup of its pieces may use. */
static QpLevel *new_patch(const QpLevel *level, QpGrid grid)
{
    QpHeading *heading = (QpHeading *)qp_record_new(&qp_heading_type);

    qp_record_set_string(&heading->rules, qp_level_heading(level)->rules);
    g_string_assign(qp_markup_ensure(&heading->record.markup)->attributes, declarations_of(level));
    return qp_level_new(heading, (QpBoardHeading *)qp_record_new(&qp_board_heading_type),
                        qp_board_new(grid, QP_NO_GROUND));
}

static void copy_ground(QpLevel *patch, const QpLevel *level, const QpIndex *index,
                        QpCarriage carriage, GPtrArray *needs)
{
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < carriage.cells->len; i++) {
        QpCell cell = g_array_index(carriage.cells, QpCell, i);
        const QpLegend *legend = qp_index_legend(index, qp_board_get(qp_level_board(level), cell));
        if (legend == NULL)
            continue;
        qp_level_set_symbol(patch, qp_motion_apply(carriage.motion, cell), legend->symbol);
        if (g_hash_table_add(listed, (gpointer)legend)) {
            qp_level_append(patch, qp_record_detach(&legend->record));
            qp_find_needs(index, &legend->record, needs);
        }
    }
}

static void copy_placed(QpLevel *patch, const QpLevel *level, QpSection section,
                        const QpIndex *index, QpCarriage carriage, GPtrArray *needs)
{
    for (guint i = 0; i < qp_level_count(level, section); i++) {
        const QpPlaced *placed = qp_as_placed(qp_level_get(level, section, i));
        if (placed == NULL || !qp_cells_contain(carriage.cells, placed->at))
            continue;
        qp_level_append(patch, qp_record_copy_to(&placed->record,
                                                 qp_motion_apply(carriage.motion, placed->at)));
        qp_find_needs(index, &placed->record, needs);
    }
}

static char *make_absolute(const QpRecord *record, const QpField *field, gconstpointer index)
{
    g_autofree char *path = field->kind == QP_FIELD_PATH
                                ? qp_index_locate(index, record, qp_record_string(record, field))
                                : NULL;
    return path != NULL ? g_canonicalize_filename(path, NULL) : NULL;
}

QpLevel *qp_patch_cut(const QpLevel *level, const GArray *cells, bool with_ground)
{
    g_autoptr(QpIndex) index = qp_index_new(level);
    g_autoptr(GPtrArray) needs = g_ptr_array_new();
    QpGrid grid = qp_level_grid(level);
    QpCarriage carriage = {qp_motion_to_corner(qp_motion_none(grid.kind), cells, &grid),
                           .cells = cells};
    QpLevel *patch = new_patch(level, grid);

    copy_placed(patch, level, QP_SECTION_PIECES, index, carriage, needs);
    if (with_ground) {
        copy_placed(patch, level, QP_SECTION_AIMS, index, carriage, needs);
        copy_ground(patch, level, index, carriage, needs);
    }
    for (guint i = 0; i < needs->len; i++) {
        g_autoptr(QpRecord) located = qp_record_respell(needs->pdata[i], make_absolute, index);
        qp_level_append(patch, qp_record_detach(located));
    }
    for (guint i = 0; i < qp_level_count(level, QP_SECTION_SIDES); i++) {
        QpSide *side = (QpSide *)qp_record_detach(qp_level_get(level, QP_SECTION_SIDES, i));
        qp_record_set_string(&side->deck, NULL);
        qp_record_set_string(&side->deploy, NULL);
        qp_level_append(patch, &side->named.record);
    }
    return patch;
}

typedef struct {
    QpLevel *level;
    const QpLevel *patch;
    QpIndex *source;
    QpMotion motion;
    QpSymmetry symmetry;
    GPtrArray *needs, *arrivals;
    GHashTable *symbols; /* the patch's → the level's */
    GArray *painted;
    guint n_left_out;
} Pasting;

static QpMotion motion_to(const QpLevel *patch, QpGridKind kind, QpCell at)
{
    QpGrid grid = qp_level_grid(patch);
    return qp_motion_pin(qp_motion_none(kind),
                         (QpCell){(grid.width - 1) / 2, (grid.height - 1) / 2}, at);
}

/* Where a cell of the patch lands, or its image. QP_NO_CELL if that is off the grid. */
static QpCell landing_of(const Pasting *self, QpCell cell, bool is_image)
{
    QpGrid grid = qp_level_grid(self->level);
    QpCell to = qp_motion_apply(self->motion, cell);

    if (is_image)
        return qp_symmetry_image(self->symmetry, grid, to);
    return qp_grid_contains(grid, to) ? to : QP_NO_CELL;
}

static gunichar symbol_for(Pasting *self, const QpLegend *legend)
{
    gunichar symbol = GPOINTER_TO_UINT(g_hash_table_lookup(self->symbols, legend));

    if (symbol == 0) {
        symbol = qp_edit_symbol_for(self->level, legend->terrain);
        g_hash_table_insert(self->symbols, (gpointer)legend, GUINT_TO_POINTER(symbol));
        qp_find_needs(self->source, &legend->record, self->needs);
    }
    return symbol;
}

static void put_ground(Pasting *self, bool is_image)
{
    QpGrid grid = qp_level_grid(self->patch);

    for (int i = 0; i < qp_grid_area(grid); i++) {
        QpCell to = landing_of(self, qp_grid_cell(grid, i), is_image);
        const QpLegend *legend = qp_index_legend(
            self->source, qp_board_get(qp_level_board(self->patch), qp_grid_cell(grid, i)));
        if (legend != NULL && qp_cell_is_set(to)) {
            qp_level_set_symbol(self->level, to, symbol_for(self, legend));
            g_array_append_val(self->painted, to);
        }
    }
}

/* The level's side of that id, or else the one in the same place in the order, or a new one. */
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

/* NULL for the image of a piece that is one of a kind. */
static QpRecord *adapt(Pasting *self, const QpRecord *piece, bool is_image)
{
    bool keeps_markup = *declarations_of(self->patch) == '\0' ||
                        g_str_equal(declarations_of(self->patch), declarations_of(self->level));
    g_autoptr(QpRecord) copy = keeps_markup ? qp_record_copy(piece) : qp_record_detach(piece);

    copy->line = 0;
    if (qp_piece_side_id(piece) != NULL)
        qp_record_set_plain_text(copy, "side", side_for(self, qp_piece_side_id(piece)));
    if (qp_record_id(piece) != NULL &&
        (is_image || qp_level_find(self->level, piece->type, qp_record_id(piece)) != NULL))
        qp_record_reset(copy, qp_record_type_find_field(piece->type, "id"));
    if (qp_as_unit(copy) != NULL && qp_as_unit(copy)->post != NULL &&
        qp_level_find(self->level, &qp_zone_type, qp_as_unit(copy)->post) == NULL) {
        qp_record_reset(copy, qp_record_type_find_field(copy->type, "post"));
        qp_record_reset(copy, qp_record_type_find_field(copy->type, "stance"));
    }
    return is_image ? qp_symmetry_twin(self->level, copy) : g_steal_pointer(&copy);
}

static bool is_pusher(const QpRecord *piece, gconstpointer data)
{
    return qp_as_pusher(piece) != NULL;
}

static void put_placed(Pasting *self, QpSection section, bool is_image)
{
    for (guint i = 0; i < qp_level_count(self->patch, section); i++) {
        const QpPlaced *placed = qp_as_placed(qp_level_get(self->patch, section, i));
        QpCell to = placed != NULL ? landing_of(self, placed->at, is_image) : QP_NO_CELL;
        if (!qp_cell_is_set(to))
            continue;
        if (!qp_ruleset_uses(qp_ruleset_of(self->level), placed->record.type->element, NULL) ||
            !qp_edit_can_stand(self->level, to, NULL) ||
            qp_edit_count_placed(self->level) >= QP_MAX_PIECES) {
            self->n_left_out++;
            continue;
        }

        QpRecord *piece = adapt(self, &placed->record, is_image);
        if (piece == NULL)
            continue;
        ((QpPlaced *)piece)->at = to;
        if (is_pusher(piece, NULL))
            qp_level_remove_if(self->level, section, is_pusher, NULL);
        qp_find_needs(self->source, piece, self->needs);
        g_ptr_array_add(self->arrivals, qp_record_ref(piece));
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

bool qp_patch_put(QpLevel *level, const QpLevel *patch, QpCell at, QpSymmetry symmetry,
                  GError **error)
{
    g_autoptr(QpIndex) source = qp_index_new(patch);
    g_autoptr(GPtrArray) needs = g_ptr_array_new();
    g_autoptr(GPtrArray) arrivals = qp_record_array_new();
    g_autoptr(GHashTable) symbols = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) painted = qp_cells_new();
    QpMotion motion = motion_to(patch, qp_level_grid(level).kind, at);
    Pasting self = {level, patch, source, motion, symmetry, needs, arrivals, symbols, painted};

    if (!has_room_for_terrain(level, source))
        return qp_refuse(error, _("A level can hold no more than %d terrains."), QP_MAX_TERRAINS);

    /* Images go first, so that the patch itself wins where they overlap. */
    put_ground(&self, true);
    put_ground(&self, false);
    qp_add_missing(level, needs);
    for (int is_image = 1; is_image >= 0; is_image--) {
        put_placed(&self, QP_SECTION_PIECES, is_image);
        put_placed(&self, QP_SECTION_AIMS, is_image);
    }
    qp_add_missing(level, needs);
    qp_region_settle(level, arrivals, qp_cells_tidy(painted));
    return self.n_left_out == 0 ||
           qp_refuse(error,
                     ngettext("%u piece is left out: it is of another game, or cannot stand there.",
                              "%u pieces are left out: they are of another game, or cannot stand "
                              "there.",
                              self.n_left_out),
                     self.n_left_out);
}

void qp_patch_cover(const QpLevel *patch, QpGrid grid, QpCell at, GArray *cells)
{
    QpMotion motion = motion_to(patch, grid.kind, at);
    g_autoptr(GArray) occupied = qp_region_occupied(patch);

    for (guint i = 0; i < occupied->len; i++) {
        QpCell to = qp_motion_apply(motion, g_array_index(occupied, QpCell, i));
        if (qp_grid_contains(grid, to))
            g_array_append_val(cells, to);
    }
}
