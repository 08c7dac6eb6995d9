/*
 * Keeps the patterns and the terrains' art in one array texture. Each layer is drawn when it is
 * first needed, so that the first frame comes quickly.
 */
#pragma once

#include "render/gl/texture.h"
#include "render/scene.h"

typedef struct {
    GLuint texture;
    guint32 loaded; /* a bit for each surface */
    int pixels;     /* along a side of each layer */
    int n_layers;
    GArray *tiles; /* the QpTerrainLook of each tile of art that is loaded */
} QpPatternTextures;

/* Loads what the scene's level may show, and binds the texture. `self` starts out zeroed. */
void qp_pattern_textures_prepare(QpPatternTextures *self, const QpScene *scene,
                                 bool is_low_resolution);
void qp_pattern_textures_clear(QpPatternTextures *self);
