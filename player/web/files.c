/* Puts the page's games, and the files that the user drops on it, into the in-memory file system.
 */
#include "base/vfs.h"
#include "formats/zip.h"
#include "front-end.h"
#include "host.h"
#include "return-value.h"

#include <glib/gstdio.h>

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

QP_WEB_EXPORT void qp_web_open(const char *path, guint number)
{
    qp_session_open(qp_web_session(), path, number);
}

QP_WEB_EXPORT void qp_web_import_progress(const char *name, const void *data, gsize size)
{
    g_autoptr(GBytes) contents = g_bytes_new(data, size);
    qp_session_import_progress(qp_web_session(), name, contents);
}
