#include "formats/image-file.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "formats/image-process.h"

#include <zstd.h>

/* Limits on processor time, in microseconds. docs/format.md states them for users. */
enum {
    SVG_LIMIT = 800000, /* at up to QP_ART_SIDE */
    BITMAP_LIMIT = 4000000,
    TOTAL_LIMIT = 1000000,

    /* Each image adds this allowance to its own limit and to the total. */
    ALLOWANCE_PER_IMAGE = 10000,
    ALLOWANCE_PER_SVG_BYTE = 50,
    ALLOWANCE_PER_BITMAP_BYTE = 10,
    LARGEST_ALLOWANCE = 30000000,
};

static struct {
    GMutex lock;
    GTimeSpan left;
    bool is_lifted;
} total = {.left = TOTAL_LIMIT};

void qp_image_file_disable_total_limit(void)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&total.lock);
    total.is_lifted = true;
}

/* Returns whether there is time left afterwards. */
static bool add_to_total(GTimeSpan time)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&total.lock);
    total.left += time;
    return total.is_lifted || total.left > 0;
}

/* It goes by the compressed size, so that padding or repetition gains no time. */
static GTimeSpan allowance_for(GBytes *bytes)
{
    gsize size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    gsize capacity = ZSTD_compressBound(size);
    g_autofree void *compressed = g_malloc(capacity);
    gsize compressed_size = MIN(ZSTD_compress(compressed, capacity, data, size, 1), size);
    int rate =
        qp_image_bitmap_format(bytes) != NULL ? ALLOWANCE_PER_BITMAP_BYTE : ALLOWANCE_PER_SVG_BYTE;

    return MIN(ALLOWANCE_PER_IMAGE + (GTimeSpan)compressed_size * rate, LARGEST_ALLOWANCE);
}

static GTimeSpan limit_for(GBytes *bytes, int side)
{
    bool is_small_svg = qp_image_bitmap_format(bytes) == NULL && side > 0 && side <= QP_ART_SIDE;
    return is_small_svg ? SVG_LIMIT : BITMAP_LIMIT;
}

/* Returns whether the status is QP_IMAGE_OK, and otherwise sets `error`. */
static bool check_status(QpImageStatus status, GTimeSpan limit, GError **error)
{
    switch (status) {
    case QP_IMAGE_OK:
        break;
    case QP_IMAGE_UNKNOWN_FORMAT:
        return qp_refuse(error, _("it is not a PNG, JPEG or SVG image"));
    case QP_IMAGE_DAMAGED:
        return qp_refuse(error, _("the image is damaged"));
    case QP_IMAGE_LINKED:
        return qp_refuse(
            error,
            _("it draws nothing, since an SVG cannot show another file; embed the picture in it"));
    case QP_IMAGE_TOO_LARGE:
        return qp_refuse(error, _("the image is larger than the limit of %d×%d"), QP_MAX_IMAGE_SIDE,
                         QP_MAX_IMAGE_SIDE);
    case QP_IMAGE_TOO_SLOW:
        return qp_refuse(error,
                         _("drawing it takes more than the limit of %.1f s; simplify it, or export "
                           "it as a small PNG"),
                         (double)limit / G_USEC_PER_SEC);
    case QP_IMAGE_NO_LOADER:
        g_set_error_literal(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE,
                            _("gdk-pixbuf has no loader for this format; for SVG, install librsvg "
                              "(librsvg2-common on Debian and Ubuntu)"));
        return false;
    case QP_IMAGE_NO_PROCESS:
        g_set_error_literal(error, QP_ERROR, QP_ERROR_LIMIT,
                            _("the process that decodes images cannot be started"));
        return false;
    }
    return true;
}

const char *qp_image_file_kind(GBytes *bytes, GError **error)
{
    const char *format = NULL;
    return check_status(qp_image_identify(bytes, &format), 0, error) ? format : NULL;
}

/* QP_ERROR_LIMIT means that the image was not tried, and so may be sound. */
static GdkPixbuf *decode_within_limits(GBytes *bytes, int side, GError **error)
{
    GTimeSpan allowance = allowance_for(bytes);
    if (!add_to_total(allowance)) {
        g_set_error_literal(error, QP_ERROR, QP_ERROR_LIMIT,
                            _("it was not read, since the images before it took more than the "
                              "limit on the time for all art"));
        return NULL;
    }

    GTimeSpan limit = limit_for(bytes, side) + allowance;
    QpImageResult result = qp_image_process_decode(bytes, side, limit);

    /* One slow image alone never uses up the total. */
    add_to_total(-MIN(result.processor_time, SVG_LIMIT + allowance));
    return check_status(result.status, limit, error) ? result.image : NULL;
}

GdkPixbuf *qp_image_file_load(const char *path, int side, GError **error)
{
    g_autoptr(GBytes) bytes =
        qp_file_check_reference("", path, error) ? qp_file_read(path, error) : NULL;
    return bytes != NULL ? decode_within_limits(bytes, side, error) : NULL;
}

/* Every level of a game asks about the same art, and the editor asks after every edit. */
bool qp_image_file_check(const char *path, GError **error)
{
    static GHashTable *faults; /* a file's identity and stamp → why it cannot be loaded, or NULL */
    static GMutex lock;
    g_autofree char *identity = qp_file_identity(path);
    g_autofree char *stamp = qp_file_stamp(path);
    g_autofree char *key =
        identity != NULL && stamp != NULL ? g_strconcat(identity, "\n", stamp, NULL) : NULL;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    gpointer fault = NULL;

    if (faults == NULL)
        faults = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    if (key != NULL && g_hash_table_lookup_extended(faults, key, NULL, &fault))
        return fault == NULL || qp_refuse(error, "%s", (const char *)fault);

    GError *cause = NULL;
    GdkPixbuf *image = qp_image_file_load(path, QP_ART_SIDE, &cause);
    g_clear_object(&image);

    /* The command line may be installed without the SVG loader, which is no fault of the file. */
    if (g_error_matches(cause, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE))
        g_clear_error(&cause);
    if (key != NULL && (cause == NULL || g_error_matches(cause, QP_ERROR, QP_ERROR_REFUSED)))
        g_hash_table_insert(faults, g_steal_pointer(&key),
                            cause != NULL ? g_strdup(cause->message) : NULL);
    if (cause != NULL)
        g_propagate_error(error, cause);
    return cause == NULL;
}

GBytes *qp_image_file_encode(GdkPixbuf *image)
{
    g_autoptr(GError) error = NULL;
    char *buffer = NULL;
    gsize size = 0;

    if (!gdk_pixbuf_save_to_buffer(image, &buffer, &size, "png", &error, NULL))
        g_error("gdk-pixbuf cannot write a PNG: %s", error->message);
    return g_bytes_new_take(buffer, size);
}
