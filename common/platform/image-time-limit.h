/* Limits the processor time that decoding may take, for each image and for all images together. */
#pragma once

#include "base/rgba-image.h"

/* Implements `decode_image` of QpPlatform. */
QpRgbaImage *qp_image_decode_within_limits(GBytes *bytes, int side, GError **error);

/*
 * Turns off the limit for all images together, which is there to keep a command short. A program
 * that decodes in the background and may run for hours calls this.
 */
void qp_image_decoder_disable_total_limit(void);
