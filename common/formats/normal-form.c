#include "formats/normal-form.h"

static bool affects_play(const QpRecord *clause);

static bool has_child_that_affects_play(const QpRecord *record)
{
    for (guint i = 0; i < qp_record_n_children(record); i++) {
        if (affects_play(record->children->pdata[i]))
            return true;
    }
    return false;
}

/* A <chance> counts even in dialogue, since its roll changes all later ones. */
static bool affects_play(const QpRecord *clause)
{
    QpClauseKind kind = qp_clause_kind((const QpClause *)clause);

    return kind == QP_CONDITION_CHANCE ||
           (qp_clause_is_effect((const QpClause *)clause) && kind != QP_EFFECT_SAY) ||
           has_child_that_affects_play(clause);
}

static QpRecord *without_dialogue(const QpRecord *record, gpointer unused)
{
    if (qp_as_level_event(record) == NULL)
        return qp_record_ref(record);
    if (!has_child_that_affects_play(record))
        return NULL;

    QpRecord *copy = qp_record_copy_to_edit(record);
    for (guint i = qp_record_n_children(copy); i-- > 0;) {
        const QpRecord *child = copy->children->pdata[i];
        if (qp_as_say(child) != NULL && !affects_play(child))
            g_ptr_array_remove_index(copy->children, i);
    }
    return copy;
}

/* Sorts pieces and goals by cell. Other records come after them, and keep their order. */
static int compare_places(gconstpointer a, gconstpointer b)
{
    const QpPlaced *first = qp_as_placed(*(const QpRecord *const *)a);
    const QpPlaced *second = qp_as_placed(*(const QpRecord *const *)b);

    if (first == NULL || second == NULL)
        return (first == NULL) - (second == NULL);
    return qp_cell_compare(&first->at, &second->at);
}

static void sort_by_cell(QpLevel *level, QpSection section)
{
    g_autoptr(GPtrArray) records = qp_record_array_new();

    for (guint i = 0; i < qp_level_count(level, section); i++)
        g_ptr_array_add(records, qp_record_ref(qp_level_get(level, section, i)));
    g_ptr_array_sort(records, compare_places);
    qp_level_empty(level, section);
    for (guint i = 0; i < records->len; i++)
        qp_level_append(level, qp_record_ref(records->pdata[i]));
}

/*
 * Returns the new symbol for the terrain of a legend entry, which may be NULL. `symbols` maps each
 * terrain's id to its new symbol. A terrain that is not there yet gets the next letter, and an
 * entry in the level's legend.
 */
static gunichar new_symbol(QpLevel *level, GHashTable *symbols, const QpLegend *legend)
{
    if (legend == NULL)
        return QP_NO_TERRAIN;

    if (!g_hash_table_contains(symbols, legend->terrain)) {
        QpLegend *entry = (QpLegend *)qp_record_copy(&legend->record);
        entry->symbol = 'a' + g_hash_table_size(symbols);
        g_hash_table_insert(symbols, legend->terrain, GUINT_TO_POINTER(entry->symbol));
        qp_level_append(level, &entry->record);
    }
    return GPOINTER_TO_UINT(g_hash_table_lookup(symbols, legend->terrain));
}

/* Gives the terrains the symbols a, b, c and so on, in the order in which the rows show them. */
static void renumber_legend(QpLevel *level, const QpIndex *index)
{
    QpGrid grid = qp_level_grid(level);
    QpBoard *board = qp_board_copy(qp_level_board(level));
    g_autoptr(GHashTable) symbols = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree gunichar *row = g_new(gunichar, grid.width);
    gunichar old = QP_NO_TERRAIN;
    gunichar new = QP_NO_TERRAIN;

    qp_level_empty(level, QP_SECTION_LEGEND);
    for (int y = 0; y < grid.height; y++) {
        qp_board_get_row(board, y, row);
        for (int x = 0; x < grid.width; x++) {
            if (row[x] != old) {
                old = row[x];
                new = new_symbol(level, symbols, qp_index_legend(index, old));
            }
            row[x] = new;
        }
        qp_board_set_row(board, y, row);
    }
    qp_level_set_board(level, board);
}

QpLevel *qp_level_normal_form(const QpLevel *level, const QpIndex *index)
{
    QpLevel *copy = qp_level_copy(level);

    qp_level_map(copy, QP_SECTION_SCENARIO, without_dialogue, NULL);
    sort_by_cell(copy, QP_SECTION_PIECES);
    sort_by_cell(copy, QP_SECTION_SCENARIO);
    renumber_legend(copy, index);
    return copy;
}
