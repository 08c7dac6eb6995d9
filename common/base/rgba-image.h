/* An image in memory, independent of any graphics library. */
#pragma once

#include <glib.h>

enum {
    QP_RGBA_CHANNELS = 4,
};

typedef struct {
    int width, height;
    guint8
        *pixels; /* red, green, blue, alpha; not premultiplied; rows top first, without padding */
} QpRgbaImage;

/* Returns a fully transparent image. */
QpRgbaImage *qp_rgba_image_new(int width, int height);

/* Returns a copy of a rectangle, which must lie inside the image. */
QpRgbaImage *qp_rgba_image_crop(const QpRgbaImage *self, int x, int y, int width, int height);

/* Returns new pixels as Cairo takes them: premultiplied 0xaarrggbb. */
guint32 *qp_rgba_image_premultiply(const QpRgbaImage *self);

/* Accepts NULL. */
void qp_rgba_image_free(QpRgbaImage *self);

/* Returns the size of `pixels` in bytes. */
static inline gsize qp_rgba_image_size(const QpRgbaImage *self)
{
    return (gsize)self->width * (gsize)self->height * QP_RGBA_CHANNELS;
}

static inline guint8 *qp_rgba_image_pixel(const QpRgbaImage *self, int x, int y)
{
    return self->pixels + ((gsize)y * (gsize)self->width + (gsize)x) * QP_RGBA_CHANNELS;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpRgbaImage, qp_rgba_image_free)
