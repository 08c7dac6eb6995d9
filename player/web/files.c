/* Puts the page's games, and the files that the user drops on it, into the in-memory file system.
 */
#include "base/file.h"
#include "base/vfs.h"
#include "formats/campaign-assets.h"
#include "formats/zip.h"
#include "front-end.h"
#include "host.h"
#include "return-value.h"

#include <glib/gstdio.h>

enum {
    MAX_MISSING_LISTED = 8,
    MAX_ROUNDS = 8, /* of supplying files, each of which may name more */
};

/* Opening a file that could not be written reports that it is missing. */
QP_WEB_EXPORT void qp_web_write_file(const char *path, const void *data, gsize size)
{
    g_autofree char *folder = g_path_get_dirname(path);

    g_mkdir_with_parents(folder, 0700);
    g_file_set_contents_full(path, data, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}

/* Makes a zip readable as a folder for as long as the page is open. Returns why it cannot, or NULL.
 */
QP_WEB_EXPORT const char *qp_web_mount(const char *path)
{
    g_autoptr(GError) error = NULL;
    GHashTable *files = qp_zip_read(path, &error);
    if (files == NULL)
        return qp_web_return(g_strdup(error->message));

    g_unlink(path);
    qp_vfs_mount(path, files);
    return NULL;
}

/* Copies a file of the right name from `folder` to where it is looked for, if that is in `root`. */
static bool supply(const char *path, const char *folder, const char *root)
{
    g_autofree char *target = g_canonicalize_filename(path, NULL);
    g_autofree char *name = g_path_get_basename(target);
    g_autofree char *source = g_build_filename(folder, name, NULL);
    g_autoptr(GBytes) contents = g_str_has_prefix(target, root) ? qp_file_read(source, NULL) : NULL;
    if (contents == NULL)
        return false;

    qp_web_write_file(target, g_bytes_get_data(contents, NULL), g_bytes_get_size(contents));
    return true;
}

/*
 * Files that are chosen one by one lose their folders, so this puts each where the game or level at
 * `path` looks for one of its name. Returns the names of those that are still missing, or NULL.
 */
QP_WEB_EXPORT const char *qp_web_arrange_files(const char *path, const char *root)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GString) missing = g_string_new(NULL);
    bool has_supplied = true;

    for (int round = 0; has_supplied && round < MAX_ROUNDS; round++) {
        g_autoptr(QpCampaignAssets) files = qp_campaign_assets_find(path);
        guint n_missing = 0;

        has_supplied = false;
        g_string_truncate(missing, 0);
        for (guint i = 0; i < files->list->len; i++) {
            const QpCampaignAsset *file = files->list->pdata[i];
            g_autofree char *name = g_filename_display_basename(file->path);
            if (qp_file_exists(file->path))
                continue;
            if (supply(file->path, folder, root))
                has_supplied = true;
            else if (n_missing++ <= MAX_MISSING_LISTED)
                g_string_append_printf(missing, "%s\n",
                                       n_missing > MAX_MISSING_LISTED ? "…" : name);
        }
    }
    return missing->len > 0 ? qp_web_return(g_strdup(missing->str)) : NULL;
}

QP_WEB_EXPORT void qp_web_open(const char *path, guint number)
{
    qp_session_open(qp_web_session(), path, number);
}

QP_WEB_EXPORT void qp_web_import_progress(const char *name, const void *data, gsize size)
{
    g_autoptr(GBytes) contents = g_bytes_new(data, size);
    qp_session_import_progress(qp_web_session(), name, contents);
}
