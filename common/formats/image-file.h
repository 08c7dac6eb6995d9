/* The kinds of image that art may be. */
#pragma once

#include <glib.h>

/* "png", "jpeg" or "svg", judging by how the file begins and ends. */
const char *qp_image_file_kind(GBytes *bytes, GError **error);
