#include "formats/sokoban/shared-copy.h"

#include "base/error.h"
#include "base/text.h"
#include "formats/designer-notes.h"
#include "formats/record-writer.h"
#include "formats/sokoban/file.h"
#include "formats/sokoban/slc.h"
#include "formats/sokoban/text.h"
#include "formats/xml-edit.h"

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
    g_autofree char *notes = qp_lines_join(puzzle->notes);
    g_autofree char *credit = qp_notes_keep_credit(notes, QP_NOTES_OF_LEVEL);

    g_ptr_array_set_size(puzzle->saved_games, 0);
    g_array_unref(puzzle->notes);
    puzzle->notes = qp_lines_split(credit);

    /* A comment beside a board is read as its title, so a title may be moves too. */
    if (puzzle->title != NULL && qp_line_has_sokoban_moves(puzzle->title))
        g_clear_pointer(&puzzle->title, g_free);
}

/* The file is written afresh, so that no line stays which the reader has passed over. */
static GBytes *write_without_solutions(QpSokobanFile *file)
{
    QpPuzzleSet *set = file->set;
    g_autofree char *notes = qp_notes_keep_credit(set->notes->str, QP_NOTES_OF_COLLECTION);

    g_string_assign(set->notes, notes);
    for (guint i = 0; i < set->puzzles->len; i++)
        remove_solutions(set->puzzles->pdata[i]);

    char *text = file->text != NULL ? qp_sokoban_write_text(set) : qp_sokoban_write_slc(set);
    return g_bytes_new_take(text, strlen(text));
}

/* The declaration is replaced, since it names the old encoding. */
static GBytes *slc_in_utf8(GBytes *bytes, GError **error)
{
    g_autoptr(QpTextFile) xml = qp_xml_edit_open(bytes, error);
    if (xml == NULL)
        return NULL;

    const char *text = qp_text_skip_space(xml->text);
    const char *declaration_end = g_str_has_prefix(text, "<?xml") ? strstr(text, "?>") : NULL;
    const char *body = declaration_end != NULL ? declaration_end + strlen("?>") : text;
    GString *copy = g_string_new(QP_XML_DECLARATION);
    return g_string_free_to_bytes(g_string_append(copy, qp_text_skip_space(body)));
}

GBytes *qp_sokoban_shared_copy(GBytes *bytes, bool has_solutions, GError **error)
{
    g_autoptr(QpSokobanFile) file = read_file(bytes, error);
    if (file == NULL)
        return NULL;

    if (!has_solutions)
        return write_without_solutions(file);
    return file->text != NULL ? g_bytes_new(file->text->text, file->text->length)
                              : slc_in_utf8(bytes, error);
}
