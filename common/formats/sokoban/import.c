/* Converts a Sokoban puzzle to a level. */
#include "formats/sokoban/puzzle.h"

#include "base/i18n.h"
#include "base/limits.h"
#include "formats/sokoban/rows.h"
#include "formats/sokoban/saved-games.h"
#include "model/game-type.h"

#include <string.h>

static QpBox find_drawn_box(const QpLetterGrid *letter_grid)
{
    QpBox box = QP_EMPTY_BOX;
    for (int i = 0; i < qp_grid_area(letter_grid->grid); i++)
        box = letter_grid->cells[i] != ' ' ? qp_box_include(box, qp_grid_cell(letter_grid->grid, i))
                                           : box;
    if (letter_grid->grid.kind == QP_GRID_HEX)
        box.min.y &= ~1;
    return box;
}

static QpRecord *append_new(QpLevel *level, const QpRecordType *type, int line)
{
    QpRecord *record = qp_record_new(type);
    record->line = record->text_line = line;
    qp_level_append(level, record);
    return record;
}

static QpLevel *new_level(const QpPuzzle *puzzle, const char *author, QpGrid grid)
{
    static const struct {
        const char *id, *name, *symbol, *pattern;
    } terrains[] = {{"floor", "Floor", ".", "plain"}, {"wall", "Wall", "#"}};
    QpRecord *attributes = qp_record_new(&qp_level_type);
    g_autofree char *notes = qp_lines_join(puzzle->notes);
    QpLevel *level = qp_level_new((QpLevelAttributes *)attributes,
                                  (QpBoardAttributes *)qp_record_new(&qp_board_attributes_type),
                                  qp_board_new(grid, QP_NO_TERRAIN));

    attributes->line = g_array_index(puzzle->rows, QpLineOfText, 0).line;
    qp_record_set_plain_text(attributes, "rules", qp_sokoban_rules);
    qp_record_set_plain_text(attributes, "title", puzzle->title);
    qp_record_set_plain_text(attributes, "author",
                             puzzle->author != NULL ? puzzle->author : author);
    qp_record_set_plain_text(attributes, "notes", notes);
    for (gsize i = 0; i < G_N_ELEMENTS(terrains); i++) {
        QpRecord *terrain = append_new(level, &qp_terrain_type, 0);
        QpRecord *legend = append_new(level, &qp_legend_type, 0);
        qp_record_set_plain_text(terrain, "id", terrains[i].id);
        qp_record_set_plain_text(terrain, "name", terrains[i].name);
        qp_record_set_plain_text(terrain, "pattern", terrains[i].pattern);
        ((QpTerrain *)terrain)->passable = *terrains[i].symbol != '#';
        qp_record_set_plain_text(legend, "symbol", terrains[i].symbol);
        qp_record_set_plain_text(legend, "terrain", terrains[i].id);
    }
    return level;
}

/* The letters that stand for one kind of piece. */
typedef struct {
    const char *letters;
    const QpRecordType *type;
} PieceLetters;

static void put_cell(QpLevel *level, const PieceLetters *pieces, QpCell cell, char letter, int line)
{
    if (letter != QP_NO_TERRAIN)
        qp_level_set_symbol(level, cell, letter == '#' ? '#' : '.');
    for (; pieces->letters != NULL; pieces++) {
        if (strchr(pieces->letters, letter) != NULL)
            ((QpPlaced *)append_new(level, pieces->type, line))->at = cell;
    }
}

static bool is_within_limits(const QpLetterGrid *letter_grid, QpBox box, int line,
                             QpProblems *problems)
{
    int count = 0;
    for (const char *letter = letter_grid->cells; *letter != '\0'; letter++)
        count += (strchr("@+$*", *letter) != NULL) + (strchr(".*+", *letter) != NULL);

    if (qp_box_area(box) == 0)
        qp_problems_add(problems, &qp_bad_board_check, line, _("the board is empty"));
    else if (qp_box_width(box) > QP_MAX_BOARD_SIDE)
        qp_problems_add(problems, &qp_limit_check, line,
                        _("the row has more than the limit of %d cells"), QP_MAX_BOARD_SIDE);
    else if (count > QP_MAX_PIECES)
        qp_problems_add(problems, &qp_limit_check, line,
                        _("the level has more than the limit of %d pieces"), QP_MAX_PIECES);
    else
        return true;
    return false;
}

QpLevel *qp_puzzle_to_level(const QpPuzzle *self, const char *author, QpProblems *problems)
{
    if (self->variant != NULL) {
        qp_problems_add(problems, &qp_bad_board_check, qp_lines_get(self->rows, 0)->line,
                        _("the board is for %s; Qipan reads only Sokoban and Hexoban"),
                        self->variant);
        return NULL;
    }

    g_autoptr(GArray) rows = qp_rows_expand(self->rows, problems);
    if (rows == NULL)
        return NULL;

    g_auto(QpLetterGrid) letter_grid = qp_rows_lay_out(rows, self->is_hex, problems);
    if (letter_grid.cells == NULL)
        return NULL;

    QpBox box = find_drawn_box(&letter_grid);
    if (!is_within_limits(&letter_grid, box, g_array_index(self->rows, QpLineOfText, 0).line,
                          problems))
        return NULL;

    const PieceLetters pieces[] = {{"@+", qp_record_type_find_child(&qp_level_type, "pusher")},
                                   {"$*", qp_record_type_find_child(&qp_level_type, "crate")},
                                   {".*+", &qp_goal_type},
                                   {NULL}};
    QpLevel *level = new_level(
        self, author, (QpGrid){letter_grid.grid.kind, qp_box_width(box), qp_box_height(box)});
    qp_letter_grid_clear_outside(&letter_grid);
    for (QpCell cell = box.min; cell.y <= box.max.y; cell.y++) {
        int line = qp_lines_get(rows, (guint)(cell.y - QP_BOARD_MARGIN))->line;
        append_new(level, &qp_row_type, line);
        for (cell.x = box.min.x; cell.x <= box.max.x; cell.x++)
            put_cell(level, pieces, (QpCell){cell.x - box.min.x, cell.y - box.min.y},
                     letter_grid.cells[qp_grid_index(letter_grid.grid, cell)], line);
    }
    qp_saved_games_import(level, self);
    return level;
}
