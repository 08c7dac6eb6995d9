/* Drawing with no display, over surfaceless EGL. QP_TEST_GL=es chooses OpenGL ES 3.0. */
#pragma once

#include "render/gl/renderer.h"

/* Makes a context current, with a framebuffer of that many device pixels bound. */
void offscreen_begin(int width, int height);

/* The framebuffer as RGBA, from the bottom row up. */
guint8 *offscreen_read(int width, int height);

/* A scene that shows the whole level. */
QpScene *scene_for(const QpLevel *level, int width, int height, float pitch);
