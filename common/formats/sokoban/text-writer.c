/* Writes puzzles as Sokoban text, in a form that reads back the same. */
#include "formats/sokoban/text.h"

#include "formats/sokoban/text-boards.h"
#include "formats/sokoban/text-lines.h"

static char *on_one_line(const char *text)
{
    return g_strstrip(g_strdelimit(g_strdup(text), "\n\r", ' '));
}

void qp_sokoban_append_property(GString *out, const char *key, const char *value)
{
    g_autofree char *line = on_one_line(value != NULL ? value : "");
    g_string_append_printf(out, "%s:%s%s\n", key, *line != '\0' ? " " : "", line);
}

static void append_notes(GString *out, const char *notes)
{
    g_autoptr(GArray) lines = qp_lines_split(notes);

    for (guint i = 0; i < lines->len; i++)
        qp_line_append_note(out, qp_lines_get(lines, i)->text);
}

/* A title that could be mistaken for something else is written as a comment. */
static void append_saved_game_title(GString *out, const QpSavedGame *game)
{
    const char *usual = game->claims_to_win ? "Solution" : "Snapshot";
    g_autofree char *title = on_one_line(game->title != NULL ? game->title : usual);

    if (g_unichar_isalpha(g_utf8_get_char(title)) && !qp_line_is_property(title) &&
        !qp_line_is_moves(title, true) && qp_line_inline_moves(title) == NULL &&
        !qp_line_looks_like_row(title))
        g_string_append_printf(out, "%s\n", title);
    else
        qp_line_append_note(out, title);
}

void qp_sokoban_append_saved_game(GString *out, const QpSavedGame *game)
{
    g_autoptr(GArray) lines = qp_lines_split(game->moves->str);

    append_saved_game_title(g_string_append_c(out, '\n'), game);
    for (guint i = 0; i < lines->len; i++) {
        const char *line = qp_lines_get(lines, i)->text;
        if (qp_line_is_moves(line, true) || (i > 0 && qp_line_continues_moves(line, true)))
            g_string_append_printf(out, "%s\n", qp_line_content(line));
        else if (*line != '\0')
            qp_line_append_note(out, line);
    }
    append_notes(out, game->notes->str);
}

static void append_puzzle(GString *out, const QpPuzzle *puzzle, const char *usual_author)
{
    g_autofree char *notes = qp_lines_join(puzzle->notes);

    for (guint i = 0; i < puzzle->rows->len; i++)
        g_string_append_printf(out, "%s\n", qp_lines_get(puzzle->rows, i)->text);

    /* An empty title keeps the first note from being read as the title. */
    if (puzzle->title != NULL || *notes != '\0')
        qp_sokoban_append_property(out, "Title", puzzle->title);
    if (puzzle->author != NULL && g_strcmp0(puzzle->author, usual_author) != 0)
        qp_sokoban_append_property(out, "Author", puzzle->author);
    if (puzzle->is_hex)
        qp_sokoban_append_property(out, "Game", "Hexoban");
    append_notes(out, notes);
    for (guint i = 0; i < puzzle->saved_games->len; i++)
        qp_sokoban_append_saved_game(out, puzzle->saved_games->pdata[i]);
}

char *qp_sokoban_write_text(const QpPuzzleSet *set)
{
    GString *out = g_string_new(NULL);

    /* An empty name keeps short notes from being read as the first board's title. */
    if (set->title != NULL || set->notes->len > 0)
        qp_sokoban_append_property(out, "Collection", set->title);
    if (set->author != NULL)
        qp_sokoban_append_property(out, "Author", set->author);
    append_notes(out, set->notes->str);
    for (guint i = 0; i < set->puzzles->len; i++)
        append_puzzle(out->len > 0 ? g_string_append_c(out, '\n') : out, set->puzzles->pdata[i],
                      set->author);
    return g_string_free(out, FALSE);
}
