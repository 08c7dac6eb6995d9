#include "model/check-references.h"

#include "base/i18n.h"
#include "base/limits.h"
#include "base/text.h"
#include "model/cells.h"
#include "model/check-definitions.h"
#include "model/check-events.h"

/*
 * "Did you mean" is left out if there are more ids than this, since it would be slow and of little
 * help.
 */
enum {
    MOST_IDS_TO_SUGGEST_FROM = 500,
};

static void check_reference(const QpRecord *record, const char *owner, const QpField *field,
                            const QpIndex *index, QpProblems *problems)
{
    const char *id = qp_record_string(record, field);
    if (id == NULL || qp_index_find(index, field->refers_to, id) >= 0 ||
        qp_index_find(index, field->or_to, id) >= 0)
        return;

    const QpRecordType *type = qp_index_target_of(index, field);
    g_autofree char *excerpt = qp_text_excerpt(id);
    g_autofree char *user = owner != NULL
                                ? g_strdup_printf(_("<%s> in \"%s\""), record->type->element, owner)
                                : g_strdup_printf("<%s>", record->type->element);
    g_autofree char *message = g_strdup_printf(_("%s names the %s \"%s\", which is not defined"),
                                               user, type->element, excerpt);
    if (!qp_problems_full(problems) && qp_index_count(index, type) <= MOST_IDS_TO_SUGGEST_FROM) {
        g_autofree const char **ids = qp_index_ids(index, type);
        message = qp_text_suggest(message, ids, id);
    }
    qp_problems_add_for(problems, &qp_missing_reference_check, record, "%s", message);
}

static void check_range(const QpRecord *record, const QpField *field, QpProblems *problems)
{
    int value = *(const int *)qp_record_value(record, field);
    if ((value >= field->min && value <= field->max) || !qp_record_has(record, field))
        return;

    const char *id = qp_record_id(record);
    qp_problems_add_for(problems, &qp_value_range_check, record,
                        _("%s of \"%s\" is %d, but must be from %d to %d"), field->name,
                        id != NULL ? id : record->type->element, value, field->min, field->max);
}

void qp_check_ranges(const QpRecord *record, QpProblems *problems)
{
    for (const QpField *field = record->type->fields; field->name != NULL; field++) {
        if (field->kind == QP_FIELD_INTEGER)
            check_range(record, field, problems);
    }
}

static void check_id(const QpRecord *record, const QpIndex *index, QpProblems *problems)
{
    const char *id = qp_record_id(record);
    if (id == NULL)
        return;

    const QpRecord *first =
        qp_index_record(index, record->type, qp_index_find(index, record->type, id));
    if (first != record && first->file != record->file) {
        qp_problems_add_for(problems, &qp_duplicate_id_check, record,
                            _("the %s \"%s\" is already defined in %s, on line %d"),
                            record->type->element, id, first->file, first->line);
    } else if (first != record) {
        qp_problems_add_for(problems, &qp_duplicate_id_check, record,
                            _("the %s \"%s\" is already defined on line %d"), record->type->element,
                            id, first->line);
    }
}

/* `owner` is the id of the definition that the record is a part of, or NULL. */
static void check_fields(const QpRecord *record, const char *owner, const QpIndex *index,
                         QpProblems *problems)
{
    for (const QpField *field = record->type->fields; field->name != NULL; field++) {
        if (field->kind == QP_FIELD_ID)
            check_id(record, index, problems);
        else if (field->kind == QP_FIELD_REFERENCE)
            check_reference(record, owner, field, index, problems);
        else if (field->kind == QP_FIELD_INTEGER)
            check_range(record, field, problems);
    }
    for (guint i = 0; i < qp_record_n_children(record); i++)
        check_fields(record->children->pdata[i], owner != NULL ? owner : qp_record_id(record),
                     index, problems);
}

static void check_legend(const QpLevel *level, const QpIndex *index, QpProblems *problems)
{
    for (guint i = 0; i < qp_level_count(level, QP_SECTION_LEGEND); i++) {
        const QpLegend *legend = (const QpLegend *)qp_level_get(level, QP_SECTION_LEGEND, i);
        const QpLegend *first = qp_index_legend(index, legend->symbol);
        if (first == legend)
            continue;
        char symbol[8] = "";
        g_unichar_to_utf8(legend->symbol, symbol);
        qp_problems_add(problems, &qp_duplicate_symbol_check, legend->record.line,
                        _("the symbol \"%s\" already stands for \"%s\""), symbol, first->terrain);
    }
}

/* Reports each symbol that is not in the legend once, however many cells use it. */
static void check_symbols(const QpLevel *level, const QpIndex *index, QpProblems *problems)
{
    const QpBoard *board = qp_level_board(level);
    QpGrid grid = qp_level_grid(level);
    g_autoptr(GHashTable) reported = g_hash_table_new(NULL, NULL);

    for (int y = 0; y < grid.height; y++) {
        for (int x = 0; x < grid.width; x++) {
            gunichar symbol = qp_board_get(board, (QpCell){x, y});
            if (symbol == QP_NO_TERRAIN || qp_index_terrain_of(index, symbol) >= 0 ||
                qp_index_legend(index, symbol) != NULL ||
                !g_hash_table_add(reported, GUINT_TO_POINTER(symbol)))
                continue;
            char text[8] = "";
            g_unichar_to_utf8(symbol, text);
            qp_problems_add_at(problems, &qp_unknown_symbol_check, qp_level_line_of_row(level, y),
                               (QpCell){x, y}, _("the symbol \"%s\" at %d,%d is not in the legend"),
                               text, x, y);
        }
    }
}

static void check_cell_under(const QpLevel *level, const QpIndex *index, const QpPlaced *piece,
                             QpProblems *problems)
{
    const char *kind = piece->record.type->element;
    int line = piece->record.line;
    QpCell at = piece->at;
    QpGrid grid = qp_level_grid(level);
    gunichar symbol = qp_board_get(qp_level_board(level), at);
    int position = qp_index_terrain_of(index, symbol);

    if (!qp_grid_contains(grid, at)) {
        qp_problems_add_at(problems, &qp_off_board_check, line, at,
                           _("the %s at %d,%d is outside the board, which runs from 0,0 to %d,%d"),
                           kind, at.x, at.y, grid.width - 1, grid.height - 1);
    } else if (symbol == QP_NO_TERRAIN) {
        qp_problems_add_at(problems, &qp_off_board_check, line, at,
                           _("the %s at %d,%d stands where the board has no cell"), kind, at.x,
                           at.y);
    } else if (position >= 0) {
        const QpTerrain *terrain =
            (const QpTerrain *)qp_index_get(index, &qp_terrain_type, position);
        if (!terrain->passable) {
            qp_problems_add_at(problems, &qp_blocked_cell_check, line, at,
                               _("the %s at %d,%d stands on %s, which is impassable"), kind, at.x,
                               at.y, qp_named_label(&terrain->named));
        }
    }
}

static void check_pieces(const QpLevel *level, const QpIndex *index, QpProblems *problems)
{
    QpBox box = qp_grid_box(qp_level_grid(level));
    g_autoptr(GHashTable) occupants = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < qp_level_count(level, QP_SECTION_PIECES); i++) {
        const QpPlaced *piece = (const QpPlaced *)qp_level_get(level, QP_SECTION_PIECES, i);
        check_cell_under(level, index, piece, problems);
        if (!qp_box_contains(box, piece->at))
            continue;

        gpointer key = GINT_TO_POINTER(qp_box_index(box, piece->at));
        const QpRecord *other = g_hash_table_lookup(occupants, key);
        if (other == NULL) {
            g_hash_table_insert(occupants, key, (gpointer)piece);
            continue;
        }
        qp_problems_add_at(problems, &qp_overlap_check, piece->record.line, piece->at,
                           _("the %s at %d,%d shares its cell with a %s"),
                           piece->record.type->element, piece->at.x, piece->at.y,
                           other->type->element);
    }
}

static void check_zones_and_goals(const QpLevel *level, const QpIndex *index, QpProblems *problems)
{
    QpBox board = qp_grid_box(qp_level_grid(level));
    gsize n_cells = 0;

    for (guint i = 0; i < qp_level_count(level, QP_SECTION_SCENARIO); i++) {
        const QpRecord *record = qp_level_get(level, QP_SECTION_SCENARIO, i);
        const QpZone *zone = qp_as_zone(record);
        g_autoptr(GArray) boxes = qp_cells_parse(zone != NULL ? zone->cells : "");
        if (qp_as_goal(record) != NULL)
            check_cell_under(level, index, qp_as_goal(record), problems);
        for (guint j = 0; j < boxes->len; j++) {
            QpBox box = g_array_index(boxes, QpBox, j);
            QpCell corner = qp_box_contains(board, box.min) ? box.max : box.min;
            if (!qp_box_contains(board, corner)) {
                qp_problems_add_for(
                    problems, &qp_off_board_check, record,
                    _("the zone \"%s\" has the cell %d,%d, which is outside the board"),
                    qp_record_id(record), corner.x, corner.y);
            } else {
                n_cells += qp_box_area(box);
            }
        }
    }
    if (n_cells > QP_MAX_ZONE_CELLS)
        qp_problems_add(problems, &qp_limit_check, 0,
                        _("the zones have more than the limit of %d cells"), QP_MAX_ZONE_CELLS);
}

static void check_win_rates(const QpLevelAttributes *attributes, QpProblems *problems)
{
    if (attributes->min_win_rate > attributes->max_win_rate)
        qp_problems_add_for(problems, &qp_value_range_check, &attributes->record,
                            _("min-win-rate is %d, but max-win-rate is only %d"),
                            attributes->min_win_rate, attributes->max_win_rate);
}

void qp_check_references(const QpLevel *level, const QpIndex *index, QpProblems *problems)
{
    /*
     * If a library failed to load, report only that. Otherwise nearly every name in the level would
     * be reported as missing.
     */
    const QpProblems *include_problems = qp_level_include_problems(level);
    if (include_problems != NULL && include_problems->errors > 0) {
        qp_problems_append(problems, include_problems, NULL);
        return;
    }

    check_fields(&qp_level_attributes(level)->record, NULL, index, problems);
    check_win_rates(qp_level_attributes(level), problems);
    qp_check_definitions(index, problems);
    check_zones_and_goals(level, index, problems);
    qp_check_level_events(level, index, problems);
    for (QpSection section = 0; section < QP_N_SECTIONS; section++) {
        for (guint i = 0; i < qp_level_count(level, section); i++)
            check_fields(qp_level_get(level, section, i), NULL, index, problems);
    }
    check_legend(level, index, problems);
    check_symbols(level, index, problems);
    check_pieces(level, index, problems);
}
