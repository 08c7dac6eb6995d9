#include "formats/sokoban/file.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/options.h"
#include "base/text.h"
#include "formats/format-detection.h"
#include "formats/sokoban/edit.h"
#include "formats/sokoban/rows.h"
#include "formats/sokoban/slc.h"
#include "formats/sokoban/text.h"
#include "formats/xml-edit.h"
#include "formats/xml-stream.h"

#include <string.h>

static QpPuzzleSet *read_text(QpSokobanFile *self, QpProblems *problems)
{
    g_autoptr(GError) error = NULL;
    int line = 0;

    self->text = qp_text_file_new(self->bytes, qp_encoding_option(), &line, &error);
    if (self->text != NULL)
        return qp_sokoban_read_text(self->text->text, problems);
    if (line == 0)
        return qp_puzzle_set_new();
    qp_problems_add(problems, &qp_unreadable_check, line, "%s", error->message);
    return NULL;
}

QpSokobanFile *qp_sokoban_file_read(GBytes *bytes, QpProblems *problems)
{
    g_autoptr(QpSokobanFile) self = g_new0(QpSokobanFile, 1);
    g_autofree char *root = qp_xml_root_name(bytes);

    self->bytes = g_bytes_ref(bytes);
    self->set = qp_slc_name_is(root, QP_SLC_ROOT) ? qp_sokoban_read_slc(bytes, problems)
                                                  : read_text(self, problems);
    return self->set != NULL ? g_steal_pointer(&self) : NULL;
}

void qp_sokoban_file_free(QpSokobanFile *self)
{
    g_clear_pointer(&self->set, qp_puzzle_set_free);
    g_clear_pointer(&self->text, qp_text_file_free);
    g_bytes_unref(self->bytes);
    g_free(self);
}

/* Returns whether a board has a pusher and a goal, and most of its rows can be read. */
static bool is_meant_for_play(const QpPuzzle *puzzle)
{
    bool has_pusher = false;
    bool has_goal = false;
    guint n_readable = 0;

    for (guint i = 0; i < puzzle->rows->len; i++) {
        const char *row = qp_lines_get(puzzle->rows, i)->text;
        bool is_readable = row[strspn(row, QP_ROW_CHARACTERS)] == '\0';
        has_pusher |= strpbrk(row, is_readable ? "@+pP" : "@") != NULL;
        has_goal |= strpbrk(row, is_readable ? ".*+PB" : "$") != NULL;
        n_readable += is_readable;
    }
    return has_pusher && has_goal && 2 * n_readable > puzzle->rows->len;
}

guint qp_sokoban_count_levels(GBytes *bytes)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    QpFormat format = qp_format_detect(".txt", bytes);
    g_autoptr(QpSokobanFile) file = format == QP_FORMAT_TEXT || format == QP_FORMAT_SLC
                                        ? qp_sokoban_file_read(bytes, ignored)
                                        : NULL;

    for (guint i = 0; file != NULL && i < file->set->puzzles->len; i++) {
        if (is_meant_for_play(file->set->puzzles->pdata[i]))
            return file->set->puzzles->len;
    }
    return 0;
}

bool qp_sokoban_same_text(const char *text, const char *other)
{
    return qp_text_equal_ignoring_space(text != NULL ? text : "", other != NULL ? other : "");
}

static bool same_notes(const GArray *notes, const GArray *other)
{
    g_autofree char *text = qp_lines_join(notes);
    g_autofree char *other_text = qp_lines_join(other);

    return qp_sokoban_same_text(text, other_text);
}

static bool has_saved_games(const QpPuzzle *result, const QpPuzzle *old, const QpPuzzleEdit *edit)
{
    guint n_old = old->saved_games->len;
    guint next = 0;

    for (guint i = 0; i < n_old + (edit->added != NULL ? edit->added->len : 0); i++) {
        const QpSavedGame *game =
            i < n_old ? old->saved_games->pdata[i] : edit->added->pdata[i - n_old];
        if (edit->removed != NULL && g_ptr_array_find(edit->removed, game, NULL))
            continue;
        if (next == result->saved_games->len)
            return false;

        const QpSavedGame *found = result->saved_games->pdata[next++];
        if (!qp_sokoban_same_text(found->moves->str, game->moves->str) ||
            !qp_sokoban_same_text(found->notes->str, game->notes->str) ||
            (i < n_old && !qp_sokoban_same_text(found->title, game->title)))
            return false;
    }
    return next == result->saved_games->len;
}

static bool is_edited_puzzle(const QpPuzzle *result, const QpPuzzle *old, const QpPuzzleEdit *edit)
{
    return qp_lines_equal(result->rows, edit->rows != NULL ? edit->rows : old->rows) &&
           qp_sokoban_same_text(result->title, edit->title != NULL ? edit->title : old->title) &&
           qp_sokoban_same_text(result->author,
                                edit->author != NULL ? edit->author : old->author) &&
           same_notes(result->notes, edit->notes != NULL ? edit->notes : old->notes) &&
           (edit->rows != NULL || result->is_hex == old->is_hex) &&
           has_saved_games(result, old, edit);
}

/* Returns whether `bytes` hold the puzzles of `old` with these edits, and no other change. */
static bool reads_back(GBytes *bytes, const QpPuzzleSet *old, const GArray *edits)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpSokobanFile) file = qp_sokoban_file_read(bytes, ignored);
    const QpPuzzleSet *result = file != NULL ? file->set : NULL;
    if (result == NULL || result->puzzles->len != old->puzzles->len ||
        !qp_sokoban_same_text(result->title, old->title) ||
        !qp_sokoban_same_text(result->author, old->author) ||
        !qp_sokoban_same_text(result->notes->str, old->notes->str))
        return false;

    g_autofree QpPuzzleEdit *by_puzzle = g_new0(QpPuzzleEdit, old->puzzles->len);
    for (guint i = 0; i < edits->len; i++)
        by_puzzle[g_array_index(edits, QpPuzzleEdit, i).index] =
            g_array_index(edits, QpPuzzleEdit, i);
    for (guint i = 0; i < old->puzzles->len; i++) {
        if (!is_edited_puzzle(result->puzzles->pdata[i], old->puzzles->pdata[i], &by_puzzle[i]))
            return false;
    }
    return true;
}

static GBytes *apply(QpSokobanFile *self, const GArray *edits, QpEditStyle style, GError **error)
{
    if (self->text != NULL) {
        qp_sokoban_edit_text(self->text, self->set, edits, style);
        return qp_text_file_apply(self->text, error);
    }

    g_autoptr(QpTextFile) xml = qp_xml_edit_open(self->bytes, error);
    if (xml == NULL)
        return NULL;
    qp_sokoban_edit_slc(xml, self->set, edits);
    return qp_text_file_apply(xml, error);
}

GBytes *qp_sokoban_file_edit(QpSokobanFile *self, const GArray *edits, GError **error)
{
    const QpPuzzleEdit *first = &g_array_index(edits, QpPuzzleEdit, 0);
    bool changes_text = first->title != NULL || first->author != NULL || first->notes != NULL ||
                        first->rows != NULL || first->removed->len > 0;
    QpEditStyle last = self->text != NULL && changes_text ? QP_EDIT_AS_KEYS : QP_EDIT_IN_PLACE;

    for (QpEditStyle style = QP_EDIT_IN_PLACE; style <= last; style++) {
        g_autoptr(GBytes) bytes = apply(self, edits, style, error);
        if (bytes == NULL || reads_back(bytes, self->set, edits))
            return g_steal_pointer(&bytes);
    }
    qp_refuse(error, _("with this change, the collection would not read back the same"));
    return NULL;
}
