/* Converts a level to a Sokoban puzzle. */
#include "formats/sokoban/puzzle.h"

#include "base/error.h"
#include "base/i18n.h"
#include "formats/sokoban/rows.h"
#include "formats/sokoban/saved-games.h"
#include "model/game-type.h"
#include "model/index.h"

#include <string.h>

static char *letter_at(const QpLetterGrid *letter_grid, QpCell cell)
{
    return &letter_grid->cells[qp_grid_index(
        letter_grid->grid, (QpCell){cell.x + QP_BOARD_MARGIN, cell.y + QP_BOARD_MARGIN})];
}

static bool put_pieces(QpLetterGrid *letter_grid, const QpLevel *level, QpSection section,
                       GError **error)
{
    for (guint i = 0; i < qp_level_count(level, section); i++) {
        const QpRecord *record = qp_level_get(level, section, i);
        bool is_goal = qp_as_goal(record) != NULL;
        if (section == QP_SECTION_SCENARIO && !is_goal)
            continue;

        QpCell at = ((const QpPlaced *)record)->at;
        char *letter =
            qp_grid_contains(qp_level_grid(level), at) ? letter_at(letter_grid, at) : NULL;
        bool has_crate = g_str_equal(record->type->element, "crate");
        bool has_pusher = g_str_equal(record->type->element, "pusher");
        if (letter == NULL || strchr(is_goal ? " " : " .", *letter) == NULL ||
            !(is_goal || has_crate || has_pusher))
            return qp_refuse(error, _("the %s at %d,%d has no place on a Sokoban board"),
                             record->type->element, at.x, at.y);
        *letter = (is_goal || *letter == '.' ? ".*+" : " $@")[has_pusher ? 2 : has_crate];
    }
    return true;
}

/*
 * Puts walls around the floor that the pusher can reach, since Sokoban text cannot express "no
 * cell".
 */
static void close_walls(QpLetterGrid *letter_grid, const QpLevel *level, const QpIndex *index)
{
    const QpRecordType *type = qp_record_type_find_child(&qp_level_type, "pusher");
    const QpPlaced *pusher = (const QpPlaced *)qp_level_find(level, type, NULL);
    g_autoptr(GArray) room =
        qp_index_flood(index, qp_level_board(level), pusher != NULL ? pusher->at : QP_NO_CELL);

    for (guint i = 0; i < room->len; i++) {
        for (int direction = 0; direction < qp_grid_directions(letter_grid->grid.kind);
             direction++) {
            char *letter =
                letter_at(letter_grid, qp_grid_step(letter_grid->grid.kind,
                                                    g_array_index(room, QpCell, i), direction));
            if (*letter == QP_NO_TERRAIN)
                *letter = '#';
        }
    }
}

static void add_rows(QpPuzzle *puzzle, const QpLetterGrid *letter_grid)
{
    int pitch = puzzle->is_hex ? 2 : 1;
    QpBox box = QP_EMPTY_BOX; /* in columns of text */

    g_strdelimit(letter_grid->cells, "_", ' ');
    for (int i = 0; i < qp_grid_area(letter_grid->grid); i++) {
        QpCell cell = qp_grid_cell(letter_grid->grid, i);
        if (letter_grid->cells[i] != ' ')
            box = qp_box_include(box, (QpCell){cell.x * pitch + cell.y % pitch, cell.y});
    }
    for (int y = box.min.y; y <= box.max.y; y++) {
        char *row = g_strnfill((gsize)qp_box_width(box), ' ');
        for (int column = box.min.x; column <= box.max.x; column++) {
            if (column % pitch == y % pitch)
                row[column - box.min.x] =
                    letter_grid
                        ->cells[qp_grid_index(letter_grid->grid, (QpCell){column / pitch, y})];
        }
        /* A blank line would end the board. */
        if (*g_strchomp(row) == '\0')
            memset(row, '-', (gsize)qp_box_width(box));
        qp_lines_add(puzzle->rows, row, 0);
    }
}

static bool put_terrain(QpLetterGrid *letter_grid, const QpLevel *level, const QpIndex *index,
                        GError **error)
{
    QpGrid grid = qp_level_grid(level);

    for (int i = 0; i < qp_grid_area(grid); i++) {
        gunichar symbol = qp_board_get(qp_level_board(level), qp_grid_cell(grid, i));
        if (symbol != QP_NO_TERRAIN && qp_index_terrain_of(index, symbol) < 0)
            return qp_refuse(error, _("the terrain at %d,%d is not defined"), i % grid.width,
                             i / grid.width);
        if (symbol != QP_NO_TERRAIN)
            *letter_at(letter_grid, qp_grid_cell(grid, i)) =
                qp_index_is_passable(index, symbol) ? ' ' : '#';
    }
    return true;
}

QpPuzzle *qp_puzzle_from_level(const QpLevel *level, QpExportStyle style, GError **error)
{
    if (g_strcmp0(qp_level_rules_id(level), qp_sokoban_rules) != 0) {
        qp_refuse(error, _("only a level with the crates rules can be written as Sokoban"));
        return NULL;
    }
    if (!qp_board_is_flat(qp_level_board(level))) {
        qp_refuse(error, _("a Sokoban file has no place for heights"));
        return NULL;
    }

    const QpLevelAttributes *attributes = qp_level_attributes(level);
    QpGrid grid = qp_level_grid(level);
    g_autoptr(QpIndex) index = qp_index_new(level);
    g_auto(QpLetterGrid) letter_grid = {
        {grid.kind, grid.width + 2 * QP_BOARD_MARGIN, grid.height + 2 * QP_BOARD_MARGIN}};

    letter_grid.cells = g_strnfill((gsize)qp_grid_area(letter_grid.grid), QP_NO_TERRAIN);
    if (!put_terrain(&letter_grid, level, index, error) ||
        !put_pieces(&letter_grid, level, QP_SECTION_SCENARIO, error) ||
        !put_pieces(&letter_grid, level, QP_SECTION_PIECES, error))
        return NULL;
    if (style == QP_EXPORT_NORMALIZED)
        close_walls(&letter_grid, level, index);

    g_autoptr(QpPuzzle) puzzle = qp_puzzle_new();
    puzzle->title = g_strdup(attributes->title);
    puzzle->author = g_strdup(attributes->author);
    puzzle->is_hex = grid.kind == QP_GRID_HEX;
    g_array_unref(puzzle->notes);
    puzzle->notes = qp_lines_split(attributes->notes);
    add_rows(puzzle, &letter_grid);
    qp_saved_games_export(puzzle, level, style);
    if (puzzle->rows->len > 0)
        return g_steal_pointer(&puzzle);
    qp_refuse(error, _("the board is empty"));
    return NULL;
}

bool qp_puzzle_set_add_level(QpPuzzleSet *self, const QpLevel *level, GError **error)
{
    QpPuzzle *puzzle = qp_puzzle_from_level(level, QP_EXPORT_NORMALIZED, error);

    if (puzzle != NULL)
        g_ptr_array_add(self->puzzles, puzzle);
    return puzzle != NULL;
}
