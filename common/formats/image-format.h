/* Recognises the image formats that art may have, from a file's contents and without decoding. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    QP_IMAGE_FORMAT_UNKNOWN,
    QP_IMAGE_FORMAT_PNG,
    QP_IMAGE_FORMAT_TRUNCATED_PNG, /* It starts as a PNG, but has no end marker. */
    QP_IMAGE_FORMAT_JPEG,
    QP_IMAGE_FORMAT_SVG,
} QpImageFormat;

QpImageFormat qp_image_format_detect(GBytes *bytes);

/* Returns "png", "jpeg" or "svg". The format must not be QP_IMAGE_FORMAT_UNKNOWN. */
const char *qp_image_format_name(QpImageFormat format);

/* These look only at the first few bytes. A bitmap is a PNG or a JPEG. */
bool qp_image_is_png(GBytes *bytes);
bool qp_image_is_bitmap(GBytes *bytes);
