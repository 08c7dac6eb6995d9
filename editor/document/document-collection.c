/* Handles a document that is one level of a Sokoban file, which other programs may change. */
#include "document/document-private.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "formats/sokoban/save.h"

/* Returns the number of levels in the file, and the boards before and after a position, as text. */
static char *describe_neighbours(const QpCollection *collection, guint index)
{
    const GPtrArray *puzzles = qp_collection_puzzles(collection)->puzzles;
    GString *text = g_string_new(NULL);

    g_string_printf(text, "%u\n", puzzles->len);
    for (guint i = index > 0 ? index - 1 : 0; i <= index + 1 && i < puzzles->len; i++) {
        const GArray *rows = ((const QpPuzzle *)puzzles->pdata[i])->rows;
        for (guint j = 0; i != index && j < rows->len; j++)
            g_string_append_printf(text, "%s\n", g_array_index(rows, QpLineOfText, j).text);
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

/* Returns the positions, as guint, of the levels that equal the one at `index`, itself included. */
static GArray *list_copies(const QpCollection *collection, guint index)
{
    const GPtrArray *puzzles = qp_collection_puzzles(collection)->puzzles;
    const QpPuzzle *puzzle = puzzles->pdata[index];
    GArray *positions = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint i = 0; i < puzzles->len; i++) {
        const QpPuzzle *other = puzzles->pdata[i];
        if (qp_lines_equal(puzzle->rows, other->rows) &&
            qp_lines_equal(puzzle->notes, other->notes) &&
            g_strcmp0(puzzle->title, other->title) == 0 &&
            g_strcmp0(puzzle->author, other->author) == 0)
            g_array_append_val(positions, i);
    }
    return positions;
}

/* Notes where the level is in its file, and what it can be recognised by if the file changes. */
static void note_position(QpDocument *self, const QpCollection *collection, guint index)
{
    g_autoptr(GArray) copies = list_copies(collection, index);

    g_free(self->neighbours);
    self->neighbours = describe_neighbours(collection, index);
    self->index = index;
    self->is_position_unknown = false;
    self->n_levels = qp_collection_count(collection);
    self->n_copies = copies->len;
    self->copy = 0;
    while (g_array_index(copies, guint, self->copy) != index)
        self->copy++;
}

QpDocument *qp_document_new_in_collection(QpLevel *level, const QpCollection *collection,
                                          guint index)
{
    QpDocument *self = qp_document_new(level, NULL);

    self->collection = g_canonicalize_filename(qp_collection_path(collection), NULL);
    note_position(self, collection, index);
    self->as_read = qp_level_copy(level);
    return self;
}

const char *qp_document_collection_path(const QpDocument *self)
{
    return self->collection;
}

guint qp_document_collection_index(const QpDocument *self)
{
    return self->index;
}

/*
 * Finds the level in a new version of its file. Equal levels are told apart by their order. If
 * their number has changed, this one counts as found only if no level has moved.
 */
static bool find_level(const QpDocument *self, const QpCollection *collection, guint *index)
{
    *index = self->index;
    if (!qp_puzzle_set_find_level(qp_collection_puzzles(collection), self->as_read, index))
        return false;
    if (self->n_copies <= 1 ||
        (*index == self->index && qp_collection_count(collection) == self->n_levels))
        return true;

    g_autoptr(GArray) copies = list_copies(collection, *index);
    if (copies->len != self->n_copies || self->copy >= copies->len)
        return false;
    *index = g_array_index(copies, guint, self->copy);
    return true;
}

void qp_document_relocate_in_collection(QpDocument *self)
{
    g_autofree char *etag = qp_file_etag(self->collection);
    if (g_strcmp0(etag, self->searched) == 0)
        return;

    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpCollection) collection = qp_collection_load_sokoban(self->collection, ignored);
    guint index = 0;
    self->is_position_unknown = collection != NULL;
    if (collection != NULL && find_level(self, collection, &index)) {
        note_position(self, collection, index);
        g_free(self->etag);
        self->etag = g_strdup(etag);
    }
    g_free(self->searched);
    self->searched = g_steal_pointer(&etag);
}

QpLevel *qp_document_reread_from_collection(QpDocument *self, QpProblems *problems)
{
    g_autoptr(QpCollection) collection = qp_collection_load_sokoban(self->collection, problems);
    g_autofree char *neighbours =
        collection != NULL ? describe_neighbours(collection, self->index) : NULL;
    bool is_in_place = neighbours != NULL && g_strcmp0(neighbours, self->neighbours) == 0;
    QpLevel *level = is_in_place ? qp_collection_open(collection, self->index, problems) : NULL;

    if (level != NULL) {
        note_position(self, collection, self->index);
        qp_level_free(self->as_read);
        self->as_read = qp_level_copy(level);
    } else if (problems->errors == 0) {
        qp_problems_add(problems, &qp_not_a_level_check, 0,
                        _("this level has been changed or removed in the file since it was read"));
    }
    return level;
}

bool qp_document_save_in_collection(QpDocument *self, GError **error)
{
    qp_document_relocate_in_collection(self);
    if (self->is_position_unknown)
        return qp_refuse(error,
                         _("this level has been changed or removed in the file since it was read"));
    if (!qp_collection_save_level(self->collection, self->index, self->as_read, self->level, error))
        return false;
    qp_level_free(self->as_read);
    self->as_read = qp_level_copy(self->level);
    qp_document_mark_saved(self, NULL);
    qp_document_relocate_in_collection(self);
    return true;
}
