#include "document/document.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "document/document-private.h"
#include "formats/campaign-file.h"

static void leave_collection(QpDocument *self)
{
    g_clear_pointer(&self->collection, g_free);
    g_clear_pointer(&self->as_read, qp_level_free);
    g_clear_pointer(&self->neighbours, g_free);
    g_clear_pointer(&self->searched, g_free);
}

void qp_document_mark_saved(QpDocument *self, const char *path)
{
    char *absolute = path != NULL ? g_canonicalize_filename(path, NULL) : NULL;
    if (absolute != NULL)
        leave_collection(self);
    g_free(self->path);
    self->path = absolute;
    g_free(self->etag);
    self->etag = qp_file_etag(self->path);
    g_clear_pointer(&self->searched, g_free);
    g_clear_pointer(&self->saved, qp_level_free);
    self->saved = qp_level_copy(self->level);
    self->holds_only_copy = false;
}

static QpLevel *read_file(const char *path, QpProblems *problems)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = qp_file_read(path, &error);

    if (bytes != NULL)
        return qp_level_or_campaign_read(bytes, problems);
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
    g_free(self->etag);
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

const char *qp_document_name_suffix(const QpDocument *self)
{
    if (qp_level_is_campaign(self->level))
        return "";
    return qp_level_is_library(self->level) ? ".library" : ".level";
}

char *qp_document_file_name(const QpDocument *self)
{
    if (self->path != NULL)
        return g_filename_display_basename(self->path);

    g_autofree char *stem = qp_text_slug(qp_level_title(self->level), "untitled");
    return g_strconcat(stem, qp_document_name_suffix(self), ".xml", NULL);
}

char *qp_document_title(const QpDocument *self)
{
    bool goes_by_file =
        !qp_level_has_board(self->level) && qp_level_attributes(self->level)->title == NULL;
    return goes_by_file ? qp_document_file_name(self) : g_strdup(qp_level_title(self->level));
}

bool qp_document_has_edits(const QpDocument *self)
{
    return !qp_level_same(self->level, self->saved);
}

bool qp_document_is_modified(const QpDocument *self)
{
    return self->holds_only_copy || qp_document_has_edits(self);
}

bool qp_document_file_is_missing(const QpDocument *self)
{
    bool had_file = self->collection != NULL || (self->path != NULL && self->etag != NULL);
    return had_file && !qp_file_exists(qp_document_file(self));
}

bool qp_document_file_is_lost(const QpDocument *self)
{
    return qp_document_file_is_missing(self) || qp_document_changed_on_disk(self);
}

void qp_document_set_holds_only_copy(QpDocument *self, bool holds_only_copy)
{
    self->holds_only_copy = holds_only_copy;
}

char *qp_document_changed_etag(const QpDocument *self)
{
    g_autofree char *etag =
        self->collection != NULL ? g_strdup(self->searched) : qp_file_etag(self->path);
    return g_strcmp0(etag, self->etag) != 0 ? g_steal_pointer(&etag) : NULL;
}

bool qp_document_changed_on_disk(const QpDocument *self)
{
    g_autofree char *etag = qp_document_changed_etag(self);
    return etag != NULL;
}

/* A new library stands in for the saved level, since no other level is ever the same as it. */
void qp_document_mark_unsaved(QpDocument *self)
{
    qp_level_free(self->saved);
    self->saved = qp_level_new_library();
}

void qp_document_allow_overwrite(QpDocument *self)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    G_GNUC_UNUSED g_autoptr(QpLevel) theirs =
        self->collection != NULL ? qp_document_reread_from_collection(self, ignored) : NULL;

    g_free(self->etag);
    self->etag = qp_file_etag(qp_document_file(self));
    qp_document_mark_unsaved(self);
}

static bool reload_from_collection(QpDocument *self, QpProblems *problems)
{
    g_autofree char *etag = qp_file_etag(self->collection);
    QpLevel *level = qp_document_reread_from_collection(self, problems);
    if (level == NULL)
        return false;

    qp_level_free(self->level);
    self->level = level;
    qp_document_mark_saved(self, NULL);
    self->searched = g_strdup(etag);
    self->etag = g_steal_pointer(&etag);
    return true;
}

bool qp_document_reload(QpDocument *self, QpProblems *problems)
{
    if (self->collection != NULL)
        return reload_from_collection(self, problems);

    /* The etag is taken first, so that a write during the reading is noticed afterwards. */
    g_autofree char *etag = qp_file_etag(self->path);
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
    g_free(self->etag);
    self->etag = g_steal_pointer(&etag);
    return true;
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
        qp_output_add_update_by_etag(output, path, self->etag, bytes);
        return;
    }
    for (guint i = 0; i < qp_level_count(self->level, QP_SECTION_INCLUDED); i++)
        qp_output_protect(output, qp_level_get(self->level, QP_SECTION_INCLUDED, i)->file);
    qp_output_add(output, path, bytes);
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
    /* Undo affects only this document, so the included definitions stay as they are now. */
    QpLevel *restored = qp_level_copy(level);
    qp_level_share_included(restored, self->level);
    qp_level_free(self->level);
    self->level = restored;
}
