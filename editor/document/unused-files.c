#include "document/unused-files.h"

#include "base/file.h"
#include "base/text.h"
#include "formats/campaign-assets.h"
#include "formats/campaign-file.h"
#include "formats/file-kind.h"

#include <string.h>

static void add_if_unused(GPtrArray *paths, const QpCampaignAssets *used, const char *path)
{
    if (qp_campaign_assets_has(used, path) ||
        g_ptr_array_find_with_equal_func(paths, path, g_str_equal, NULL))
        return;

    QpFileKind kind = qp_file_kind_of_path(path);
    if (kind == QP_FILE_LEVEL || kind == QP_FILE_LIBRARY)
        g_ptr_array_add(paths, g_strdup(path));
}

/*
 * Searches a folder and those below it, but not hidden entries, linked folders or other campaigns.
 */
static void search_folder(GPtrArray *paths, const QpCampaignAssets *used, const char *folder)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);

    for (const char *name; entries != NULL && (name = g_dir_read_name(entries)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *campaign = g_build_filename(path, QP_CAMPAIGN_FILE, NULL);
        if (name[0] == '.')
            continue;
        if (g_str_has_suffix(name, ".xml"))
            add_if_unused(paths, used, path);
        else if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK) && !qp_file_exists(campaign))
            search_folder(paths, used, path);
    }
}

GStrv qp_campaign_unused_files(const QpWorkspace *workspace, const char *campaign)
{
    g_autoptr(QpCampaignAssets) used = qp_campaign_assets_find(campaign);
    g_autofree char *folder = g_path_get_dirname(campaign);
    GPtrArray *paths = g_ptr_array_new();

    search_folder(paths, used, folder);
    for (guint i = 0; i < qp_workspace_count(workspace); i++) {
        const QpDocument *document = qp_workspace_get(workspace, i);
        const char *origin = qp_document_origin(document);
        if (qp_document_path(document) != NULL && origin != NULL &&
            qp_campaign_assets_has(used, origin))
            add_if_unused(paths, used, qp_document_path(document));
    }
    qp_text_sort(paths);
    g_ptr_array_add(paths, NULL);
    return (GStrv)g_ptr_array_free(paths, FALSE);
}
