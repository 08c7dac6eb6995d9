/* Lists the files on disk that a document depends on. */
#include "document/document.h"

#include "base/file.h"
#include "formats/campaign-file.h"

/* Adds the file that a path in the document names, unless the document has no folder yet. */
static void add_href(GStrvBuilder *paths, const QpDocument *self, const char *href)
{
    g_autofree char *path = qp_document_path_for(self, href);

    if (path != NULL)
        g_strv_builder_add(paths, path);
}

static void add_xml_dependencies(GStrvBuilder *paths, const QpDocument *self)
{
    const QpLevel *level = qp_document_level(self);
    const GPtrArray *libraries = qp_level_library_paths(level);
    const QpRecord *attributes = &qp_level_attributes(level)->record;

    for (guint i = 0; libraries != NULL && i < libraries->len; i++)
        add_href(paths, self, libraries->pdata[i]);
    for (guint i = 0; qp_level_is_campaign(level) && i < qp_record_n_children(attributes); i++)
        add_href(paths, self, ((const QpCampaignEntry *)attributes->children->pdata[i])->href);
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

GStrv qp_document_list_xml_dependencies(const QpDocument *self)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();

    add_xml_dependencies(paths, self);
    return g_strv_builder_end(paths);
}

GStrv qp_document_list_files(const QpDocument *self)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();

    if (qp_document_file(self) != NULL)
        g_strv_builder_add(paths, qp_document_file(self));
    add_xml_dependencies(paths, self);
    add_art(paths, self);
    return g_strv_builder_end(paths);
}
