/* Lists the files on disk that a document depends on. */
#include "document/document.h"

#include "base/file.h"
#include "formats/asset-file.h"
#include "formats/campaign-file.h"
#include "model/assets.h"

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
    for (guint i = 0;
         qp_level_is_campaign(level) && i < qp_campaign_n_entries(qp_level_attributes(level)); i++)
        add_href(paths, self, ((const QpCampaignEntry *)attributes->children->pdata[i])->href);
}

static void add_assets(GStrvBuilder *paths, const QpDocument *self)
{
    g_autoptr(GArray) assets =
        qp_level_list_assets(qp_document_level(self), QP_ASSETS_WITH_LIBRARIES);

    for (guint i = 0; i < assets->len; i++) {
        QpAssetReference asset = g_array_index(assets, QpAssetReference, i);
        const char *library = asset.record->file;
        g_autofree char *href =
            library != NULL ? qp_file_resolve(library, asset.href) : g_strdup(asset.href);
        g_autofree char *path = qp_document_path_for(self, href);
        g_auto(GStrv) files = path != NULL ? qp_asset_list_files(asset.field->asset, path) : NULL;
        if (files != NULL)
            g_strv_builder_addv(paths, (const char **)files);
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
    add_assets(paths, self);
    return g_strv_builder_end(paths);
}
