#include "formats/image-file.h"

#include "base/bounds.h"
#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "formats/xml-stream.h"

#include <string.h>

enum {
    PIECE_SIZE = 4096,
};

static bool begins_with(GBytes *bytes, const char *signature)
{
    return g_bytes_get_size(bytes) >= strlen(signature) &&
           memcmp(g_bytes_get_data(bytes, NULL), signature, strlen(signature)) == 0;
}

/* 0 if it is nowhere after the start. */
static gsize last_place_of(GBytes *bytes, const char *mark)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    gsize place = size - MIN(size, strlen(mark));

    while (place > 0 && memcmp(data + place, mark, strlen(mark)) != 0)
        place--;
    return place;
}

const char *qp_image_file_kind(GBytes *bytes, GError **error)
{
    bool is_png = begins_with(bytes, "\x89PNG\r\n\x1a\n");
    bool is_jpeg = begins_with(bytes, "\xff\xd8\xff");

    /* Decoders show what there is of a file that was cut short, and say nothing. */
    if ((is_png && last_place_of(bytes, "IEND") == 0) ||
        (is_jpeg && last_place_of(bytes, "\xff\xd9") == 0)) {
        qp_refuse(error, _("the image is damaged"));
        return NULL;
    }
    if (is_png || is_jpeg)
        return is_png ? "png" : "jpeg";

    g_autofree char *root = qp_xml_root_name(bytes);
    if (g_strcmp0(root, "svg") == 0)
        return "svg";
    qp_refuse(error, _("it is not a PNG, JPEG or SVG image"));
    return NULL;
}

typedef struct {
    int side;
    bool is_drawing, is_known, is_too_large;
} Sizing;

static void choose_size(GdkPixbufLoader *loader, int width, int height, Sizing *sizing)
{
    int longer = MAX(MAX(width, height), 1);
    bool is_scaled = sizing->side > 0 && (sizing->is_drawing || longer > sizing->side);

    sizing->is_known = true;
    sizing->is_too_large = !(is_scaled && sizing->is_drawing) && longer > QP_MAX_IMAGE_SIDE;
    if (sizing->is_too_large)
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    else if (is_scaled)
        gdk_pixbuf_loader_set_size(loader, MAX((int)((gint64)width * sizing->side / longer), 1),
                                   MAX((int)((gint64)height * sizing->side / longer), 1));
}

/* In pieces, so that it can stop as soon as the size is known. */
static bool feed(GdkPixbufLoader *loader, GBytes *bytes, const bool *is_enough)
{
    gsize size = 0;
    const guchar *data = g_bytes_get_data(bytes, &size);

    for (gsize at = 0; at < size && !*is_enough; at += PIECE_SIZE) {
        if (!gdk_pixbuf_loader_write(loader, data + at, MIN(size - at, PIECE_SIZE), NULL))
            return false;
    }
    return gdk_pixbuf_loader_close(loader, NULL);
}

/*
 * Without `image` it only looks at the start. It works from memory, so that an SVG has no place of
 * its own from which to name other files.
 */
static bool decode(const char *path, int side, GdkPixbuf **image, GError **error)
{
    g_autoptr(GBytes) bytes =
        qp_file_check_reference("", path, error) ? qp_file_read(path, error) : NULL;
    const char *kind = bytes != NULL ? qp_image_file_kind(bytes, error) : NULL;
    if (image == NULL && g_strcmp0(kind, "svg") == 0)
        return true;

    g_autoptr(GdkPixbufLoader) loader =
        kind != NULL ? gdk_pixbuf_loader_new_with_type(kind, error) : NULL;
    if (loader == NULL)
        return false;

    Sizing sizing = {side, g_str_equal(kind, "svg")};
    g_signal_connect(loader, "size-prepared", G_CALLBACK(choose_size), &sizing);
    bool is_read = feed(loader, bytes, image != NULL ? &sizing.is_too_large : &sizing.is_known);
    GdkPixbuf *pixels = is_read ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
    if (sizing.is_too_large)
        return qp_refuse(error, _("the image is larger than the limit of %d×%d"), QP_MAX_IMAGE_SIDE,
                         QP_MAX_IMAGE_SIDE);
    if (image != NULL ? pixels == NULL : !sizing.is_known)
        return qp_refuse(error, _("the image is damaged"));
    if (image != NULL)
        *image = gdk_pixbuf_get_has_alpha(pixels) ? g_object_ref(pixels)
                                                  : gdk_pixbuf_add_alpha(pixels, FALSE, 0, 0, 0);
    return true;
}

GdkPixbuf *qp_image_file_load(const char *path, int side, GError **error)
{
    GdkPixbuf *image = NULL;
    return decode(path, side, &image, error) ? image : NULL;
}

/* Every level of a game asks about the same art, and the editor asks after every edit. */
bool qp_image_file_check(const char *path, GError **error)
{
    static GHashTable *sound_files;
    G_LOCK_DEFINE_STATIC(sound_files);
    g_autofree char *stamp = qp_file_stamp(path);

    G_LOCK(sound_files);
    if (sound_files == NULL)
        sound_files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    bool is_known = stamp != NULL && g_strcmp0(g_hash_table_lookup(sound_files, path), stamp) == 0;
    bool is_sound = is_known || decode(path, 0, NULL, error);
    if (is_sound && !is_known)
        g_hash_table_insert(sound_files, g_strdup(path), g_steal_pointer(&stamp));
    G_UNLOCK(sound_files);
    return is_sound;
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
