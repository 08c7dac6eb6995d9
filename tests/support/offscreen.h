/* Lets tests draw without a display. QP_TEST_GL=es chooses OpenGL ES 3.0. */
#pragma once

#include "render/gl/renderer.h"
#include "support/scenes.h"

/* Makes a context current, with a framebuffer of that many device pixels bound. */
void offscreen_begin(int width, int height);

/* Returns the framebuffer as RGBA, from the bottom row up. */
guint8 *offscreen_read(int width, int height);
