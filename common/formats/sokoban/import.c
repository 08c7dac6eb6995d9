/* From the rows of a puzzle to a level. */
#include "formats/sokoban/puzzle.h"

#include "base/bounds.h"
#include "base/error.h"
#include "base/i18n.h"
#include "base/run-length.h"
#include "base/text.h"

#include <string.h>

static const char letters[] = "#@+$*. -_pPbB";
static const char meanings[] = "#@+$*.   @+$*";

/* A hex row takes two columns a cell. */
static const gsize most_columns = 2 * QP_MAX_BOARD_SIDE + 1;

/* The cells as plain letters, inside a margin of floor, so that all the outside is one region. */
typedef struct {
    QpGrid grid;
    char *cells;
} Sheet;

enum {
    MARGIN = 2, /* Even, which keeps the parity of rows. */
};

static bool add_plain_rows(GArray *rows, const QpLineOfText *written, GError **error)
{
    g_autofree char *text =
        qp_run_length_expand(written->text, most_columns * QP_MAX_BOARD_SIDE, error);

    for (const char *at = text; at != NULL && *at != '\0';) {
        char *row = g_strndup(at, strcspn(at, "|"));
        gsize known = strspn(row, letters);
        qp_lines_add(rows, row, written->line);
        if (row[known] != '\0') {
            g_autofree char *rest = g_utf8_make_valid(row + known, -1);
            return qp_refuse(error, _("\"%.*s\" in column %u is not part of a Sokoban board"),
                             (int)(g_utf8_next_char(rest) - rest), rest, (guint)known + 1);
        }
        at += known + (at[known] == '|');
        for (char *letter = row; *letter != '\0'; letter++)
            *letter = meanings[strchr(letters, *letter) - letters];
        if (rows->len > QP_MAX_BOARD_SIDE || strlen(g_strchomp(row)) > most_columns) {
            g_set_error(error, QP_ERROR, QP_ERROR_LIMIT,
                        _("it is larger than the limit of %d cells a side"), QP_MAX_BOARD_SIDE);
            return false;
        }
    }
    return text != NULL;
}

static GArray *plain_rows(const QpPuzzle *puzzle, QpProblems *problems)
{
    g_autoptr(GArray) rows = qp_lines_new();

    for (guint i = 0; i < puzzle->rows->len; i++) {
        const QpLineOfText *written = &g_array_index(puzzle->rows, QpLineOfText, i);
        g_autoptr(GError) error = NULL;
        if (!add_plain_rows(rows, written, &error)) {
            qp_problems_add(problems,
                            error->code == QP_ERROR_LIMIT ? QP_CHECK_LIMIT : QP_CHECK_BAD_BOARD,
                            written->line, _("cannot read the board: %s"), error->message);
            return NULL;
        }
    }
    return g_steal_pointer(&rows);
}

static const char *row_at(const GArray *rows, guint y)
{
    return g_array_index(rows, QpLineOfText, y).text;
}

/* The first row with a cell that is out of step with the first cell of all, or -1. */
static int find_unstaggered_row(const GArray *rows, int *parity)
{
    *parity = -1;
    for (guint y = 0; y < rows->len; y++) {
        for (guint x = 0; row_at(rows, y)[x] != '\0'; x++) {
            if (row_at(rows, y)[x] == ' ')
                continue;
            *parity = *parity < 0 ? (int)((x + y) % 2) : *parity;
            if ((int)((x + y) % 2) != *parity)
                return (int)y;
        }
    }
    return -1;
}

void qp_puzzle_set_find_hexes(QpPuzzleSet *self, bool is_said)
{
    bool all_staggered = true;

    for (guint i = 0; i < self->puzzles->len && all_staggered && !is_said; i++) {
        g_autoptr(QpProblems) ignored = qp_problems_new();
        g_autoptr(GArray) rows = plain_rows(self->puzzles->pdata[i], ignored);
        int parity = 0;
        all_staggered = rows == NULL || find_unstaggered_row(rows, &parity) < 0;
    }
    for (guint i = 0; i < self->puzzles->len; i++)
        ((QpPuzzle *)self->puzzles->pdata[i])->is_hex |= all_staggered;
}

/* A few bytes can stand for a huge board, by run lengths or by one long row among short ones. */
static gsize count_cells(const GArray *rows)
{
    gsize letters_seen = 0;
    gsize width = 0;
    gsize height = 0;

    for (guint i = 0; i < rows->len; i++) {
        g_autofree char *text =
            qp_run_length_expand(row_at(rows, i), most_columns * QP_MAX_BOARD_SIDE, NULL);
        letters_seen += text != NULL ? strlen(text) : 0;
        for (const char *at = text; at != NULL && *at != '\0' && height <= QP_MAX_BOARD_SIDE;
             height++) {
            gsize length = strcspn(at, "|");
            width = MAX(width, length);
            at += length + (at[length] == '|');
        }
        if (text == NULL || width > most_columns || height > QP_MAX_BOARD_SIDE)
            return MIN(letters_seen, most_columns * QP_MAX_BOARD_SIDE);
    }
    return width * height;
}

bool qp_puzzle_load_add(QpPuzzleLoad *self, const GArray *rows, QpProblems *problems)
{
    int line = g_array_index(rows, QpLineOfText, 0).line;

    if (++self->levels > QP_MAX_LEVELS)
        qp_problems_add(problems, QP_CHECK_LIMIT, line,
                        _("the file has more than the limit of %d levels"), QP_MAX_LEVELS);
    else if ((self->cells += count_cells(rows)) > QP_MAX_COLLECTION_CELLS)
        qp_problems_add(problems, QP_CHECK_LIMIT, line,
                        _("with this board, the file has more than the limit of %d cells"),
                        QP_MAX_COLLECTION_CELLS);
    else
        return true;
    return false;
}

static Sheet lay_out(const GArray *rows, bool is_hex, int parity)
{
    int pitch = is_hex ? 2 : 1;
    Sheet sheet = {{is_hex ? QP_GRID_HEX : QP_GRID_SQUARE, 0, (int)rows->len + 2 * MARGIN}};

    for (guint y = 0; y < rows->len; y++)
        sheet.grid.width =
            MAX(sheet.grid.width, (int)strlen(row_at(rows, y)) / pitch + 1 + 2 * MARGIN);
    sheet.cells = g_strnfill((gsize)qp_grid_area(sheet.grid), ' ');
    for (int y = 0; y < (int)rows->len; y++) {
        const char *row = row_at(rows, (guint)y);
        for (int x = 0; row[x] != '\0'; x++) {
            if (row[x] != ' ')
                sheet.cells[qp_grid_index(
                    sheet.grid, (QpCell){(x + parity) / pitch + MARGIN, y + MARGIN})] = row[x];
        }
    }
    return sheet;
}

static QpBox find_drawn_box(const Sheet *sheet)
{
    QpBox box = QP_EMPTY_BOX;
    for (int i = 0; i < qp_grid_area(sheet->grid); i++)
        box = sheet->cells[i] != ' ' ? qp_box_include(box, qp_grid_cell(sheet->grid, i)) : box;
    if (sheet->grid.kind == QP_GRID_HEX)
        box.min.y &= ~1;
    return box;
}

static bool is_not_wall(QpCell cell, gconstpointer data)
{
    const Sheet *sheet = data;
    return sheet->cells[qp_grid_index(sheet->grid, cell)] != '#';
}

/* What is outside the walls is no cell, unless the pusher is out there too. */
static void clear_outside(Sheet *sheet)
{
    g_autoptr(GArray) outside = qp_grid_flood(sheet->grid, (QpCell){0, 0}, is_not_wall, sheet);

    for (guint i = 0; i < outside->len; i++) {
        if (strchr("@+",
                   sheet->cells[qp_grid_index(sheet->grid, g_array_index(outside, QpCell, i))]) !=
            NULL)
            return;
    }
    for (guint i = 0; i < outside->len; i++) {
        char *letter = &sheet->cells[qp_grid_index(sheet->grid, g_array_index(outside, QpCell, i))];
        if (*letter == ' ')
            *letter = QP_NO_GROUND;
    }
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
    QpLevel *level =
        qp_level_new((QpHeading *)heading, (QpBoardHeading *)qp_record_new(&qp_board_heading_type),
                     qp_board_new(grid, QP_NO_GROUND));

    heading->line = g_array_index(puzzle->rows, QpLineOfText, 0).line;
    qp_record_set_plain_text(heading, "rules", "crates");
    qp_record_set_plain_text(heading, "title", puzzle->title);
    qp_record_set_plain_text(heading, "author", puzzle->author != NULL ? puzzle->author : author);
    qp_record_set_plain_text(heading, "notes", puzzle->notes->str);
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
    for (guint i = 0; i < puzzle->solutions->len; i++) {
        const QpLineOfText *moves = &g_array_index(puzzle->solutions, QpLineOfText, i);
        qp_record_set_string(&append_new(level, &qp_solution_type, moves->line)->text, moves->text);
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

static bool is_within_limits(const Sheet *sheet, QpBox box, int line, QpProblems *problems)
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
    g_autoptr(GArray) rows = plain_rows(self, problems);
    if (rows == NULL)
        return NULL;

    int parity = 0;
    int stray = self->is_hex ? find_unstaggered_row(rows, &parity) : -1;
    if (stray >= 0) {
        qp_problems_add(
            problems, QP_CHECK_BAD_BOARD, g_array_index(rows, QpLineOfText, stray).line,
            _("hex cells are two columns apart, and each row is shifted by one; this row is not"));
        return NULL;
    }

    Sheet sheet = lay_out(rows, self->is_hex, MAX(parity, 0));
    g_autofree char *cells = sheet.cells;
    QpBox box = find_drawn_box(&sheet);
    if (!is_within_limits(&sheet, box, g_array_index(self->rows, QpLineOfText, 0).line, problems))
        return NULL;

    QpLevel *level =
        new_level(self, author, (QpGrid){sheet.grid.kind, qp_box_width(box), qp_box_height(box)});
    clear_outside(&sheet);
    for (QpCell cell = box.min; cell.y <= box.max.y; cell.y++) {
        int line = g_array_index(rows, QpLineOfText, cell.y - MARGIN).line;
        append_new(level, &qp_row_type, line);
        for (cell.x = box.min.x; cell.x <= box.max.x; cell.x++)
            put_cell(level, (QpCell){cell.x - box.min.x, cell.y - box.min.y},
                     cells[qp_grid_index(sheet.grid, cell)], line);
    }
    return level;
}
