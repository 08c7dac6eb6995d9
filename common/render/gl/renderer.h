/* Draws a scene with OpenGL 3.3, OpenGL ES 3.0 or WebGL 2. Its context must be current. */
#pragma once

#include "render/scene.h"

typedef struct QpRenderer QpRenderer;

/* What a front end knows about the frame that it asks for. */
typedef struct {
    float pixel_ratio; /* the device pixels to one pixel of the viewport */
    double clock;      /* in seconds, from any start */
    bool is_in_motion; /* More frames follow at once, so this one may be a draft. */
    bool is_ambient;   /* It was asked for after qp_renderer_ambient_delay(). */
} QpDrawRequest;

/* Fails, with a message for the user, if the context is too old. */
QpRenderer *qp_renderer_new(GError **error);
void qp_renderer_free(QpRenderer *self);

/*
 * Draws into the bound framebuffer, which is `pixel_ratio` times the camera's viewport, rounded.
 * Only what differs from the previous frame is uploaded.
 */
bool qp_renderer_draw(QpRenderer *self, const QpScene *scene, QpDrawRequest request,
                      GError **error);

/* Returns the quality of the last frame, which is never automatic. */
QpQuality qp_renderer_quality(const QpRenderer *self);

/* Returns whether the last frame was a draft, which another should replace once motion ends. */
bool qp_renderer_drew_draft(const QpRenderer *self);

/* Returns the milliseconds until ambient motion needs its next frame, or -1 if it has none. */
int qp_renderer_ambient_delay(const QpRenderer *self, const QpScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpRenderer, qp_renderer_free)
