/*
 * Painting operations that pictures and card faces share. They assume a drawing that is 1 high and
 * centred on the origin.
 */
#pragma once

#include "render/art/image.h"
#include "render/look.h"

enum {
    QP_INK = 0x1c1f2a,
    QP_CREAM = 0xfff6e2,
};

void qp_cairo_set_colour(cairo_t *cr, QpRgb colour, double alpha);
void qp_cairo_rounded_rectangle(cairo_t *cr, double x, double y, double width, double height,
                                double radius);
void qp_paint_add_stop(cairo_pattern_t *gradient, double offset, QpRgb colour, double alpha);

/*
 * Each of these fills the current path with a gradient that is lit from the top left, and outlines
 * it.
 */
void qp_paint_shaded(cairo_t *cr, QpRgb bright, QpRgb deep, double outline_alpha);
void qp_paint_frame(cairo_t *cr, QpFrame frame);
void qp_paint_glossy(cairo_t *cr, QpRgb colour);

/* Desaturates and darkens what has already been drawn inside the path. */
void qp_paint_dim(cairo_t *cr, double greyness, double darkness);

/* These draw outlined text and an emblem, centred on x = 0 at the given y. */
void qp_paint_text(cairo_t *cr, const char *text, double y, double height, double max_width,
                   QpRgb colour);
void qp_paint_emblem(cairo_t *cr, QpEmblem emblem, double y, double radius);
