#include "platform/image-decoder.h"

#include "base/limits.h"
#include "formats/image-format.h"
#include "platform/jpeg-check.h"

#include <libxml/parser.h>
#include <stdbool.h>

enum {
    CHUNK_SIZE = 4096,
    SAMPLES_A_SIDE = 4, /* for each pixel of a shrunk image */
};

static bool is_well_formed_xml(GBytes *bytes)
{
    xmlDoc *document =
        xmlReadMemory(g_bytes_get_data(bytes, NULL), (int)g_bytes_get_size(bytes), NULL, NULL,
                      XML_PARSE_HUGE | XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    bool is_well_formed = document != NULL;

    xmlFreeDoc(document);
    return is_well_formed;
}

typedef struct {
    QpImageFormat format;
    int side;
    int width, height; /* of the result */
    int rows_decoded;
    bool is_too_large;
    bool has_no_area;
} Decoding;

static void choose_size(GdkPixbufLoader *loader, int width, int height, Decoding *self)
{
    bool is_svg = self->format == QP_IMAGE_FORMAT_SVG;
    int longer = MAX(MAX(width, height), 1);
    bool is_scaled = self->side > 0 && (is_svg || longer > self->side);

    self->has_no_area = width <= 0 || height <= 0;
    self->is_too_large = !(is_scaled && is_svg) && longer > QP_MAX_IMAGE_SIDE;
    self->width = is_scaled ? MAX((int)((gint64)width * self->side / longer), 1) : width;
    self->height = is_scaled ? MAX((int)((gint64)height * self->side / longer), 1) : height;

    /* A PNG is scaled afterwards, since a loader that scales does not report the rows it got. */
    if (self->is_too_large)
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    else if (is_scaled && self->format != QP_IMAGE_FORMAT_PNG)
        gdk_pixbuf_loader_set_size(loader, self->width, self->height);
}

static void count_rows(GdkPixbufLoader *loader, int x, int y, int width, int height, Decoding *self)
{
    self->rows_decoded = MAX(self->rows_decoded, y + height);
}

/* Writes in chunks, so as to stop as soon as the image is known to be too large. */
static bool feed(GdkPixbufLoader *loader, GBytes *bytes, const Decoding *decoding)
{
    gsize size = 0;
    const guchar *data = g_bytes_get_data(bytes, &size);

    for (gsize at = 0; at < size && !decoding->is_too_large; at += CHUNK_SIZE) {
        if (!gdk_pixbuf_loader_write(loader, data + at, MIN(size - at, CHUNK_SIZE), NULL))
            return false;
    }
    return gdk_pixbuf_loader_close(loader, NULL);
}

/* Averaging every pixel of a huge image takes longer than decoding it, so it is sampled first. */
static GdkPixbuf *shrink(GdkPixbuf *image, int width, int height)
{
    int sampled_width = MIN(gdk_pixbuf_get_width(image), SAMPLES_A_SIDE * width);
    int sampled_height = MIN(gdk_pixbuf_get_height(image), SAMPLES_A_SIDE * height);
    g_autoptr(GdkPixbuf) sampled =
        gdk_pixbuf_scale_simple(image, sampled_width, sampled_height, GDK_INTERP_NEAREST);

    return gdk_pixbuf_scale_simple(sampled, width, height, GDK_INTERP_BILINEAR);
}

static GdkPixbuf *finish(GdkPixbuf *decoded, const Decoding *decoding)
{
    g_autoptr(GdkPixbuf) upright = NULL;

    if (decoding->side == 0)
        upright = g_object_ref(decoded);
    else if (decoding->format == QP_IMAGE_FORMAT_PNG)
        upright = shrink(decoded, decoding->width, decoding->height);
    else
        upright = gdk_pixbuf_apply_embedded_orientation(decoded);
    return gdk_pixbuf_get_has_alpha(upright) ? g_steal_pointer(&upright)
                                             : gdk_pixbuf_add_alpha(upright, FALSE, 0, 0, 0);
}

static bool is_transparent(GdkPixbuf *image)
{
    const guint8 *pixels = gdk_pixbuf_read_pixels(image);

    /* With alpha, rows have no padding, and every fourth byte is an alpha. */
    for (gsize i = 3; i < gdk_pixbuf_get_byte_length(image); i += 4) {
        if (pixels[i] != 0)
            return false;
    }
    return true;
}

static bool has_image_element(GBytes *svg)
{
    return g_strstr_len(g_bytes_get_data(svg, NULL), (gssize)g_bytes_get_size(svg), "<image") !=
           NULL;
}

/* The loader is given bytes and no path, so an SVG cannot refer to any other file. */
QpImageStatus qp_image_decode(GBytes *bytes, int side, GdkPixbuf **image)
{
    Decoding decoding = {qp_image_format_detect(bytes), side};
    if (decoding.format == QP_IMAGE_FORMAT_UNKNOWN)
        return QP_IMAGE_UNKNOWN_FORMAT;
    /* The loader would return the part that it got, with no error. */
    if (decoding.format == QP_IMAGE_FORMAT_TRUNCATED_PNG)
        return QP_IMAGE_DAMAGED;

    g_autoptr(GdkPixbufLoader) loader =
        gdk_pixbuf_loader_new_with_type(qp_image_format_name(decoding.format), NULL);
    if (loader == NULL) {
        bool is_damaged = decoding.format == QP_IMAGE_FORMAT_SVG && !is_well_formed_xml(bytes);
        return is_damaged ? QP_IMAGE_DAMAGED : QP_IMAGE_NO_LOADER;
    }

    g_signal_connect(loader, "size-prepared", G_CALLBACK(choose_size), &decoding);
    g_signal_connect(loader, "area-updated", G_CALLBACK(count_rows), &decoding);
    GdkPixbuf *decoded =
        feed(loader, bytes, &decoding) ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
    if (decoding.is_too_large)
        return QP_IMAGE_TOO_LARGE;
    if (decoded == NULL || decoding.has_no_area ||
        (decoding.format == QP_IMAGE_FORMAT_JPEG && !qp_jpeg_is_intact(bytes)) ||
        (decoding.format == QP_IMAGE_FORMAT_PNG &&
         decoding.rows_decoded < gdk_pixbuf_get_height(decoded)))
        return QP_IMAGE_DAMAGED;

    g_autoptr(GdkPixbuf) finished = finish(decoded, &decoding);
    if (decoding.format == QP_IMAGE_FORMAT_SVG && has_image_element(bytes) &&
        is_transparent(finished))
        return QP_IMAGE_LINKED;
    *image = g_steal_pointer(&finished);
    return QP_IMAGE_OK;
}
