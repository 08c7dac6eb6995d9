/* Writes PNG files with gdk-pixbuf. */
#pragma once

#include "base/rgba-image.h"

/* Implements `encode_png` of QpPlatform. */
GBytes *qp_png_encode(const QpRgbaImage *image, const char *text_key, const char *text);
