#include "formats/sokoban/shared-copy.h"

#include "base/error.h"
#include "formats/designer-notes.h"
#include "formats/sokoban/file.h"
#include "formats/sokoban/slc.h"
#include "formats/sokoban/text.h"

#include <string.h>

static QpSokobanFile *read_file(GBytes *bytes, GError **error)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    QpSokobanFile *file = qp_sokoban_file_read(bytes, problems);

    if (file == NULL)
        qp_refuse(error, "%s", qp_problems_get(problems, 0)->message);
    return file;
}

static void remove_solutions(QpPuzzle *puzzle)
{
    g_autofree char *own_notes = qp_lines_join(puzzle->notes);
    g_autoptr(GString) notes = g_string_new(own_notes);

    /* Lines that follow a saved game are read as its notes, but may be the level's credit. */
    for (guint i = 0; i < puzzle->saved_games->len; i++) {
        const QpSavedGame *game = puzzle->saved_games->pdata[i];
        g_string_append_printf(notes, "\n%s", game->notes->str);
    }

    g_autofree char *credit = qp_notes_keep_credit(notes->str, QP_NOTES_OF_LEVEL);
    g_ptr_array_set_size(puzzle->saved_games, 0);
    g_array_unref(puzzle->notes);
    puzzle->notes = qp_lines_split(credit);

    /* A comment beside a board is read as its title, so a title may be moves too. */
    if (puzzle->title != NULL && qp_line_has_sokoban_moves(puzzle->title))
        g_clear_pointer(&puzzle->title, g_free);
}

static void remove_all_solutions(QpPuzzleSet *set)
{
    g_autofree char *notes = qp_notes_keep_credit(set->notes->str, QP_NOTES_OF_COLLECTION);

    g_string_assign(set->notes, notes);
    for (guint i = 0; i < set->puzzles->len; i++)
        remove_solutions(set->puzzles->pdata[i]);
}

GBytes *qp_sokoban_shared_copy(GBytes *bytes, bool has_solutions, GError **error)
{
    g_autoptr(QpSokobanFile) file = read_file(bytes, error);
    if (file == NULL)
        return NULL;
    if (has_solutions && file->text != NULL)
        return g_bytes_new(file->text->text, file->text->length);

    /*
     * Writing the file afresh leaves out what the reader has passed over, which may be moves, or in
     * SLC the path of a schema.
     */
    if (!has_solutions)
        remove_all_solutions(file->set);
    char *text =
        file->text != NULL ? qp_sokoban_write_text(file->set) : qp_sokoban_write_slc(file->set);
    return g_bytes_new_take(text, strlen(text));
}
