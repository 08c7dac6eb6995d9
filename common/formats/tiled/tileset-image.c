#include "formats/tiled/tileset-image.h"

#include "base/file.h"
#include "base/platform.h"

#include <string.h>

/* The key of a PNG text chunk that holds the signature of the image as it was exported. */
#define SIGNATURE_KEY "qipan-tileset"

enum {
    CHECKSUM_LENGTH = 16,
};

char *qp_tmx_pixel_checksum(const QpRgbaImage *image)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    static const guint8 clear[QP_RGBA_CHANNELS] = {0};

    for (gsize i = 0; i < qp_rgba_image_size(image); i += QP_RGBA_CHANNELS) {
        const guint8 *pixel = image->pixels + i;
        g_checksum_update(checksum, pixel[3] > 0 ? pixel : clear, QP_RGBA_CHANNELS);
    }
    return g_strndup(g_checksum_get_string(checksum), CHECKSUM_LENGTH);
}

static char *signature_of(const QpRgbaImage *sheet, const char *name)
{
    g_autofree char *pixels = qp_tmx_pixel_checksum(sheet);
    g_autofree char *text = g_strconcat(pixels, " ", name, NULL);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
}

/* A tEXt chunk is not compressed, and no other part of a PNG can hold a SHA-256 by chance. */
static bool has_signature(GBytes *png, const char *signature)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(png, &size);
    gsize length = strlen(signature);

    for (gsize at = 0; at + length <= size; at++) {
        if (memcmp(data + at, signature, length) == 0)
            return true;
    }
    return false;
}

/* Returns whether the old image is an unedited export of this name, or looks like the new one. */
static bool is_safe_to_replace(GBytes *old, const char *name, const char *new_signature)
{
    g_autoptr(QpRgbaImage) image = qp_platform()->decode_image(old, 0, NULL);
    g_autofree char *signature = image != NULL ? signature_of(image, name) : NULL;

    return image != NULL &&
           (has_signature(old, signature) || g_str_equal(signature, new_signature));
}

void qp_tmx_add_tileset_image(QpOutput *output, const char *map_path, const char *name,
                              const QpRgbaImage *sheet)
{
    g_autofree char *path = qp_file_resolve(map_path, name);
    g_autofree char *signature = signature_of(sheet, name);
    g_autoptr(GBytes) png = qp_platform()->encode_png(sheet, SIGNATURE_KEY, signature);

    /* The old image is still needed if its map has been renamed, or the level uses it as art. */
    g_autoptr(GBytes) old =
        qp_file_exists(map_path) && qp_file_exists(path) && !qp_file_was_read(path)
            ? qp_file_read_unlogged(path)
            : NULL;
    if (old != NULL && is_safe_to_replace(old, name, signature))
        qp_output_add_update(output, path, old, png);
    else
        qp_output_add_side_file(output, path, png);
}
