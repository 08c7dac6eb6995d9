#include "platform/png-encoder.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

GBytes *qp_png_encode(const QpRgbaImage *image, const char *text_key, const char *text)
{
    g_autoptr(GdkPixbuf) pixbuf =
        gdk_pixbuf_new_from_data(image->pixels, GDK_COLORSPACE_RGB, TRUE, 8, image->width,
                                 image->height, image->width * QP_RGBA_CHANNELS, NULL, NULL);
    g_autofree char *option = text_key != NULL ? g_strconcat("tEXt::", text_key, NULL) : NULL;
    g_autoptr(GError) error = NULL;
    char *buffer = NULL;
    gsize size = 0;

    if (!gdk_pixbuf_save_to_buffer(pixbuf, &buffer, &size, "png", &error, option, text, NULL))
        g_error("gdk-pixbuf cannot write a PNG: %s", error->message);
    return g_bytes_new_take(buffer, size);
}
