/* A cache of the images that levels use as art and textures. Only the main thread may use it. */
#pragma once

#include "base/rgba-image.h"
#include "model/index.h"

/* Identifies one version of one image file. 0 is no image. */
typedef int QpImage;

typedef struct {
    int width, height;
    guint32 *argb; /* premultiplied 0xaarrggbb, row by row */
} QpImagePixels;

/*
 * Returns the art of a record, and loads it on first use. Returns 0 if the record has none or the
 * file cannot be shown, and a placeholder while it is loading. The image that replaces a
 * placeholder has another value, so whatever is cached by image gets redrawn.
 */
QpImage qp_image_of(const QpIndex *index, const QpRecord *record);

/* Like qp_image_of(), for the PNG or JPEG of a model's texture. */
QpImage qp_image_of_texture(GBytes *encoded);

/* Returns NULL for 0, and for a placeholder whose file is still loading or has failed to load. */
const QpImagePixels *qp_image_pixels(QpImage self);

/* Returns the mean colour of the image as it would look over a background, as 0xrrggbb. */
guint32 qp_image_mean_over(QpImage self, guint32 background);

/* Returns whether any file has changed since it was loaded. Those load again on their next use. */
bool qp_images_invalidate_changed(void);

/* What an image is loaded from. It lasts as long as the process. */
typedef struct {
    char *path;      /* of a file of art, or NULL */
    GBytes *texture; /* if `path` is NULL */
    int side;        /* the most pixels a side that are kept */
} QpImageSource;

/* Decodes an image, on any thread. Returns NULL if it cannot be shown. */
QpRgbaImage *qp_image_source_decode(const QpImageSource *self);

/* Loads an image, and calls qp_image_finish_loading() either before it returns or later. */
typedef void (*QpImageLoader)(QpImage image, const QpImageSource *source);

/* Replaces the default loader, which makes qp_image_of() wait until the file is decoded. */
void qp_images_set_loader(QpImageLoader loader);

/* `decoded` is NULL if the file cannot be shown. */
void qp_image_finish_loading(QpImage self, const QpRgbaImage *decoded);
