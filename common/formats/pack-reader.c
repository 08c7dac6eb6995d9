/* Opens a pack, checks it, and mounts it. */
#include "formats/pack.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "formats/campaign-assets.h"
#include "formats/campaign-file.h"
#include "formats/web-page.h"
#include "formats/xml-stream.h"
#include "formats/zip.h"

static GHashTable *read_pack(const char *path, GError **error)
{
    if (qp_file_is_zipped_page(path)) {
        qp_refuse(error,
                  _("this is a web page in a zip; unzip it, and open index.html in a browser"));
        return NULL;
    }

    g_autoptr(GHashTable) files = qp_zip_read(path, error);
    GBytes *campaign = files != NULL ? g_hash_table_lookup(files, QP_CAMPAIGN_FILE) : NULL;
    g_autofree char *root = campaign != NULL ? qp_xml_root_name(campaign) : NULL;

    if (g_strcmp0(root, qp_campaign_type.element) == 0)
        return g_steal_pointer(&files);
    if (campaign != NULL)
        qp_refuse(error, _("the %s in this pack is not a game"), QP_CAMPAIGN_FILE);
    else if (files != NULL)
        qp_refuse(error,
                  _("this zip has no %s at its top, so it is not a pack; if it holds levels or "
                    "Sokoban files, unzip it first"),
                  QP_CAMPAIGN_FILE);
    return NULL;
}

/*
 * Limits how often a pack lists the same level. Each entry is read separately, so many repeats
 * could make a tiny pack very slow.
 */
static bool check_repeated_levels(GHashTable *files, GError **error)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpRecord) campaign =
        (QpRecord *)qp_campaign_read(g_hash_table_lookup(files, QP_CAMPAIGN_FILE), ignored);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    guint64 repeated = 0;

    for (guint i = 0; campaign != NULL && i < qp_campaign_n_entries((const QpCampaign *)campaign);
         i++) {
        g_autofree char *name =
            qp_vfs_normalize_path(((const QpCampaignEntry *)campaign->children->pdata[i])->href);
        GBytes *level = name != NULL ? g_hash_table_lookup(files, name) : NULL;
        if (level != NULL && !g_hash_table_add(seen, level))
            repeated += g_bytes_get_size(level);
    }
    if (repeated <= (guint64)QP_MAX_FILE_MIB << 20)
        return true;
    g_set_error(error, QP_ERROR, QP_ERROR_LIMIT,
                _("the levels that this pack lists more than once add up to more than the limit of "
                  "%d MiB"),
                QP_MAX_FILE_MIB);
    return false;
}

QpVfsMount *qp_pack_mount(const char *path, GError **error)
{
    qp_file_log_read(path);
    g_autoptr(GHashTable) files = read_pack(path, error);
    return files != NULL && check_repeated_levels(files, error)
               ? qp_vfs_mount(path, g_steal_pointer(&files))
               : NULL;
}

bool qp_file_is_minimal_pack(const char *path)
{
    GHashTable *entries = read_pack(path, NULL);
    if (entries == NULL)
        return false;

    guint n_entries = g_hash_table_size(entries);
    G_GNUC_UNUSED g_autoptr(QpVfsMount) mount = qp_vfs_mount(path, entries);
    g_autofree char *campaign = g_strconcat(path, "/" QP_CAMPAIGN_FILE, NULL);
    g_autoptr(QpCampaignAssets) files = qp_campaign_assets_find(campaign);
    guint n_used = 0;
    for (guint i = 0; i < files->list->len; i++)
        n_used += ((const QpCampaignAsset *)files->list->pdata[i])->contents != NULL;
    return n_used >= n_entries;
}
