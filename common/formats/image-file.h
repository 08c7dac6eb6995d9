/* Loads the image files that a level uses as art. The platform decodes them. */
#pragma once

#include "base/rgba-image.h"

#include <stdbool.h>

enum {
    QP_ART_SIDE = 512, /* The art of a card or terrain is kept at up to this many pixels a side. */
    QP_TEXTURE_SIDE = 1024, /* A model's texture is kept at up to this many. */
};

/* Returns "png", "jpeg" or "svg", judging by how the file begins and ends; or NULL. */
const char *qp_image_file_kind(GBytes *bytes, GError **error);

/*
 * Loads an image, on any thread. A bitmap that is larger than `side` is shrunk to fit, an SVG is
 * drawn at that size, and a photo is rotated as its EXIF orientation says. With a `side` of 0 the
 * pixels are returned as stored, which is how Tiled counts them.
 */
QpRgbaImage *qp_image_file_load(const char *path, int side, GError **error);
