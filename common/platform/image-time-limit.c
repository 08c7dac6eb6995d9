#include "platform/image-time-limit.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "formats/image-file.h"
#include "formats/image-format.h"
#include "platform/image-process.h"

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
    bool is_disabled;
} total = {.left = TOTAL_LIMIT};

void qp_image_decoder_disable_total_limit(void)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&total.lock);
    total.is_disabled = true;
}

/* Adds to the time that is left for all images, and returns whether any is left afterwards. */
static bool add_to_total(GTimeSpan time)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&total.lock);
    total.left += time;
    return total.is_disabled || total.left > 0;
}

/* The allowance grows with the file's compressed size, so that padding a file gains it no time. */
static GTimeSpan allowance_for(GBytes *bytes)
{
    gsize size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    gsize capacity = ZSTD_compressBound(size);
    g_autofree void *compressed = g_malloc(capacity);
    gsize compressed_size = MIN(ZSTD_compress(compressed, capacity, data, size, 1), size);
    int rate = qp_image_is_bitmap(bytes) ? ALLOWANCE_PER_BITMAP_BYTE : ALLOWANCE_PER_SVG_BYTE;

    return MIN(ALLOWANCE_PER_IMAGE + (GTimeSpan)compressed_size * rate, LARGEST_ALLOWANCE);
}

static GTimeSpan limit_for(GBytes *bytes, int side)
{
    bool is_small_svg = !qp_image_is_bitmap(bytes) && side > 0 && side <= QP_ART_SIDE;
    return is_small_svg ? SVG_LIMIT : BITMAP_LIMIT;
}

/* Sets `error` unless the status is QP_IMAGE_OK. */
static void explain(QpImageStatus status, GTimeSpan limit, GError **error)
{
    switch (status) {
    case QP_IMAGE_OK:
        break;
    case QP_IMAGE_UNKNOWN_FORMAT:
        qp_refuse(error, _("it is not a PNG, JPEG or SVG image"));
        break;
    case QP_IMAGE_DAMAGED:
        qp_refuse(error, _("the image is damaged"));
        break;
    case QP_IMAGE_LINKED:
        qp_refuse(
            error,
            _("it draws nothing, since an SVG cannot show another file; embed the picture in it"));
        break;
    case QP_IMAGE_TOO_LARGE:
        qp_refuse(error, _("the image is larger than the limit of %d×%d"), QP_MAX_IMAGE_SIDE,
                  QP_MAX_IMAGE_SIDE);
        break;
    case QP_IMAGE_TOO_SLOW:
        qp_refuse(error,
                  _("drawing it takes more than the limit of %.1f s; simplify it, or export "
                    "it as a small PNG"),
                  (double)limit / G_USEC_PER_SEC);
        break;
    case QP_IMAGE_NO_LOADER:
        g_set_error_literal(error, QP_ERROR, QP_ERROR_UNSUPPORTED,
                            _("gdk-pixbuf has no loader for this format; for SVG, install librsvg "
                              "(librsvg2-common on Debian and Ubuntu)"));
        break;
    case QP_IMAGE_NO_PROCESS:
        g_set_error_literal(error, QP_ERROR, QP_ERROR_LIMIT,
                            _("the process that decodes images cannot be started"));
        break;
    }
}

QpRgbaImage *qp_image_decode_within_limits(GBytes *bytes, int side, GError **error)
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

    /* The charge is capped, so that one slow image cannot use up the total by itself. */
    add_to_total(-MIN(result.processor_time, SVG_LIMIT + allowance));
    explain(result.status, limit, error);
    return result.image;
}
