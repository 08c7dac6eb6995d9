/* The values that all programs share in one frame: the camera, the light and the time. */
#pragma once

#include "render/gl/api.h"
#include "render/lighting.h"
#include "render/scene.h"

enum {
    QP_MAX_LIT_LAMPS = 16, /* Those nearest to the camera's target light their surroundings. */
};

/* The block in frame.glsl, in its std140 layout. */
typedef struct {
    float view[16], shadow_view[16];
    float toward_sun[4];
    float sun[4], shade[4];
    float toward_camera[4];
    float fog_colour[4];
    float fog_start, fog_per_unit, time, n_lamps;
    float lamps[QP_MAX_LIT_LAMPS][2][4]; /* position, and colour */
} QpFrameUniforms;

/* `lamps` holds QpLamp, and is put in order. */
QpFrameUniforms qp_frame_uniforms(const QpScene *scene, const QpProjection *projection,
                                  mat4s shadow_view, GArray *lamps, float time);

/* Uploads and binds the values. `buffer` starts out as 0, and its owner deletes it. */
void qp_frame_uniforms_upload(const QpFrameUniforms *self, GLuint *buffer);
