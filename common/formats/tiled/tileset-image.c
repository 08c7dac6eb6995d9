#include "formats/tiled/tileset-image.h"

#include "base/file.h"

#include <gio/gio.h>

/* A PNG text chunk that holds the signature of the image as it was exported. */
#define SIGNATURE_KEY "tEXt::qipan-tileset"

enum {
    CHECKSUM_LENGTH = 16,
};

char *qp_tmx_pixel_checksum(const GdkPixbuf *image)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    static const guint8 clear[4] = {0};

    for (int y = 0; y < gdk_pixbuf_get_height(image); y++) {
        const guint8 *pixel =
            gdk_pixbuf_read_pixels(image) + (gssize)y * gdk_pixbuf_get_rowstride(image);
        for (int x = 0; x < gdk_pixbuf_get_width(image); x++, pixel += sizeof clear)
            g_checksum_update(checksum, pixel[3] > 0 ? pixel : clear, sizeof clear);
    }
    return g_strndup(g_checksum_get_string(checksum), CHECKSUM_LENGTH);
}

static char *signature_of(const GdkPixbuf *sheet, const char *name)
{
    g_autofree char *pixels = qp_tmx_pixel_checksum(sheet);
    g_autofree char *text = g_strconcat(pixels, " ", name, NULL);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
}

/* True if the file is as an export under this name left it, or shows the same as the new one. */
static bool is_safe_to_replace(GBytes *old, const char *name, const char *new_signature)
{
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(old);
    g_autoptr(GdkPixbuf) image = gdk_pixbuf_new_from_stream(stream, NULL, NULL);
    if (image == NULL || !gdk_pixbuf_get_has_alpha(image))
        return false;

    g_autofree char *signature = signature_of(image, name);
    return g_strcmp0(gdk_pixbuf_get_option(image, SIGNATURE_KEY), signature) == 0 ||
           g_str_equal(signature, new_signature);
}

void qp_tmx_add_tileset_image(QpOutput *output, const char *map_path, const char *name,
                              GdkPixbuf *sheet)
{
    g_autofree char *path = qp_file_resolve(map_path, name);
    g_autofree char *signature = signature_of(sheet, name);
    g_autoptr(GError) error = NULL;
    char *buffer = NULL;
    gsize size = 0;

    if (!gdk_pixbuf_save_to_buffer(sheet, &buffer, &size, "png", &error, SIGNATURE_KEY, signature,
                                   NULL))
        g_error("gdk-pixbuf cannot write a PNG: %s", error->message);

    /* If the map has been renamed or the level uses the image as art, it is still needed. */
    g_autoptr(GBytes) png = g_bytes_new_take(buffer, size);
    g_autoptr(GBytes) old =
        qp_file_exists(map_path) && qp_file_exists(path) && !qp_file_was_read(path)
            ? qp_file_read_unlogged(path)
            : NULL;
    if (old != NULL && is_safe_to_replace(old, name, signature))
        qp_output_add_update(output, path, old, png);
    else
        qp_output_add_side_file(output, path, png);
}
