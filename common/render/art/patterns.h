/*
 * Surface textures, drawn rather than stored. Each tiles, and holds light and shade only:
 * mid-grey leaves a colour as it is, so one pattern serves terrain of any colour.
 */
#pragma once

#include "render/look.h"

enum {
    QP_PATTERN_CELLS = 2, /* the cells that a pattern spans before it repeats */

    /* Surfaces that no terrain can choose. */
    QP_SURFACE_CRATE = QP_N_PATTERNS,
    QP_SURFACE_SMOOTH,
    QP_N_SURFACES, /* Those of art come after. */
};

#define QP_CRATE_COLOUR 0xd19c5a

/* An image of `pixels` squared, for a QpPattern or one of the surfaces above. */
cairo_surface_t *qp_pattern_render(int surface, int pixels);

/* The pattern in a colour, as the board shows it. */
cairo_surface_t *qp_pattern_render_tinted(int surface, QpRgb colour, int pixels);

/* One cell of a terrain, from the origin: its pattern, and over that its art. */
void qp_pattern_draw_cell(QpTerrainLook look, cairo_t *cr, double side, int pixels);
