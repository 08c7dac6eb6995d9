/* Changes the lines of puzzles in Sokoban text. */
#include "formats/sokoban/edit.h"

#include "base/text.h"
#include "formats/sokoban/text-lines.h"
#include "formats/sokoban/text.h"

#include <string.h>

typedef struct {
    QpTextFile *file;
    GArray *starts; /* gsize: where each line starts, and then the end of the text */
    const QpPuzzle *puzzle;
    QpEditStyle style;
    GString *under_board, *at_end; /* new lines */
} Editor;

/* Lines count from 1. */
static gsize start_of(const Editor *self, int line)
{
    return g_array_index(self->starts, gsize, MIN((guint)line, self->starts->len) - 1);
}

static char *copy_line(const Editor *self, int line)
{
    const char *text = self->file->text + start_of(self, line);
    return g_strndup(text, strcspn(text, "\r\n"));
}

static bool is_blank(const Editor *self, int line)
{
    g_autofree char *text = copy_line(self, line);
    return *qp_text_skip_space(text) == '\0';
}

static void remove_lines(Editor *self, int first, int last)
{
    qp_text_file_replace(self->file, start_of(self, first), start_of(self, last + 1), "");
}

/*
 * Inserts whole lines after a line. If the file does not end in a line ending, it still will not.
 */
static void insert_after(Editor *self, int line, const char *lines)
{
    gsize at = start_of(self, line + 1);
    if (*lines == '\0')
        return;

    bool lacks_end = strchr("\r\n", self->file->text[at - 1]) == NULL;
    g_autofree char *moved = g_strdup_printf("\n%.*s", (int)strlen(lines) - 1, lines);
    qp_text_file_replace(self->file, at, at, lacks_end ? moved : lines);
}

/* Replaces a line from `column` on, up to its line end. */
static void replace_rest(Editor *self, int line, gsize column, const char *text)
{
    gsize start = start_of(self, line);
    qp_text_file_replace(self->file, start + column,
                         start + strcspn(self->file->text + start, "\r\n"), text);
}

static int last_row_line(const QpPuzzle *puzzle)
{
    return qp_lines_get(puzzle->rows, puzzle->rows->len - 1)->line;
}

/*
 * Removes lines of text. Above the board it may leave an empty comment, so that earlier text is not
 * mistaken for the title.
 */
static void remove_text(Editor *self, int first, int last)
{
    bool leaves_comment = self->style == QP_EDIT_AS_KEYS && last < last_row_line(self->puzzle);

    qp_text_file_replace(self->file, start_of(self, first), start_of(self, last + 1),
                         leaves_comment ? ";\n" : "");
}

/* Replaces a row, and keeps any note after it. */
static void replace_row(Editor *self, const QpLineOfText *old, const char *row)
{
    const char *line = self->file->text + start_of(self, old->line);
    gsize start = (gsize)(strstr(line, old->text) - self->file->text);
    gsize length = strlen(old->text);
    gsize growth = strlen(row) > length ? strlen(row) - length : 0;
    gsize padding = strspn(self->file->text + start + length, " ");

    qp_text_file_replace(self->file, start, start + length + MIN(growth, padding), row);
}

static void edit_rows(Editor *self, const GArray *rows)
{
    const GArray *old = self->puzzle->rows;
    QpLinesDiff diff = qp_lines_diff(old, rows);
    int first_line = qp_lines_get(old, 0)->line;
    g_autoptr(GString) added = g_string_new(NULL);

    for (guint i = 0; i < MAX(diff.n_old, diff.n_new); i++) {
        guint y = diff.first + i;
        if (i >= diff.n_new)
            remove_lines(self, first_line + (int)y, first_line + (int)y);
        else if (i >= diff.n_old)
            g_string_append_printf(added, "%s\n", qp_lines_get(rows, y)->text);
        else
            replace_row(self, qp_lines_get(old, y), qp_lines_get(rows, y)->text);
    }

    gsize at = start_of(self, first_line + (int)(diff.first + diff.n_old));
    if (diff.first + diff.n_old == old->len)
        insert_after(self, last_row_line(self->puzzle), added->str);
    else
        qp_text_file_replace(self->file, at, at, added->str);
}

/* Replaces the value of a key, or adds the key if `line` is 0. */
static void edit_property(Editor *self, int line, const char *key, const char *value)
{
    if (line == 0) {
        qp_sokoban_append_property(self->under_board, key, value);
        return;
    }

    g_autofree char *old = copy_line(self, line);
    const char *old_value = qp_line_value(old, key);
    g_autofree char *text =
        g_strconcat(*old_value == '\0' && old_value[-1] == ':' ? " " : "", value, NULL);
    replace_rest(self, line, (gsize)(old_value - old), g_strdelimit(text, "\r\n", ' '));
}

static void edit_title(Editor *self, const char *title)
{
    const QpPuzzleLines *lines = &self->puzzle->lines;
    bool keeps_line = lines->title_last > 0 && self->style == QP_EDIT_IN_PLACE && *title != '\0';

    if (keeps_line) {
        g_autofree char *old = copy_line(self, lines->title_last);
        remove_lines(self, lines->title_first, lines->title_last - 1);
        replace_rest(self, lines->title_last, (gsize)(qp_line_content(old) - old), title);
    } else if (lines->title_last > 0) {
        remove_text(self, lines->title_first, lines->title_last);
    }
    if (lines->title_key > 0 || (!keeps_line && (*title != '\0' || self->style == QP_EDIT_AS_KEYS)))
        edit_property(self, lines->title_key, "Title", title);
}

static bool is_after_row(const Editor *self, const QpLineOfText *note)
{
    return note->line >= qp_lines_get(self->puzzle->rows, 0)->line &&
           note->line <= last_row_line(self->puzzle);
}

static void remove_note(Editor *self, const QpLineOfText *note)
{
    const GArray *rows = self->puzzle->rows;

    if (is_after_row(self, note))
        replace_rest(
            self, note->line,
            strlen(qp_lines_get(rows, (guint)(note->line - qp_lines_get(rows, 0)->line))->text),
            "");
    else
        remove_text(self, note->line, note->line);
}

static void edit_notes(Editor *self, const GArray *notes)
{
    const GArray *old = self->puzzle->notes;
    QpLinesDiff diff = self->style == QP_EDIT_AS_KEYS ? (QpLinesDiff){0, old->len, notes->len}
                                                      : qp_lines_diff(old, notes);
    g_autoptr(GString) added = g_string_new(NULL);

    for (guint i = 0; i < diff.n_old; i++)
        remove_note(self, qp_lines_get(old, diff.first + i));
    for (guint i = 0; i < diff.n_new; i++)
        qp_line_append_note(added, qp_lines_get(notes, diff.first + i)->text);

    guint next = diff.first + diff.n_old;
    const QpLineOfText *previous = next > 0 ? qp_lines_get(old, next - 1) : NULL;
    if (self->style == QP_EDIT_AS_KEYS || previous == NULL || is_after_row(self, previous))
        g_string_append(self->under_board, added->str);
    else if (previous->line == self->puzzle->lines.last)
        g_string_prepend(self->at_end, added->str);
    else
        insert_after(self, previous->line, added->str);
}

static void edit_saved_games(Editor *self, const QpPuzzleEdit *edit)
{
    for (guint i = 0; i < edit->removed->len; i++) {
        const QpSavedGame *game = edit->removed->pdata[i];
        bool is_paragraph =
            is_blank(self, game->first_line - 1) && is_blank(self, game->last_line + 1);
        remove_lines(self, game->first_line - is_paragraph, game->last_line);
    }
    for (guint i = 0; i < edit->added->len; i++)
        qp_sokoban_append_saved_game(self->at_end, edit->added->pdata[i]);
}

/*
 * Returns the line after which new keys and notes go: below the keys that directly follow the
 * board, and above any saved game.
 */
static int find_place_for_keys(const QpPuzzle *puzzle)
{
    const QpPuzzleLines *lines = &puzzle->lines;
    int line = MAX(last_row_line(puzzle), lines->title_last);

    while (lines->title_key == line + 1 || lines->author_key == line + 1)
        line++;
    return line;
}

static void insert_new_lines(Editor *self)
{
    const QpPuzzle *puzzle = self->puzzle;
    int place = find_place_for_keys(puzzle);

    /* The title of a saved game counts only as the first line after a board or a blank line. */
    const QpSavedGame *game = puzzle->saved_games->len > 0 ? puzzle->saved_games->pdata[0] : NULL;
    if (self->under_board->len > 0 && game != NULL && game->first_line == place + 1 &&
        game->first_line < game->moves_line)
        g_string_append_c(self->under_board, '\n');
    if (place == puzzle->lines.last)
        g_string_prepend(self->at_end, self->under_board->str);
    else
        insert_after(self, place, self->under_board->str);

    /* A blank line separates the new lines from the next puzzle. */
    if (self->at_end->len > 0 && !is_blank(self, puzzle->lines.last + 1))
        g_string_append_c(self->at_end, '\n');
    insert_after(self, puzzle->lines.last, self->at_end->str);
}

static void edit_puzzle(Editor *self, const QpPuzzleEdit *edit)
{
    const QpPuzzle *puzzle = self->puzzle;
    const char *title = edit->title;

    if (title == NULL && self->style == QP_EDIT_AS_KEYS)
        title = puzzle->title != NULL ? puzzle->title : "";
    if (edit->rows != NULL)
        edit_rows(self, edit->rows);
    if (title != NULL)
        edit_title(self, title);
    if (edit->author != NULL)
        edit_property(self, puzzle->lines.author_key, "Author", edit->author);
    if (edit->notes != NULL || self->style == QP_EDIT_AS_KEYS)
        edit_notes(self, edit->notes != NULL ? edit->notes : puzzle->notes);
    edit_saved_games(self, edit);
    insert_new_lines(self);
}

void qp_sokoban_edit_text(QpTextFile *file, const QpPuzzleSet *set, const GArray *edits,
                          QpEditStyle style)
{
    g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(gsize));

    for (const char *line = file->text; *line != '\0'; line = qp_line_after(line))
        g_array_append_vals(starts, &(gsize){(gsize)(line - file->text)}, 1);
    g_array_append_val(starts, file->length);
    for (guint i = 0; i < edits->len; i++) {
        const QpPuzzleEdit *edit = &g_array_index(edits, QpPuzzleEdit, i);
        g_autoptr(GString) under_board = g_string_new(NULL);
        g_autoptr(GString) at_end = g_string_new(NULL);
        edit_puzzle(
            &(Editor){file, starts, set->puzzles->pdata[edit->index], style, under_board, at_end},
            edit);
    }
}
