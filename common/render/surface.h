/*
 * The textures that meshes can have. A surface is a QpPattern, the smooth one, or a layer
 * of art. Patterns hold only light and shade, so one pattern serves any colour.
 */
#pragma once

#include "render/look.h"

enum {
    QP_PATTERN_CELLS = 2, /* the cells that a pattern spans before it repeats */

    QP_SURFACE_SMOOTH = QP_N_PATTERNS, /* has no pattern */
    QP_N_SURFACES,                     /* The layers of art are numbered from here. */
};
