/* Reads the images that art may be, within limits on their size and on the time to decode them. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <stdbool.h>

enum {
    QP_ART_SIDE = 512, /* the most pixels a side at which the art of a card or terrain is kept */
};

/* "png", "jpeg" or "svg", judging by how the file begins and ends. */
const char *qp_image_file_kind(GBytes *bytes, GError **error);

/*
 * Returns the image with alpha. A larger bitmap is shrunk to `side`, an SVG is drawn at that size,
 * and a photo is turned as its EXIF orientation says. With a `side` of 0 the pixels are as stored,
 * which is how Tiled counts them.
 */
GdkPixbuf *qp_image_file_load(const char *path, int side, GError **error);

/* Whether the file can be loaded at QP_ART_SIDE. The answer is kept until the file changes. */
bool qp_image_file_check(const char *path, GError **error);

/*
 * Beside each image's own limit there is one on the time for all images together, so that a command
 * soon ends. A program that decodes in the background, and may run for hours, lifts it.
 */
void qp_image_file_disable_total_limit(void);

/* As a PNG. */
GBytes *qp_image_file_encode(GdkPixbuf *image);
