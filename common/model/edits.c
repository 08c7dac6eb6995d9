#include "model/edits.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "model/cells.h"
#include "model/game-type.h"

/* When ASCII has no spare symbol, the search goes on here, in a run of 20,000 letters. */
static const gunichar first_ideograph = 0x4e00;

static const QpLegend *legend_at(const QpLevel *level, guint index)
{
    return (const QpLegend *)qp_level_get(level, QP_SECTION_LEGEND, index);
}

/*
 * Whether a symbol is unused. One that is on the board but not in the legend is in use, since
 * reusing it would repaint those cells.
 */
static bool is_spare(const QpLevel *level, const QpIndex *index, gunichar symbol)
{
    return qp_index_legend(index, symbol) == NULL && !qp_board_holds(qp_level_board(level), symbol);
}

/*
 * Returns an unused symbol for a terrain: a letter of its id if possible, so that the rows stay
 * readable.
 */
static gunichar spare_symbol(const QpLevel *level, const char *id)
{
    g_autoptr(QpIndex) index = qp_index_new(level);
    g_autofree char *candidates = g_strconcat(id, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, NULL);

    for (const char *at = candidates; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar symbol = g_utf8_get_char(at);
        if (g_unichar_isalnum(symbol) && is_spare(level, index, symbol))
            return symbol;
    }
    gunichar symbol = first_ideograph;
    while (!is_spare(level, index, symbol))
        symbol++;
    return symbol;
}

/* Of two entries for one symbol, only the first counts. */
static bool is_shadowed(const QpLevel *level, guint index)
{
    for (guint i = 0; i < index; i++) {
        if (legend_at(level, i)->symbol == legend_at(level, index)->symbol)
            return true;
    }
    return false;
}

gunichar qp_edit_symbol_for(QpLevel *level, const char *terrain)
{
    for (guint i = 0; i < qp_level_count(level, QP_SECTION_LEGEND); i++) {
        if (g_str_equal(legend_at(level, i)->terrain, terrain) && !is_shadowed(level, i))
            return legend_at(level, i)->symbol;
    }

    QpLegend *legend = (QpLegend *)qp_record_new(&qp_legend_type);
    legend->symbol = spare_symbol(level, terrain);
    qp_record_set_string(&legend->terrain, terrain);
    qp_level_append(level, &legend->record);
    return legend->symbol;
}

void qp_edit_prune_legend(QpLevel *level, const QpIndex *index)
{
    const QpProblems *includes = qp_level_include_problems(level);
    if (includes != NULL ? includes->errors > 0 : qp_level_count(level, QP_SECTION_INCLUDES) > 0)
        return;

    for (guint i = qp_level_count(level, QP_SECTION_LEGEND); i-- > 0;) {
        if (qp_index_find(index, &qp_terrain_type, legend_at(level, i)->terrain) < 0 &&
            !qp_board_holds(qp_level_board(level), legend_at(level, i)->symbol))
            qp_level_remove(level, QP_SECTION_LEGEND, i);
    }
}

void qp_edit_remove_pieces(QpLevel *level, QpCell cell)
{
    for (int piece = qp_level_piece_at(level, cell); piece >= 0;
         piece = qp_level_piece_at(level, cell))
        qp_level_remove(level, QP_SECTION_PIECES, (guint)piece);
}

int qp_edit_goal_at(const QpLevel *level, QpCell cell)
{
    for (guint i = 0; i < qp_level_count(level, QP_SECTION_SCENARIO); i++) {
        const QpPlaced *goal = qp_as_goal(qp_level_get(level, QP_SECTION_SCENARIO, i));
        if (goal != NULL && qp_cell_equal(goal->at, cell))
            return (int)i;
    }
    return -1;
}

void qp_edit_remove_goals(QpLevel *level, QpCell cell)
{
    for (int goal; (goal = qp_edit_goal_at(level, cell)) >= 0;)
        qp_level_remove(level, QP_SECTION_SCENARIO, (guint)goal);
}

bool qp_edit_zone_has(const QpLevel *level, const char *zone, QpCell cell)
{
    g_autoptr(GArray) boxes =
        qp_cells_parse(qp_as_zone(qp_level_find(level, &qp_zone_type, zone))->cells);
    return qp_cells_cover(boxes, cell);
}

void qp_edit_zone_set(QpLevel *level, const char *zone, QpCell cell, bool inside)
{
    if (qp_edit_zone_has(level, zone, cell) == inside)
        return;

    const QpRecord *old = qp_level_find(level, &qp_zone_type, zone);
    g_autoptr(GArray) cells = qp_cells_expand(qp_as_zone(old)->cells, qp_level_grid(level));
    guint place = 0;
    while (place < cells->len && qp_cell_compare(&g_array_index(cells, QpCell, place), &cell) < 0)
        place++;
    if (inside)
        g_array_insert_val(cells, place, cell);
    else if (qp_grid_contains(qp_level_grid(level), cell))
        g_array_remove_index(cells, place);

    g_autofree char *text = qp_cells_format(cells);
    QpZone *changed = (QpZone *)qp_record_copy(old);
    guint position = 0;
    while (qp_level_get(level, QP_SECTION_SCENARIO, position) != old)
        position++;
    qp_record_set_string(&changed->cells, text);
    qp_level_replace(level, position, &changed->named.record);
}

bool qp_edit_include(QpLevel *level, const char *href, GError **error)
{
    g_autoptr(QpRecord) include = qp_record_new(&qp_include_type);

    if (!g_utf8_validate(href, -1, NULL))
        return qp_refuse(error, _("The name of that file is not valid UTF-8."));
    if (!qp_record_parse(include, include->type->fields, href, error))
        return false;
    for (guint i = 0; i < qp_level_count(level, QP_SECTION_INCLUDES); i++) {
        if (qp_record_equal(include, qp_level_get(level, QP_SECTION_INCLUDES, i)))
            return qp_refuse(error, _("%s is included already."), href);
    }
    qp_level_append(level, g_steal_pointer(&include));
    return true;
}

static bool are_deeply_equal(const QpRecord *a, const QpRecord *b)
{
    bool same = qp_record_equal(a, b) && qp_record_n_children(a) == qp_record_n_children(b);
    for (guint i = 0; same && i < qp_record_n_children(a); i++)
        same = are_deeply_equal(a->children->pdata[i], b->children->pdata[i]);
    return same;
}

static bool is_copy(const QpRecord *own, gconstpointer index)
{
    const QpRecord *first = qp_index_look_up(index, own->type, qp_record_id(own));
    return first->file != NULL && first != own && are_deeply_equal(first, own);
}

void qp_edit_remove_library_duplicates(QpLevel *level)
{
    g_autoptr(QpIndex) index = qp_index_new(level);
    qp_level_remove_if(level, QP_SECTION_DEFINITIONS, is_copy, index);
}

void qp_edit_erase_cell(QpLevel *level, QpCell cell)
{
    qp_level_set_symbol(level, cell, QP_NO_TERRAIN);
    qp_level_set_height(level, cell, 0);
    qp_edit_remove_pieces(level, cell);
    qp_edit_remove_goals(level, cell);
}

bool qp_edit_can_stand(const QpLevel *level, QpCell cell, GError **error)
{
    if (qp_board_get(qp_level_board(level), cell) == QP_NO_TERRAIN)
        return qp_refuse(error, _("There is no cell to stand on there."));

    const QpTerrain *terrain = qp_level_terrain_at(level, cell);
    if (terrain != NULL && !terrain->passable)
        return qp_refuse(error, _("Nothing can stand on %s."), qp_named_label(&terrain->named));
    return true;
}

guint qp_edit_count_placed(const QpLevel *level)
{
    return qp_level_count(level, QP_SECTION_PIECES) + qp_level_count(level, QP_SECTION_SCENARIO);
}

static bool is_same_kind_elsewhere(const QpRecord *piece, gconstpointer data)
{
    const QpPlaced *placed = data;
    return piece->type == placed->record.type &&
           !qp_cell_equal(qp_as_placed(piece)->at, placed->at);
}

bool qp_edit_place(QpLevel *level, const QpRecord *prototype, QpCell cell, GError **error)
{
    if (!qp_edit_can_stand(level, cell, error))
        return false;

    g_autoptr(QpRecord) piece = qp_record_copy_to(prototype, cell);
    if (qp_piece_type_of(prototype->type)->is_avatar)
        qp_level_remove_if(level, QP_SECTION_PIECES, is_same_kind_elsewhere, piece);

    bool is_goal = prototype->type == &qp_goal_type;
    int occupant = is_goal ? qp_edit_goal_at(level, cell) : qp_level_piece_at(level, cell);
    if (occupant < 0) {
        if (qp_edit_count_placed(level) >= QP_MAX_PIECES)
            return qp_refuse(error, _("A level can hold no more than %d pieces."), QP_MAX_PIECES);
        qp_level_append(level, g_steal_pointer(&piece));
        return true;
    }

    const QpRecord *old = qp_level_get(level, qp_section_of(prototype->type), (guint)occupant);
    if (!qp_record_equal(old, piece)) {
        piece->foreign_xml = old->foreign_xml != NULL ? qp_foreign_xml_ref(old->foreign_xml) : NULL;
        qp_level_replace(level, (guint)occupant, g_steal_pointer(&piece));
    }
    return true;
}

bool qp_edit_move(QpLevel *level, guint piece, QpCell to, GError **error)
{
    const QpRecord *record = qp_level_get(level, QP_SECTION_PIECES, piece);
    if (qp_cell_equal(((const QpPlaced *)record)->at, to))
        return true;
    if (!qp_edit_can_stand(level, to, error))
        return false;
    if (qp_level_piece_at(level, to) >= 0)
        return qp_refuse(error, _("Another piece stands there."));

    qp_level_replace(level, piece, qp_record_copy_to(record, to));
    return true;
}
