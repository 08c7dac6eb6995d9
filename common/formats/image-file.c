#include "formats/image-file.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/platform.h"
#include "formats/image-format.h"

const char *qp_image_file_kind(GBytes *bytes, GError **error)
{
    QpImageFormat format = qp_image_format_detect(bytes);

    if (format == QP_IMAGE_FORMAT_UNKNOWN)
        qp_refuse(error, _("it is not a PNG, JPEG or SVG image"));
    else if (format == QP_IMAGE_FORMAT_TRUNCATED_PNG)
        qp_refuse(error, _("the image is damaged"));
    else
        return qp_image_format_name(format);
    return NULL;
}

QpRgbaImage *qp_image_file_load(const char *path, int side, GError **error)
{
    g_autoptr(GBytes) bytes =
        qp_file_check_reference("", path, error) ? qp_file_read(path, error) : NULL;
    return bytes != NULL ? qp_platform()->decode_image(bytes, side, error) : NULL;
}

/* The cache matters because levels share their art, and the editor checks after every edit. */
bool qp_image_file_check(const char *path, GError **error)
{
    static GHashTable *faults; /* a file's identity and etag → why it cannot be loaded, or NULL */
    static GMutex lock;
    g_autofree char *identity = qp_file_identity(path);
    g_autofree char *etag = qp_file_etag(path);
    g_autofree char *key =
        identity != NULL && etag != NULL ? g_strconcat(identity, "\n", etag, NULL) : NULL;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    gpointer fault = NULL;

    if (faults == NULL)
        faults = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    if (key != NULL && g_hash_table_lookup_extended(faults, key, NULL, &fault))
        return fault == NULL || qp_refuse(error, "%s", (const char *)fault);

    GError *cause = NULL;
    qp_rgba_image_free(qp_image_file_load(path, QP_ART_SIDE, &cause));

    /* The command line may be installed without an SVG decoder, which is no fault of the file. */
    if (g_error_matches(cause, QP_ERROR, QP_ERROR_UNSUPPORTED))
        g_clear_error(&cause);
    if (key != NULL && (cause == NULL || g_error_matches(cause, QP_ERROR, QP_ERROR_REFUSED)))
        g_hash_table_insert(faults, g_steal_pointer(&key),
                            cause != NULL ? g_strdup(cause->message) : NULL);
    if (cause != NULL)
        g_propagate_error(error, cause);
    return cause == NULL;
}
