/*
 * Decodes a PNG, JPEG or SVG with gdk-pixbuf, with no limit on time. Only the child process of
 * platform/image-process.h calls this.
 */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

typedef enum {
    QP_IMAGE_OK,
    QP_IMAGE_UNKNOWN_FORMAT,
    QP_IMAGE_DAMAGED,
    QP_IMAGE_LINKED, /* an SVG whose only picture is in another file */
    QP_IMAGE_TOO_LARGE,
    QP_IMAGE_TOO_SLOW,
    QP_IMAGE_NO_LOADER,  /* gdk-pixbuf cannot read this format here. */
    QP_IMAGE_NO_PROCESS, /* The decoding process could not be started. */
} QpImageStatus;

/* Sets `image` as qp_image_file_load() describes. */
QpImageStatus qp_image_decode(GBytes *bytes, int side, GdkPixbuf **image);
