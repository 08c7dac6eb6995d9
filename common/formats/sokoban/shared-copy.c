#include "formats/sokoban/shared-copy.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "formats/record-writer.h"
#include "formats/sokoban/edit.h"
#include "formats/sokoban/file.h"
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

static GBytes *remove_saved_games(GBytes *bytes, GError **error)
{
    g_autoptr(QpSokobanFile) file = read_file(bytes, error);
    if (file == NULL)
        return NULL;

    g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(QpPuzzleEdit));
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    for (guint i = 0; i < file->set->puzzles->len; i++) {
        GPtrArray *games = ((const QpPuzzle *)file->set->puzzles->pdata[i])->saved_games;
        if (games->len > 0)
            g_array_append_vals(edits, &(QpPuzzleEdit){i, .removed = games, .added = none}, 1);
    }
    if (edits->len == 0)
        return g_bytes_ref(bytes);

    GBytes *edited = qp_sokoban_file_edit(file, edits, error);
    if (edited == NULL)
        g_prefix_error(error, "%s", _("the solutions cannot be left out: "));
    return edited;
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
    g_autoptr(GBytes) kept = has_solutions ? g_bytes_ref(bytes) : remove_saved_games(bytes, error);
    g_autoptr(QpSokobanFile) file = kept != NULL ? read_file(kept, error) : NULL;
    if (file == NULL)
        return NULL;

    return file->text != NULL ? g_bytes_new(file->text->text, file->text->length)
                              : slc_in_utf8(kept, error);
}
