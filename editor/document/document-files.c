/* Lists the files on disk that a document depends on. */
#include "document/document.h"

#include "base/file.h"

/* Adds the file that a path in the document names, unless the document has no folder yet. */
static void add_href(GStrvBuilder *paths, const QpDocument *self, const char *href)
{
    g_autofree char *path = qp_document_path_for(self, href);

    if (path != NULL)
        g_strv_builder_add(paths, path);
}

static void add_libraries(GStrvBuilder *paths, const QpDocument *self)
{
    const QpLevel *level = qp_document_level(self);
    const char *previous = NULL;

    for (guint i = 0; i < qp_level_count(level, QP_SECTION_INCLUDES); i++)
        add_href(paths, self, qp_as_include(qp_level_get(level, QP_SECTION_INCLUDES, i))->href);

    /* This finds the libraries that those include in turn. */
    for (guint i = 0; i < qp_level_count(level, QP_SECTION_INCLUDED); i++) {
        const char *file = qp_level_get(level, QP_SECTION_INCLUDED, i)->file;
        if (file != previous)
            add_href(paths, self, file);
        previous = file;
    }
}

static void add_art(GStrvBuilder *paths, const QpDocument *self)
{
    const QpLevel *level = qp_document_level(self);
    g_autoptr(GPtrArray) own = qp_level_list_art(level);

    for (guint i = 0; i < own->len; i++)
        add_href(paths, self, qp_record_art(own->pdata[i]));
    for (guint i = 0; i < qp_level_count(level, QP_SECTION_INCLUDED); i++) {
        const QpRecord *record = qp_level_get(level, QP_SECTION_INCLUDED, i);
        if (qp_record_art(record) != NULL) {
            g_autofree char *path = qp_file_resolve(record->file, qp_record_art(record));
            add_href(paths, self, path);
        }
    }
}

GStrv qp_document_list_libraries(const QpDocument *self)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();

    add_libraries(paths, self);
    return g_strv_builder_end(paths);
}

GStrv qp_document_list_files(const QpDocument *self)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();

    if (qp_document_file(self) != NULL)
        g_strv_builder_add(paths, qp_document_file(self));
    add_libraries(paths, self);
    add_art(paths, self);
    return g_strv_builder_end(paths);
}
