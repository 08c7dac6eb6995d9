/* Draws without a display, using surfaceless EGL. */
#pragma once

#include "base/rgba-image.h"
#include "render/scene.h"

/*
 * Makes a context current for the rest of the process: OpenGL ES 3.0 if `is_es`, and
 * otherwise OpenGL 3.3.
 */
bool qp_offscreen_open(bool is_es, GError **error);

/* Binds a framebuffer of that many pixels. */
bool qp_offscreen_resize(int width, int height, GError **error);

/* Opens a context, and draws one frame at the size of the camera's viewport. */
QpRgbaImage *qp_offscreen_draw(const QpScene *scene, GError **error);
