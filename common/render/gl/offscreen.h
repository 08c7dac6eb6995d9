/* Drawing with no display, over surfaceless EGL. */
#pragma once

#include "render/scene.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Makes a context current for the rest of the process: OpenGL 3.3, or OpenGL ES 3.0. */
bool qp_offscreen_open(bool is_embedded, GError **error);

/* Binds a framebuffer of that many pixels. */
bool qp_offscreen_resize(int width, int height, GError **error);

/* Opens a context, and draws one frame at the size of the camera's viewport. */
GdkPixbuf *qp_offscreen_draw(const QpScene *scene, GError **error);
