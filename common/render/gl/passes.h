/* The passes that draw a frame, in their order. The renderer chooses which run, and into what. */
#pragma once

#include "render/figure.h"
#include "render/gl/atlas.h"
#include "render/gl/buffer.h"
#include "render/gl/instances.h"
#include "render/gl/pattern-textures.h"
#include "render/gl/scenery.h"
#include "render/gl/shadow-map.h"

typedef struct {
    QpPrograms programs;
    QpPatternTextures patterns;
    QpScenery *scenery;
    QpInstanceDrawer *instances;
    QpAtlas *atlas;
    QpShadowMap shadow_map;
    GLuint uniform_buffer;
    QpBuffer backdrop, decals, marks;
    QpDrawList figures;

    /* The frame that is being drawn. */
    const QpScene *scene;
    QpProjection projection;
    const QpSceneryView *view;
    QpQuality quality;
    float pixel_ratio;
    float time; /* of ambient motion */
} QpPasses;

void qp_passes_init(QpPasses *self);
void qp_passes_clear(QpPasses *self);

/* Builds and uploads what the passes need. Set `scene`, `quality`, `pixel_ratio` and `time` first.
 */
void qp_passes_prepare(QpPasses *self, bool is_software);

/* Draws into the shadow map, and leaves that bound. */
void qp_passes_draw_shadows(QpPasses *self);

/* Clears the target, and draws what changes only with the camera, the board or the theme. */
void qp_passes_draw_scenery(QpPasses *self);

/* Draws the waves, the marks and the figures. */
void qp_passes_draw_figures(QpPasses *self);

/* Draws glows, particles and sprites. */
void qp_passes_draw_overlays(QpPasses *self);
