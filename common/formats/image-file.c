#include "formats/image-file.h"

#include "base/bounds.h"
#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "formats/xml-stream.h"

#include <string.h>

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
    bool is_drawing, is_too_large;
} Sizing;

static void choose_size(GdkPixbufLoader *loader, int width, int height, Sizing *sizing)
{
    int longer = MAX(MAX(width, height), 1);
    bool is_scaled = sizing->side > 0 && (sizing->is_drawing || longer > sizing->side);

    sizing->is_too_large = !(is_scaled && sizing->is_drawing) && longer > QP_MAX_IMAGE_SIDE;
    if (sizing->is_too_large)
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    else if (is_scaled)
        gdk_pixbuf_loader_set_size(loader, MAX((int)((gint64)width * sizing->side / longer), 1),
                                   MAX((int)((gint64)height * sizing->side / longer), 1));
}

/* From memory, so that an SVG has no place of its own from which to name other files. */
GdkPixbuf *qp_image_file_load(const char *path, int side, GError **error)
{
    g_autoptr(GBytes) bytes =
        qp_file_check_reference("", path, error) ? qp_file_read(path, error) : NULL;
    const char *kind = bytes != NULL ? qp_image_file_kind(bytes, error) : NULL;
    g_autoptr(GdkPixbufLoader) loader =
        kind != NULL ? gdk_pixbuf_loader_new_with_type(kind, error) : NULL;
    if (loader == NULL)
        return NULL;

    Sizing sizing = {side, g_str_equal(kind, "svg")};
    g_signal_connect(loader, "size-prepared", G_CALLBACK(choose_size), &sizing);
    bool is_read =
        gdk_pixbuf_loader_write_bytes(loader, bytes, NULL) && gdk_pixbuf_loader_close(loader, NULL);
    GdkPixbuf *image = is_read ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
    if (sizing.is_too_large)
        qp_refuse(error, _("the image is larger than the limit of %d×%d"), QP_MAX_IMAGE_SIDE,
                  QP_MAX_IMAGE_SIDE);
    else if (image == NULL)
        qp_refuse(error, _("the image is damaged"));
    else
        return gdk_pixbuf_get_has_alpha(image) ? g_object_ref(image)
                                               : gdk_pixbuf_add_alpha(image, FALSE, 0, 0, 0);
    return NULL;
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
