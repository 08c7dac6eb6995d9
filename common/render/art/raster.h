/* Fills triangles into an image with a depth buffer, for 3D pictures that need no OpenGL. */
#pragma once

#include "formats/model-3d.h"
#include "render/look.h"

#include <cairo.h>

/* x and y are in samples from the upper left, and z grows toward the camera. */
typedef struct {
    vec3s position;
    vec4s colour; /* lit, from 0 to 255 */
    vec2s uv;
} QpRasterVertex;

typedef struct {
    int width, height; /* in samples, of which each pixel has several */
    cairo_surface_t *surface;
    guint32 *argb;
    float *depths;
} QpRaster;

/* Makes a transparent raster for an area of `cr`. Returns false if the area is empty. */
bool qp_raster_init(QpRaster *self, cairo_t *cr, cairo_rectangle_t area);

/* Returns a model's vertex with its colour under a light. The caller sets the position. */
QpRasterVertex qp_raster_vertex(const QpModelVertex *vertex, vec3s light, QpRgb tint);

/* Fills a triangle if its corners run anticlockwise. */
void qp_raster_add_triangle(QpRaster *self, const QpRasterVertex corners[3]);

/* `vertices` has one entry for each of the model's. */
void qp_raster_add_model(QpRaster *self, const QpModel3d *model, const QpRasterVertex *vertices);

/* Draws a dark line, so many samples wide, around all that has been filled. */
void qp_raster_outline(QpRaster *self, int width);

/* Paints the raster into its area, and frees its memory. */
void qp_raster_finish(QpRaster *self, cairo_t *cr, cairo_rectangle_t area);
