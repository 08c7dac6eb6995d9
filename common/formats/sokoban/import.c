/* From the rows of a puzzle to a level. */
#include "formats/sokoban/puzzle.h"

#include "base/limits.h"
#include "base/i18n.h"
#include "formats/sokoban/rows.h"
#include "formats/sokoban/saved-games.h"

#include <string.h>

static QpBox find_drawn_box(const QpLetterGrid *sheet)
{
    QpBox box = QP_EMPTY_BOX;
    for (int i = 0; i < qp_grid_area(sheet->grid); i++)
        box = sheet->cells[i] != ' ' ? qp_box_include(box, qp_grid_cell(sheet->grid, i)) : box;
    if (sheet->grid.kind == QP_GRID_HEX)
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
    } grounds[] = {{"floor", "Floor", ".", "plain"}, {"wall", "Wall", "#"}};
    QpRecord *heading = qp_record_new(&qp_heading_type);
    g_autofree char *notes = qp_lines_join(puzzle->notes);
    QpLevel *level =
        qp_level_new((QpHeading *)heading, (QpBoardHeading *)qp_record_new(&qp_board_heading_type),
                     qp_board_new(grid, QP_NO_GROUND));

    heading->line = g_array_index(puzzle->rows, QpLineOfText, 0).line;
    qp_record_set_plain_text(heading, "rules", "crates");
    qp_record_set_plain_text(heading, "title", puzzle->title);
    qp_record_set_plain_text(heading, "author", puzzle->author != NULL ? puzzle->author : author);
    qp_record_set_plain_text(heading, "notes", notes);
    for (gsize i = 0; i < G_N_ELEMENTS(grounds); i++) {
        QpRecord *terrain = append_new(level, &qp_terrain_type, 0);
        QpRecord *legend = append_new(level, &qp_legend_type, 0);
        qp_record_set_plain_text(terrain, "id", grounds[i].id);
        qp_record_set_plain_text(terrain, "name", grounds[i].name);
        qp_record_set_plain_text(terrain, "pattern", grounds[i].pattern);
        ((QpTerrain *)terrain)->passable = *grounds[i].symbol != '#';
        qp_record_set_plain_text(legend, "symbol", grounds[i].symbol);
        qp_record_set_plain_text(legend, "terrain", grounds[i].id);
    }
    return level;
}

static void put_cell(QpLevel *level, QpCell cell, char letter, int line)
{
    static const struct {
        const char *letters;
        const QpRecordType *type;
    } pieces[] = {{"@+", &qp_pusher_type}, {"$*", &qp_crate_type}, {".*+", &qp_goal_type}};

    if (letter != QP_NO_GROUND)
        qp_level_set_symbol(level, cell, letter == '#' ? '#' : '.');
    for (gsize i = 0; i < G_N_ELEMENTS(pieces); i++) {
        if (strchr(pieces[i].letters, letter) != NULL)
            ((QpPlaced *)append_new(level, pieces[i].type, line))->at = cell;
    }
}

static bool is_within_limits(const QpLetterGrid *sheet, QpBox box, int line, QpProblems *problems)
{
    int count = 0;
    for (const char *letter = sheet->cells; *letter != '\0'; letter++)
        count += (strchr("@+$*", *letter) != NULL) + (strchr(".*+", *letter) != NULL);

    if (qp_box_area(box) == 0)
        qp_problems_add(problems, QP_CHECK_BAD_BOARD, line, _("the board is empty"));
    else if (qp_box_width(box) > QP_MAX_BOARD_SIDE)
        qp_problems_add(problems, QP_CHECK_LIMIT, line,
                        _("the row has more than the limit of %d cells"), QP_MAX_BOARD_SIDE);
    else if (count > QP_MAX_PIECES)
        qp_problems_add(problems, QP_CHECK_LIMIT, line,
                        _("the level has more than the limit of %d pieces"), QP_MAX_PIECES);
    else
        return true;
    return false;
}

QpLevel *qp_puzzle_to_level(const QpPuzzle *self, const char *author, QpProblems *problems)
{
    if (self->other_game != NULL) {
        qp_problems_add(problems, QP_CHECK_BAD_BOARD, qp_lines_get(self->rows, 0)->line,
                        _("the board is for %s; Qipan reads only Sokoban and Hexoban"),
                        self->other_game);
        return NULL;
    }

    g_autoptr(GArray) rows = qp_rows_expand(self->rows, problems);
    if (rows == NULL)
        return NULL;

    g_auto(QpLetterGrid) sheet = qp_rows_lay_out(rows, self->is_hex, problems);
    if (sheet.cells == NULL)
        return NULL;

    QpBox box = find_drawn_box(&sheet);
    if (!is_within_limits(&sheet, box, g_array_index(self->rows, QpLineOfText, 0).line, problems))
        return NULL;

    QpLevel *level =
        new_level(self, author, (QpGrid){sheet.grid.kind, qp_box_width(box), qp_box_height(box)});
    qp_letter_grid_clear_outside(&sheet);
    for (QpCell cell = box.min; cell.y <= box.max.y; cell.y++) {
        int line = qp_lines_get(rows, (guint)(cell.y - QP_BOARD_MARGIN))->line;
        append_new(level, &qp_row_type, line);
        for (cell.x = box.min.x; cell.x <= box.max.x; cell.x++)
            put_cell(level, (QpCell){cell.x - box.min.x, cell.y - box.min.y},
                     sheet.cells[qp_grid_index(sheet.grid, cell)], line);
    }
    qp_saved_games_import(level, self);
    return level;
}
