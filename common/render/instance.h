/* One 3D model, placed and posed in a scene. */
#pragma once

#include "render/camera.h"
#include "render/look.h"
#include "render/pose.h"

typedef struct {
    const QpModel3d *model; /* not owned */
    mat4s matrix;           /* It turns, moves and scales evenly. */
    QpRgb tint;             /* for the vertices that take a tint */
    float opacity;

    const QpModelClip *clip; /* or NULL for the rest pose */
    float time;

    QpRgb highlight; /* is added to its colour */
    float greyness;  /* from 0 to 1 */
    float fill;      /* light from the camera's side, which keeps a figure readable at night */
} QpInstance;

/* Returns an opaque instance in its rest pose. `angle` is the way it faces, clockwise from east. */
QpInstance qp_instance(const QpModel3d *model, vec3s foot, float angle, float scale, QpRgb tint);

static inline vec3s qp_instance_foot(const QpInstance *self)
{
    return glms_vec3(self->matrix.col[3]);
}

/* Returns the depth at which a ray first meets the instance, or G_MAXFLOAT if it misses. */
float qp_instance_intersect(const QpInstance *self, QpRay ray);

/* Returns the middle of the parts that glow, or of the whole model if none does. */
vec3s qp_instance_glow_centre(const QpInstance *self);
