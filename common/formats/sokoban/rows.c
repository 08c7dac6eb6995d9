#include "formats/sokoban/rows.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "base/run-length.h"
#include "base/text.h"

#include <string.h>

static const char letters[] = "#@+$*. -_pPbB";
static const char meanings[] = "#@+$*.   @+$*";

static bool add_plain_rows(GArray *rows, const QpLineOfText *written, gsize indent, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(written->text + indent, QP_NO_BREAK_SPACE, -1);
    g_autofree char *spaced = g_strjoinv(" ", parts);
    g_autofree char *text = qp_run_length_expand(spaced, QP_SOKOBAN_MAX_LETTERS, error);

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
        if (rows->len > QP_MAX_BOARD_SIDE || strlen(g_strchomp(row)) > QP_SOKOBAN_MAX_COLUMNS) {
            g_set_error(error, QP_ERROR, QP_ERROR_LIMIT,
                        _("it is larger than the limit of %d cells a side"), QP_MAX_BOARD_SIDE);
            return false;
        }
    }
    return text != NULL;
}

gsize qp_rows_tab_indent(const GArray *written)
{
    const char *first = qp_lines_get(written, 0)->text;
    gsize indent = strspn(first, " \t");

    while (indent > 0 && first[indent - 1] != '\t')
        indent--;
    for (guint i = 1; i < written->len && indent > 0; i++)
        indent = strncmp(qp_lines_get(written, i)->text, first, indent) == 0 ? indent : 0;
    return indent;
}

/*
 * Returns whether the rows start with consecutive numbers, up or down. A run length is never 0 or
 * 1, so these cannot be run lengths.
 */
static bool are_numbered(const GArray *written)
{
    gint64 first = 0;
    gint64 number = 0;

    for (guint i = 0; i < written->len; i++) {
        const char *text = qp_text_skip_space(qp_lines_get(written, i)->text);
        gint64 previous = number;
        number = g_ascii_strtoll(text, NULL, 10);
        first = i == 0 ? number : first;
        if (!g_ascii_isdigit(*text) || (i > 0 && number - previous != (first > 1 ? -1 : 1)))
            return false;
    }
    return written->len > 2 && MIN(first, number) <= 1;
}

GArray *qp_rows_expand(const GArray *written, QpProblems *problems)
{
    g_autoptr(GArray) rows = qp_lines_new();
    gsize indent = qp_rows_tab_indent(written);

    for (guint i = 0; i < written->len; i++) {
        const QpLineOfText *line = qp_lines_get(written, i);
        g_autoptr(GError) error = NULL;
        if (*line->text == '\0' && written->len > 1)
            qp_refuse(&error,
                      _("it has a blank line; delete that, or write an empty row as \"-\""));
        else if (*line->text == '|' && g_str_has_suffix(line->text, "|") &&
                 strchr(line->text, '#') == NULL)
            qp_refuse(&error, _("its walls are drawn with \"|\"; write them as \"#\""));
        else if (i == 0 && are_numbered(written))
            qp_refuse(&error, _("its rows are numbered; delete the numbers"));
        if (error != NULL || !add_plain_rows(rows, line, indent, &error)) {
            qp_problems_add(problems,
                            error->code == QP_ERROR_LIMIT ? &qp_limit_check : &qp_bad_board_check,
                            line->line, _("cannot read the board: %s"), error->message);
            return NULL;
        }
    }
    return g_steal_pointer(&rows);
}

static const char *row_at(const GArray *rows, guint y)
{
    return qp_lines_get(rows, y)->text;
}

/* Returns the first row that has a cell off the hex pattern set by the very first cell, or -1. */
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

QpLetterGrid qp_rows_lay_out(const GArray *rows, bool is_hex, QpProblems *problems)
{
    int parity = 0;
    int stray = is_hex ? find_unstaggered_row(rows, &parity) : -1;
    if (stray >= 0) {
        qp_problems_add(
            problems, &qp_bad_board_check, qp_lines_get(rows, (guint)stray)->line,
            _("hex cells are two columns apart, and each row is shifted by one; this row is not"));
        return (QpLetterGrid){0};
    }

    int pitch = is_hex ? 2 : 1;
    QpLetterGrid board = {
        {is_hex ? QP_GRID_HEX : QP_GRID_SQUARE, 0, (int)rows->len + 2 * QP_BOARD_MARGIN}};

    for (guint y = 0; y < rows->len; y++)
        board.grid.width =
            MAX(board.grid.width, (int)strlen(row_at(rows, y)) / pitch + 1 + 2 * QP_BOARD_MARGIN);
    board.cells = g_strnfill((gsize)qp_grid_area(board.grid), ' ');
    for (int y = 0; y < (int)rows->len; y++) {
        const char *row = row_at(rows, (guint)y);
        for (int x = 0; row[x] != '\0'; x++) {
            if (row[x] != ' ')
                board.cells[qp_grid_index(board.grid,
                                          (QpCell){(x + MAX(parity, 0)) / pitch + QP_BOARD_MARGIN,
                                                   y + QP_BOARD_MARGIN})] = row[x];
        }
    }
    return board;
}

static bool is_not_wall(QpCell cell, gconstpointer data)
{
    const QpLetterGrid *self = data;
    return self->cells[qp_grid_index(self->grid, cell)] != '#';
}

bool qp_letter_grid_clear_outside(QpLetterGrid *self)
{
    g_autoptr(GArray) outside = qp_grid_flood(self->grid, (QpCell){0, 0}, is_not_wall, self);

    for (guint i = 0; i < outside->len; i++) {
        char letter = self->cells[qp_grid_index(self->grid, g_array_index(outside, QpCell, i))];
        if (letter == '@' || letter == '+')
            return false;
    }
    for (guint i = 0; i < outside->len; i++) {
        char *letter = &self->cells[qp_grid_index(self->grid, g_array_index(outside, QpCell, i))];
        if (*letter == ' ')
            *letter = QP_NO_TERRAIN;
    }
    return true;
}

static bool any_row_has(const GArray *rows, const char *part)
{
    for (guint y = 0; y < rows->len; y++) {
        if (strstr(row_at(rows, y), part) != NULL)
            return true;
    }
    return false;
}

static bool is_open(const GArray *rows, bool is_hex)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_auto(QpLetterGrid) board = qp_rows_lay_out(rows, is_hex, ignored);

    return board.cells != NULL && !qp_letter_grid_clear_outside(&board);
}

bool qp_rows_look_hex(const GArray *written)
{
    if (any_row_has(written, "##"))
        return false;

    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(GArray) rows = qp_rows_expand(written, ignored);
    int parity = 0;
    if (rows == NULL || any_row_has(rows, "##"))
        return false;

    /*
     * Spaced walls mark a board as hex even if one row is misaligned, so that this row is reported.
     */
    bool is_spaced = find_unstaggered_row(rows, &parity) < 0 || any_row_has(rows, "# # #");
    bool has_pusher = any_row_has(rows, "@") || any_row_has(rows, "+");
    return is_spaced && (!has_pusher || is_open(rows, false));
}

bool qp_rows_are_open(const GArray *written)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(GArray) rows = qp_rows_expand(written, ignored);

    return rows != NULL && is_open(rows, qp_rows_look_hex(written));
}
