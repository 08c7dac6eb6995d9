#include "formats/image-decoder.h"

#include "base/limits.h"
#include "formats/jpeg-check.h"

#include <libxml/parser.h>
#include <stdbool.h>
#include <string.h>

enum {
    CHUNK_SIZE = 4096,
    SAMPLES_A_SIDE = 4, /* for each pixel of a shrunk image */
};

static bool starts_with(GBytes *bytes, const char *signature)
{
    return g_bytes_get_size(bytes) >= strlen(signature) &&
           memcmp(g_bytes_get_data(bytes, NULL), signature, strlen(signature)) == 0;
}

/* Searches backwards, since an end marker is normally last. */
static bool has_marker(GBytes *bytes, const char *marker)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);

    for (gsize end = size; end >= strlen(marker); end--) {
        if (memcmp(data + end - strlen(marker), marker, strlen(marker)) == 0)
            return true;
    }
    return false;
}

static void on_first_element(void *is_svg, const xmlChar *name, const xmlChar *prefix,
                             const xmlChar *uri, int n_namespaces, const xmlChar **namespaces,
                             int n_attributes, int n_defaulted, const xmlChar **attributes)
{
    int *answer = is_svg;
    if (*answer < 0)
        *answer = xmlStrEqual(name, (const xmlChar *)"svg");
}

/* With no handler for entities, the parser neither expands one nor loads anything. */
static bool has_svg_root(GBytes *bytes)
{
    xmlSAXHandler handler = {.initialized = XML_SAX2_MAGIC, .startElementNs = on_first_element};
    int is_svg = -1;
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    xmlParserCtxt *parser = xmlCreatePushParserCtxt(&handler, &is_svg, NULL, 0, NULL);

    xmlCtxtUseOptions(parser, XML_PARSE_RECOVER | XML_PARSE_NONET | XML_PARSE_NOERROR |
                                  XML_PARSE_NOWARNING);
    for (gsize at = 0; at < size && is_svg < 0; at += CHUNK_SIZE)
        xmlParseChunk(parser, data + at, (int)MIN(size - at, CHUNK_SIZE), size - at <= CHUNK_SIZE);
    xmlFreeDoc(parser->myDoc);
    xmlFreeParserCtxt(parser);
    return is_svg > 0;
}

static bool is_well_formed_xml(GBytes *bytes)
{
    xmlDoc *document =
        xmlReadMemory(g_bytes_get_data(bytes, NULL), (int)g_bytes_get_size(bytes), NULL, NULL,
                      XML_PARSE_HUGE | XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    bool is_well_formed = document != NULL;

    xmlFreeDoc(document);
    return is_well_formed;
}

const char *qp_image_bitmap_format(GBytes *bytes)
{
    if (starts_with(bytes, "\x89PNG\r\n\x1a\n"))
        return "png";
    return starts_with(bytes, "\xff\xd8\xff") ? "jpeg" : NULL;
}

QpImageStatus qp_image_identify(GBytes *bytes, const char **format)
{
    *format = qp_image_bitmap_format(bytes);
    if (*format == NULL) {
        *format = "svg";
        return has_svg_root(bytes) ? QP_IMAGE_OK : QP_IMAGE_UNKNOWN_FORMAT;
    }

    /* The loader returns the part that it got of a PNG that was cut short, with no error. */
    return g_str_equal(*format, "png") && !has_marker(bytes, "IEND") ? QP_IMAGE_DAMAGED
                                                                     : QP_IMAGE_OK;
}

typedef struct {
    const char *format;
    int side;
    int width, height; /* of the result */
    int rows_decoded;
    bool is_too_large;
    bool has_no_area;
} Decoding;

static void choose_size(GdkPixbufLoader *loader, int width, int height, Decoding *self)
{
    bool is_svg = g_str_equal(self->format, "svg");
    int longer = MAX(MAX(width, height), 1);
    bool is_scaled = self->side > 0 && (is_svg || longer > self->side);

    self->has_no_area = width <= 0 || height <= 0;
    self->is_too_large = !(is_scaled && is_svg) && longer > QP_MAX_IMAGE_SIDE;
    self->width = is_scaled ? MAX((int)((gint64)width * self->side / longer), 1) : width;
    self->height = is_scaled ? MAX((int)((gint64)height * self->side / longer), 1) : height;

    /* A PNG is scaled afterwards, since a loader that scales does not report the rows it got. */
    if (self->is_too_large)
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    else if (is_scaled && !g_str_equal(self->format, "png"))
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
    else if (g_str_equal(decoding->format, "png"))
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
    Decoding decoding = {.side = side};
    QpImageStatus status = qp_image_identify(bytes, &decoding.format);
    if (status != QP_IMAGE_OK)
        return status;

    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(decoding.format, NULL);
    if (loader == NULL) {
        bool is_damaged = g_str_equal(decoding.format, "svg") && !is_well_formed_xml(bytes);
        return is_damaged ? QP_IMAGE_DAMAGED : QP_IMAGE_NO_LOADER;
    }

    g_signal_connect(loader, "size-prepared", G_CALLBACK(choose_size), &decoding);
    g_signal_connect(loader, "area-updated", G_CALLBACK(count_rows), &decoding);
    GdkPixbuf *decoded =
        feed(loader, bytes, &decoding) ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
    if (decoding.is_too_large)
        return QP_IMAGE_TOO_LARGE;
    if (decoded == NULL || decoding.has_no_area ||
        (g_str_equal(decoding.format, "jpeg") && !qp_jpeg_is_intact(bytes)) ||
        (g_str_equal(decoding.format, "png") &&
         decoding.rows_decoded < gdk_pixbuf_get_height(decoded)))
        return QP_IMAGE_DAMAGED;

    g_autoptr(GdkPixbuf) finished = finish(decoded, &decoding);
    if (g_str_equal(decoding.format, "svg") && has_image_element(bytes) && is_transparent(finished))
        return QP_IMAGE_LINKED;
    *image = g_steal_pointer(&finished);
    return QP_IMAGE_OK;
}
