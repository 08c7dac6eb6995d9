/*
 * Decodes images in a child process. A small SVG can take hours to draw and the library cannot be
 * interrupted, but a process can be ended.
 */
#pragma once

#include "base/rgba-image.h"
#include "platform/image-decoder.h"

typedef struct {
    QpImageStatus status;
    QpRgbaImage *image; /* for QP_IMAGE_OK; the caller owns it */
    GTimeSpan processor_time;
} QpImageResult;

/*
 * Like qp_image_decode(), within `limit` of processor time. Calls from several threads take turns.
 */
QpImageResult qp_image_process_decode(GBytes *bytes, int side, GTimeSpan limit);
