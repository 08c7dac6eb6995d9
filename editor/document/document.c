#include "document/document.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "formats/game-file.h"
#include "formats/sokoban/save.h"

#include <string.h>

#define NOTE_GROUP "Draft"

struct QpDocument {
    QpLevel *level;
    QpLevel *saved;
    char *path;
    char *origin;       /* the file that its includes are relative to, or NULL */
    char *stamp;        /* of the file when it was opened or saved */
    bool had_companion; /* when it was drafted */

    /* For a level of a Sokoban file; otherwise the pointers are NULL. */
    char *collection;
    guint index;
    QpLevel *as_read; /* By this it is found again, if the file has changed. */
    guint n_levels;   /* that the file had when the level was last seen in it, or 0 */
    char *searched;   /* the stamp of the file when it was last searched for the level */
};

static void leave_collection(QpDocument *self)
{
    g_clear_pointer(&self->collection, g_free);
    g_clear_pointer(&self->as_read, qp_level_free);
    g_clear_pointer(&self->searched, g_free);
}

void qp_document_mark_saved(QpDocument *self, const char *path)
{
    char *absolute = path != NULL ? g_canonicalize_filename(path, NULL) : NULL;
    if (absolute != NULL)
        leave_collection(self);
    g_free(self->path);
    self->path = absolute;
    g_free(self->stamp);
    self->stamp = qp_file_stamp(self->path);
    g_clear_pointer(&self->searched, g_free);
    g_clear_pointer(&self->saved, qp_level_free);
    self->saved = qp_level_copy(self->level);
}

static QpLevel *read_file(const char *path, QpProblems *problems)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = qp_file_read(path, &error);

    if (bytes != NULL)
        return qp_level_or_game_read(bytes, problems);
    qp_problems_add_unreadable(problems, error);
    return NULL;
}

QpDocument *qp_document_load(const char *path, QpProblems *problems)
{
    QpLevel *level = read_file(path, problems);
    return level != NULL ? qp_document_new(level, path) : NULL;
}

QpDocument *qp_document_new(QpLevel *level, const char *path)
{
    QpDocument *self = g_new0(QpDocument, 1);
    self->level = level;
    qp_document_mark_saved(self, path);
    self->origin = g_strdup(self->path);
    return self;
}

QpDocument *qp_document_new_unsaved(QpLevel *level, const char *origin)
{
    QpDocument *self = qp_document_new(level, NULL);
    self->origin = g_strdup(origin);
    return self;
}

QpDocument *qp_document_new_in_collection(QpLevel *level, const QpCollection *collection,
                                          guint index)
{
    QpDocument *self = qp_document_new(level, NULL);

    self->collection = g_canonicalize_filename(qp_collection_path(collection), NULL);
    self->n_levels = qp_collection_count(collection);
    self->index = index;
    self->as_read = qp_level_copy(level);
    return self;
}

QpDocument *qp_document_copy(const QpDocument *self)
{
    QpDocument *copy = qp_document_new(qp_level_copy(self->level), NULL);
    copy->origin = g_strdup(self->origin);
    return copy;
}

void qp_document_free(QpDocument *self)
{
    qp_level_free(self->level);
    qp_level_free(self->saved);
    g_free(self->path);
    g_free(self->stamp);
    g_free(self->origin);
    leave_collection(self);
    g_free(self);
}

const QpLevel *qp_document_level(const QpDocument *self)
{
    return self->level;
}

const char *qp_document_path(const QpDocument *self)
{
    return self->path;
}

const char *qp_document_collection_path(const QpDocument *self)
{
    return self->collection;
}

guint qp_document_collection_index(const QpDocument *self)
{
    return self->index;
}

const char *qp_document_file(const QpDocument *self)
{
    return self->collection != NULL ? self->collection : self->path;
}

char *qp_document_describe_file(const QpDocument *self)
{
    if (self->collection == NULL)
        return qp_document_file_name(self);

    g_autofree char *name = g_filename_display_basename(self->collection);
    return g_strdup_printf(_("Level %u of %s"), self->index + 1, name);
}

const char *qp_document_origin(const QpDocument *self)
{
    return self->origin;
}

const char *qp_document_kind(const QpDocument *self)
{
    if (qp_level_is_game(self->level))
        return "";
    return qp_level_is_library(self->level) ? ".library" : ".level";
}

char *qp_document_file_name(const QpDocument *self)
{
    if (self->path != NULL)
        return g_filename_display_basename(self->path);

    g_autofree char *stem = qp_text_slug(qp_level_title(self->level), "untitled");
    return g_strconcat(stem, qp_document_kind(self), ".xml", NULL);
}

char *qp_document_title(const QpDocument *self)
{
    bool goes_by_file =
        !qp_level_has_board(self->level) && qp_level_heading(self->level)->title == NULL;
    return goes_by_file ? qp_document_file_name(self) : g_strdup(qp_level_title(self->level));
}

bool qp_document_is_modified(const QpDocument *self)
{
    return !qp_level_same(self->level, self->saved);
}

/* NULL if it is no longer a Sokoban file that can be read. */
static QpCollection *read_collection(const QpDocument *self, QpProblems *problems)
{
    g_autoptr(QpCollection) collection = qp_collection_load(self->collection, problems);

    return collection != NULL && qp_collection_kind(collection) == QP_COLLECTION_FOREIGN
               ? g_steal_pointer(&collection)
               : NULL;
}

void qp_document_follow_collection(QpDocument *self)
{
    g_autofree char *stamp = qp_file_stamp(self->collection);
    if (g_strcmp0(stamp, self->searched) == 0)
        return;

    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpCollection) collection = read_collection(self, ignored);
    if (collection != NULL &&
        qp_puzzle_set_find_level(qp_collection_puzzles(collection), self->as_read, &self->index)) {
        self->n_levels = qp_collection_count(collection);
        g_free(self->stamp);
        self->stamp = g_strdup(stamp);
    }
    g_free(self->searched);
    self->searched = g_steal_pointer(&stamp);
}

/*
 * Takes the level that is now in this one's place as its version in the file. If levels have been
 * added or removed, that could be another level, so it returns NULL.
 */
static QpLevel *reread_from_collection(QpDocument *self, QpProblems *problems)
{
    g_autoptr(QpCollection) collection = read_collection(self, problems);
    bool is_in_place = collection != NULL && qp_collection_count(collection) == self->n_levels;
    QpLevel *level = is_in_place ? qp_collection_open(collection, self->index, problems) : NULL;

    if (level != NULL) {
        qp_level_free(self->as_read);
        self->as_read = qp_level_copy(level);
    } else if (problems->errors == 0) {
        qp_problems_add(problems, QP_CHECK_NOT_A_LEVEL, 0,
                        _("this level has been changed or removed in the file since it was read"));
    }
    return level;
}

char *qp_document_outside_stamp(const QpDocument *self)
{
    g_autofree char *stamp =
        self->collection != NULL ? g_strdup(self->searched) : qp_file_stamp(self->path);
    return g_strcmp0(stamp, self->stamp) != 0 ? g_steal_pointer(&stamp) : NULL;
}

bool qp_document_changed_outside(const QpDocument *self)
{
    g_autofree char *stamp = qp_document_outside_stamp(self);
    return stamp != NULL;
}

/* No level is the same as a fresh one, so it stays modified whatever is undone. */
static void mark_unsaved(QpDocument *self)
{
    qp_level_free(self->saved);
    self->saved = qp_level_new_library();
}

void qp_document_overrule_file(QpDocument *self)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    G_GNUC_UNUSED g_autoptr(QpLevel) theirs =
        self->collection != NULL ? reread_from_collection(self, ignored) : NULL;

    g_free(self->stamp);
    self->stamp = qp_file_stamp(qp_document_file(self));
    mark_unsaved(self);
}

static bool reload_from_collection(QpDocument *self, QpProblems *problems)
{
    QpLevel *level = reread_from_collection(self, problems);
    if (level == NULL)
        return false;

    qp_level_free(self->level);
    self->level = level;
    qp_document_mark_saved(self, NULL);
    return true;
}

bool qp_document_reload(QpDocument *self, QpProblems *problems)
{
    if (self->collection != NULL)
        return reload_from_collection(self, problems);

    /* Taken first, so that a write during the reading is noticed afterwards. */
    g_autofree char *stamp = qp_file_stamp(self->path);
    g_autoptr(QpLevel) level = read_file(self->path, problems);
    if (level == NULL)
        return false;

    g_autofree char *folder = g_path_get_dirname(self->path);
    g_autofree char *home = g_path_get_dirname(self->origin != NULL ? self->origin : self->path);
    if (self->origin == NULL)
        self->origin = g_strdup(self->path);
    qp_level_free(self->level);
    self->level = qp_level_rebased(level, folder, home);
    qp_document_mark_saved(self, self->path);
    g_free(self->stamp);
    self->stamp = g_steal_pointer(&stamp);
    return true;
}

/* Paths are any bytes, so they are escaped. */
char *qp_document_note(const QpDocument *self, bool has_companion)
{
    g_autoptr(GBytes) xml = self->as_read != NULL ? qp_level_write(self->as_read) : NULL;
    g_autofree char *as_read =
        xml != NULL ? g_strndup(g_bytes_get_data(xml, NULL), g_bytes_get_size(xml)) : NULL;
    const char *const keys[] = {"path", "origin", "stamp", "collection", "as-read"};
    const char *const values[] = {self->path, self->origin, self->stamp, self->collection, as_read};
    g_autoptr(GKeyFile) note = g_key_file_new();

    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autofree char *escaped =
            values[i] != NULL ? g_uri_escape_string(values[i], "/", TRUE) : NULL;
        if (escaped != NULL)
            g_key_file_set_string(note, NOTE_GROUP, keys[i], escaped);
    }
    if (self->collection != NULL)
        g_key_file_set_uint64(note, NOTE_GROUP, "index", self->index);
    if (has_companion)
        g_key_file_set_boolean(note, NOTE_GROUP, "companion", TRUE);
    return g_key_file_to_data(note, NULL, NULL);
}

static char *noted(GKeyFile *note, const char *key)
{
    g_autofree char *escaped = g_key_file_get_string(note, NOTE_GROUP, key, NULL);
    return g_uri_unescape_string(escaped, NULL);
}

static void recover_collection(QpDocument *self, GKeyFile *note)
{
    g_autofree char *xml = noted(note, "as-read");
    if (xml == NULL)
        return;

    g_autoptr(GBytes) bytes = g_bytes_new_static(xml, strlen(xml));
    g_autoptr(QpProblems) ignored = qp_problems_new();
    self->as_read = qp_level_read(bytes, ignored);
    self->collection = self->as_read != NULL ? noted(note, "collection") : NULL;
    self->index = (guint)g_key_file_get_uint64(note, NOTE_GROUP, "index", NULL);
}

QpDocument *qp_document_recover(QpLevel *level, const char *note)
{
    QpDocument *self = qp_document_new(level, NULL);
    g_autoptr(GKeyFile) keys = g_key_file_new();

    g_key_file_load_from_data(keys, note, (gsize)-1, G_KEY_FILE_NONE, NULL);
    self->path = noted(keys, "path");
    self->origin = noted(keys, "origin");
    self->stamp = noted(keys, "stamp");
    self->had_companion = g_key_file_get_boolean(keys, NOTE_GROUP, "companion", NULL);
    recover_collection(self, keys);
    mark_unsaved(self);
    return self;
}

bool qp_document_had_companion(const QpDocument *self)
{
    return self->had_companion;
}

static QpLevel *level_at(const QpDocument *self, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *home = g_path_get_dirname(self->origin != NULL ? self->origin : path);
    return qp_level_rebased(self->level, home, folder);
}

GBytes *qp_document_bytes_at(const QpDocument *self, const char *path)
{
    g_autoptr(QpLevel) level = level_at(self, path);
    return qp_level_write(level);
}

void qp_document_add_to_output(const QpDocument *self, const char *path, QpOutput *output)
{
    g_autoptr(GBytes) bytes = qp_document_bytes_at(self, path);

    if (self->path != NULL && qp_file_is_same(self->path, path)) {
        qp_output_add_stamped_update(output, path, self->stamp, bytes);
        return;
    }
    for (guint i = 0; i < qp_level_count(self->level, QP_SECTION_INCLUDED); i++)
        qp_output_protect(output, qp_level_get(self->level, QP_SECTION_INCLUDED, i)->file);
    qp_output_add(output, path, bytes);
}

bool qp_document_save_in_collection(QpDocument *self, GError **error)
{
    if (!qp_collection_save_level(self->collection, &self->index, self->as_read, self->level,
                                  error))
        return false;
    qp_level_free(self->as_read);
    self->as_read = qp_level_copy(self->level);
    qp_document_mark_saved(self, NULL);
    return true;
}

void qp_document_reread_libraries(QpDocument *self, const QpFileOverlay *overlay)
{
    if (self->origin != NULL) {
        qp_level_link(self->level, self->origin, overlay);
        qp_level_share_included(self->saved, self->level);
    }
}

char *qp_document_href_for(QpDocument *self, const char *path)
{
    g_autofree char *target = g_canonicalize_filename(path, NULL);

    /* Until it is saved, a document behaves as if it lay beside its first library. */
    if (self->origin == NULL)
        self->origin =
            self->path != NULL ? g_strdup(self->path) : g_strconcat(target, ".unsaved", NULL);
    g_autofree char *folder = g_path_get_dirname(self->origin);
    return qp_file_relative_path(folder, target);
}

char *qp_document_path_for(const QpDocument *self, const char *href)
{
    g_autofree char *folder = self->origin != NULL ? g_path_get_dirname(self->origin) : NULL;
    return folder != NULL ? g_canonicalize_filename(href, folder) : NULL;
}

QpLevel *qp_document_writable_level(QpDocument *self)
{
    return self->level;
}

void qp_document_restore(QpDocument *self, const QpLevel *level)
{
    /* Undo is about this document; what its libraries hold today stays. */
    QpLevel *restored = qp_level_copy(level);
    qp_level_share_included(restored, self->level);
    qp_level_free(self->level);
    self->level = restored;
}
