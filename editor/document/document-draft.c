/* Writes and reads the metadata beside a draft, which restores its document after a crash. */
#include "document/document-private.h"

#include "formats/level-file.h"

#include <string.h>

#define METADATA_GROUP "Draft"

/* The values are escaped, since a path may hold any bytes. */
char *qp_document_draft_metadata(const QpDocument *self, bool has_companion)
{
    g_autoptr(GBytes) xml = self->as_read != NULL ? qp_level_write(self->as_read) : NULL;
    g_autofree char *as_read =
        xml != NULL ? g_strndup(g_bytes_get_data(xml, NULL), g_bytes_get_size(xml)) : NULL;
    const char *const keys[] = {"path", "origin", "stamp", "collection", "as-read"};
    const char *const values[] = {self->path, self->origin, self->etag, self->collection, as_read};
    g_autoptr(GKeyFile) metadata = g_key_file_new();

    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autofree char *escaped =
            values[i] != NULL ? g_uri_escape_string(values[i], "/", TRUE) : NULL;
        if (escaped != NULL)
            g_key_file_set_string(metadata, METADATA_GROUP, keys[i], escaped);
    }
    if (self->collection != NULL)
        g_key_file_set_uint64(metadata, METADATA_GROUP, "index", self->index);
    if (self->collection != NULL && self->n_copies > 1) {
        g_key_file_set_uint64(metadata, METADATA_GROUP, "levels", self->n_levels);
        g_key_file_set_uint64(metadata, METADATA_GROUP, "copies", self->n_copies);
        g_key_file_set_uint64(metadata, METADATA_GROUP, "copy", self->copy);
    }
    if (has_companion)
        g_key_file_set_boolean(metadata, METADATA_GROUP, "companion", TRUE);
    return g_key_file_to_data(metadata, NULL, NULL);
}

static char *read_escaped(GKeyFile *metadata, const char *key)
{
    g_autofree char *escaped = g_key_file_get_string(metadata, METADATA_GROUP, key, NULL);
    return g_uri_unescape_string(escaped, NULL);
}

static void recover_collection(QpDocument *self, GKeyFile *metadata)
{
    g_autofree char *xml = read_escaped(metadata, "as-read");
    if (xml == NULL)
        return;

    g_autoptr(GBytes) bytes = g_bytes_new_static(xml, strlen(xml));
    g_autoptr(QpProblems) ignored = qp_problems_new();
    self->as_read = qp_level_read(bytes, ignored);
    self->collection = self->as_read != NULL ? read_escaped(metadata, "collection") : NULL;
    self->index = (guint)g_key_file_get_uint64(metadata, METADATA_GROUP, "index", NULL);
    self->n_copies = (guint)g_key_file_get_uint64(metadata, METADATA_GROUP, "copies", NULL);
    self->copy = (guint)g_key_file_get_uint64(metadata, METADATA_GROUP, "copy", NULL);
    self->n_levels = (guint)g_key_file_get_uint64(metadata, METADATA_GROUP, "levels", NULL);
}

QpDocument *qp_document_recover(QpLevel *level, const char *metadata)
{
    QpDocument *self = qp_document_new(level, NULL);
    g_autoptr(GKeyFile) keys = g_key_file_new();

    g_key_file_load_from_data(keys, metadata, (gsize)-1, G_KEY_FILE_NONE, NULL);
    self->path = read_escaped(keys, "path");
    self->origin = read_escaped(keys, "origin");
    self->etag = read_escaped(keys, "stamp");
    self->had_companion = g_key_file_get_boolean(keys, METADATA_GROUP, "companion", NULL);
    recover_collection(self, keys);
    qp_document_mark_unsaved(self);
    return self;
}

bool qp_document_had_companion(const QpDocument *self)
{
    return self->had_companion;
}
