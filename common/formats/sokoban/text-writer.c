#include "formats/sokoban/text.h"

#include "base/text.h"

static void write_property(GString *out, const char *key, const char *value)
{
    if (value == NULL || *value == '\0')
        return;

    g_autofree char *line = g_strdelimit(g_strdup(value), "\n\r", ' ');
    g_string_append_printf(out, "%s: %s\n", key, line);
}

/* As comments, so that no note can pass for a row or for moves. */
static void write_notes(GString *out, const char *notes)
{
    for (QpSpan line; qp_text_next_line(&notes, &line);) {
        if (line.length > 0)
            g_string_append_printf(out, "; %.*s\n", (int)line.length, line.start);
    }
}

static void write_puzzle(GString *out, const QpPuzzle *puzzle, const char *usual_author)
{
    for (guint i = 0; i < puzzle->rows->len; i++)
        g_string_append_printf(out, "%s\n", g_array_index(puzzle->rows, QpLineOfText, i).text);
    if (puzzle->title != NULL || puzzle->notes->len == 0)
        write_property(out, "Title", puzzle->title);
    else
        g_string_append(out, "Title:\n");
    if (g_strcmp0(puzzle->author, usual_author) != 0)
        write_property(out, "Author", puzzle->author);
    write_property(out, "Game", puzzle->is_hex ? "Hexoban" : NULL);
    write_notes(out, puzzle->notes->str);
    for (guint i = 0; i < puzzle->solutions->len; i++)
        g_string_append_printf(out, "\nSolution\n%s\n",
                               g_array_index(puzzle->solutions, QpLineOfText, i).text);
}

char *qp_sokoban_write_text(const QpPuzzleSet *set)
{
    GString *out = g_string_new(NULL);

    /* The property keeps short notes from passing for the first board's title. */
    if (set->title == NULL && set->notes->len > 0)
        g_string_append(out, "Collection:\n");
    write_property(out, "Collection", set->title);
    write_property(out, "Author", set->author);
    write_notes(out, set->notes->str);
    for (guint i = 0; i < set->puzzles->len; i++)
        write_puzzle(out->len > 0 ? g_string_append_c(out, '\n') : out, set->puzzles->pdata[i],
                     set->author);
    return g_string_free(out, FALSE);
}
