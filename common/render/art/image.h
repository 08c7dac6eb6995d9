/* The designer's own images, decoded once and kept. Only for the thread that draws. */
#pragma once

#include "model/index.h"

#include <cairo.h>

/* Stands for one version of one file. 0 is none. */
typedef int QpImage;

/* The art of a terrain or a card. 0 if it has none, or the file cannot be shown. */
QpImage qp_image_of(const QpIndex *index, const QpRecord *record);

/*
 * From now on, qp_image_of() waits only briefly for an image. It returns a placeholder for one that
 * takes longer, and the main loop calls `decoded` when it is worth asking again.
 */
void qp_images_decode_in_background(void (*decoded)(void));

/* False for 0, and for a placeholder whose image has not been decoded or cannot be. */
bool qp_image_is_ready(QpImage self);

/* Returns whether any file has changed since it was read. Those are read again when asked for. */
bool qp_images_invalidate_changed(void);

/* Its mean, as 0xrrggbb, if it lay on that colour. */
guint32 qp_image_mean_over(QpImage self, guint32 colour);

/* Fills a rectangle, cutting off what sticks out if their shapes differ, if the image is ready. */
void qp_image_paint(QpImage self, cairo_t *cr, cairo_rectangle_t area);
