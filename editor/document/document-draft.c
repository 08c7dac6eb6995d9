/* The note beside a draft, from which its document is made again after a crash. */
#include "document/document-private.h"

#include "formats/level-file.h"

#include <string.h>

#define NOTE_GROUP "Draft"

/* Paths are any bytes, so they are escaped. */
char *qp_document_draft_metadata(const QpDocument *self, bool has_companion)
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
    qp_document_mark_unsaved(self);
    return self;
}

bool qp_document_had_companion(const QpDocument *self)
{
    return self->had_companion;
}
