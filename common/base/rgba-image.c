#include "base/rgba-image.h"

#include <string.h>

QpRgbaImage *qp_rgba_image_new(int width, int height)
{
    QpRgbaImage *self = g_new(QpRgbaImage, 1);

    *self = (QpRgbaImage){width, height};
    self->pixels = g_malloc0(qp_rgba_image_size(self));
    return self;
}

QpRgbaImage *qp_rgba_image_crop(const QpRgbaImage *self, int x, int y, int width, int height)
{
    QpRgbaImage *part = qp_rgba_image_new(width, height);

    for (int row = 0; row < height; row++)
        memcpy(qp_rgba_image_pixel(part, 0, row), qp_rgba_image_pixel(self, x, y + row),
               (gsize)width * QP_RGBA_CHANNELS);
    return part;
}

guint32 *qp_rgba_image_premultiply(const QpRgbaImage *self)
{
    gsize count = qp_rgba_image_size(self) / QP_RGBA_CHANNELS;
    guint32 *argb = g_new(guint32, count);
    for (gsize i = 0; i < count; i++) {
        const guint8 *rgba = self->pixels + i * QP_RGBA_CHANNELS;
        guint32 alpha = rgba[3];
        argb[i] = alpha << 24 | rgba[0] * alpha / 255 << 16 | rgba[1] * alpha / 255 << 8 |
                  rgba[2] * alpha / 255;
    }
    return argb;
}

void qp_rgba_image_free(QpRgbaImage *self)
{
    if (self != NULL)
        g_free(self->pixels);
    g_free(self);
}
