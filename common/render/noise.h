/* Repeatable random numbers, for varying the look of things from place to place. */
#pragma once

#include "render/layout.h"

/* Returns a number from 0 up to 1 that depends only on the arguments. */
static inline float qp_noise(int x, int y, int salt)
{
    guint32 hash =
        (guint32)x * 0x9e3779b1U + (guint32)y * 0x85ebca77U + (guint32)salt * 0xc2b2ae3dU;

    hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
    hash = (hash ^ hash >> 12) * 0x297a2d39U;
    return (float)((hash ^ hash >> 15) >> 16) / 65536;
}

/* The same for a point on the ground. Cells that share a corner get the same number for it. */
static inline float qp_noise_at(vec3s point, int salt)
{
    return qp_noise((int)floorf(point.x * 8 + 0.3F), (int)floorf(point.z * 8 + 0.3F), salt);
}
