/* Smooths the jagged edges of models that were drawn without multisampling. */
#pragma once

#include "render/camera.h"
#include "render/gl/buffer.h"
#include "render/gl/program.h"
#include "render/gl/render-target.h"

/* Initialise it with zeros. */
typedef struct {
    GLuint framebuffer, texture;
    int width, height;
    QpBuffer rectangles;
} QpSmoothing;

/* Smooths the parts of a target that some QpBounds of the world cover. */
void qp_smoothing_draw(QpSmoothing *self, QpPrograms *programs, const QpRenderTarget *target,
                       const QpProjection *projection, const GArray *bounds);
void qp_smoothing_clear(QpSmoothing *self);
