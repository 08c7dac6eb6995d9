#include "document/sokoban-clipboard.h"

#include "base/error.h"
#include "base/i18n.h"
#include "document/record-path.h"
#include "formats/collection.h"
#include "formats/sokoban/saved-games.h"
#include "formats/sokoban/text.h"
#include "model/edits.h"
#include "model/index.h"

char *qp_sokoban_clipboard_from_level(const QpLevel *level, GError **error)
{
    g_autoptr(QpPuzzleSet) set = qp_puzzle_set_new();

    if (qp_puzzle_set_add_level(set, level, error))
        return qp_sokoban_write_text(set);
    g_prefix_error(error, "%s", _("Nothing is copied: "));
    return NULL;
}

QpLevel *qp_sokoban_clipboard_to_level(const char *text, GError **error)
{
    g_autoptr(QpCollection) collection = qp_collection_from_text(text);
    g_autoptr(QpProblems) problems = qp_problems_new();
    QpLevel *level = collection != NULL ? qp_collection_open(collection, 0, problems) : NULL;

    if (collection == NULL)
        qp_refuse(error, _("The clipboard holds no board."));
    else if (level == NULL)
        qp_refuse(error, _("Line %d of the clipboard: %s."), qp_problems_get(problems, 0)->line,
                  qp_problems_get(problems, 0)->message);
    return level;
}

/*
 * Returns the symbol of the level's first terrain that is passable, or not, as `terrain` is. If
 * there is none, `terrain` is added.
 */
static gunichar symbol_like(QpLevel *level, const QpTerrain *terrain)
{
    g_autoptr(QpIndex) index = qp_index_new(level);

    for (int i = 0; i < qp_index_count(index, &qp_terrain_type); i++) {
        const QpTerrain *own = qp_as_terrain(qp_index_record(index, &qp_terrain_type, i));
        if (own->passable == terrain->passable)
            return qp_edit_symbol_for(level, own->named.id);
    }
    qp_record_path_add(level, NULL, &qp_terrain_type, &terrain->named.record, terrain->named.name,
                       NULL);
    return qp_edit_symbol_for(
        level, qp_record_id(qp_level_get(level, QP_SECTION_DEFINITIONS,
                                         qp_level_count(level, QP_SECTION_DEFINITIONS) - 1)));
}

static bool is_replaced(const QpRecord *record, gconstpointer data)
{
    return qp_as_zone(record) == NULL && qp_as_level_event(record) == NULL;
}

void qp_sokoban_clipboard_paste(QpLevel *level, const QpLevel *pasted)
{
    static const QpSection sections[] = {QP_SECTION_ROWS, QP_SECTION_HEIGHTS, QP_SECTION_PIECES,
                                         QP_SECTION_SCENARIO, QP_SECTION_SOLUTIONS};
    g_autoptr(QpIndex) index = qp_index_new(pasted);
    QpGrid grid = qp_level_grid(pasted);
    gunichar symbols[2] = {0}; /* for impassable and passable terrain */
    QpBoard *board = qp_board_new(grid, QP_NO_TERRAIN);

    for (int i = 0; i < qp_index_count(index, &qp_terrain_type); i++) {
        const QpTerrain *terrain = qp_as_terrain(qp_index_record(index, &qp_terrain_type, i));
        symbols[terrain->passable] = symbol_like(level, terrain);
    }
    for (int i = 0; i < qp_grid_area(grid); i++) {
        gunichar symbol = qp_board_get(qp_level_board(pasted), qp_grid_cell(grid, i));
        if (symbol != QP_NO_TERRAIN)
            qp_board_set(board, qp_grid_cell(grid, i),
                         symbols[qp_index_is_passable(index, symbol)]);
    }
    qp_level_set_board(level, board);

    for (const QpSection *section = sections; section < sections + G_N_ELEMENTS(sections);
         section++) {
        qp_level_remove_if(level, *section, is_replaced, NULL);
        for (guint i = 0; i < qp_level_count(pasted, *section); i++)
            qp_level_append(level, qp_record_ref(qp_level_get(pasted, *section, i)));
    }
    if (qp_level_attributes(pasted)->title != NULL)
        qp_record_path_set_field(level, &QP_ATTRIBUTES_PATH, "title",
                                 qp_level_attributes(pasted)->title, NULL);
    if (qp_level_attributes(pasted)->author != NULL)
        qp_record_path_set_field(level, &QP_ATTRIBUTES_PATH, "author",
                                 qp_level_attributes(pasted)->author, NULL);
    if (qp_level_attributes(pasted)->notes != NULL)
        qp_record_path_set_field(level, &QP_ATTRIBUTES_PATH, "notes",
                                 qp_level_attributes(pasted)->notes, NULL);
    qp_saved_games_copy(level, pasted);
}
