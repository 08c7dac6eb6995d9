/* The depths that the sun sees, by which a surface finds whether it is in shadow. */
#pragma once

#include "render/gl/api.h"
#include "render/layout.h"

/* Initialise it with zeros. */
typedef struct {
    GLuint framebuffer, texture;
    int side;
} QpShadowMap;

/* Returns the matrix from the world to clip space with which the sun sees all of a box. */
mat4s qp_shadow_view(vec3s toward_sun, QpBounds bounds);

/* Clears the map, and directs drawing into it until qp_shadow_map_end(). */
void qp_shadow_map_begin(QpShadowMap *self, int side);
void qp_shadow_map_end(void);

void qp_shadow_map_bind(const QpShadowMap *self);
void qp_shadow_map_clear(QpShadowMap *self);
