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

void qp_rgba_image_free(QpRgbaImage *self)
{
    if (self != NULL)
        g_free(self->pixels);
    g_free(self);
}
