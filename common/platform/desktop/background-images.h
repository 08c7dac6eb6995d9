/* Decodes art on another thread, so that a slow image cannot freeze a window. */
#pragma once

/*
 * Makes qp_image_of() wait only briefly for an image, and return a placeholder for one that takes
 * longer. The main loop calls `decoded` when such an image has arrived.
 */
void qp_images_decode_in_background(void (*decoded)(void));
