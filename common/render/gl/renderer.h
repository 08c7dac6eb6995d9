/* Draws a scene with OpenGL 3.3, OpenGL ES 3.0 or WebGL 2. Its context must be current. */
#pragma once

#include "render/scene.h"

typedef struct QpRenderer QpRenderer;

typedef enum {
    QP_QUALITY_DRAFT, /* without multisampling */
    QP_QUALITY_FINE,
} QpQuality;

/* Fails, with a message for the user, if the context is too old. */
QpRenderer *qp_renderer_new(GError **error);
void qp_renderer_free(QpRenderer *self);

/* Returns whether drawing is done by the processor, on which multisampled frames are slow. */
bool qp_renderer_is_software(const QpRenderer *self);

/*
 * Draws into the bound framebuffer, which is `pixel_ratio` times the camera's viewport, rounded.
 * Only what differs from the previous frame is uploaded.
 */
bool qp_renderer_draw(QpRenderer *self, const QpScene *scene, float pixel_ratio, QpQuality quality,
                      GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpRenderer, qp_renderer_free)
