/*
 * Decodes images in a child process. A small SVG can take hours to draw and the library cannot be
 * interrupted, but a process can be ended.
 */
#pragma once

#include "formats/image-decoder.h"

typedef struct {
    QpImageStatus status;
    GdkPixbuf *image; /* for QP_IMAGE_OK; the caller owns it */
    GTimeSpan processor_time;
} QpImageResult;

/* As qp_image_decode(), within `limit` of processor time. Callers on other threads wait in turn. */
QpImageResult qp_image_process_decode(GBytes *bytes, int side, GTimeSpan limit);
