/* The kinds of image that art may be. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <stdbool.h>

/* "png", "jpeg" or "svg", judging by how the file begins and ends. */
const char *qp_image_file_kind(GBytes *bytes, GError **error);

/* With alpha. Unless `side` is 0, a larger image is shrunk to it, and a drawing is made that size.
 */
GdkPixbuf *qp_image_file_load(const char *path, int side, GError **error);

/* Judges its kind, its size and whether it is cut short, without decoding it. */
bool qp_image_file_check(const char *path, GError **error);

/* As a PNG. */
GBytes *qp_image_file_encode(GdkPixbuf *image);
