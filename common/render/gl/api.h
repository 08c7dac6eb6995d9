/* Declares OpenGL's functions: through libepoxy on the desktop, and as WebGL 2 in a browser. */
#pragma once

#include <stdbool.h>

#ifdef __EMSCRIPTEN__

#include <GLES3/gl3.h>

/* From WEBGL_debug_renderer_info, which the page enables. GL_RENDERER may name only the browser. */
#define QP_GL_DEVICE_NAME 0x9246

static inline bool qp_gl_is_es(void)
{
    return true;
}

/* The page asks for nothing but WebGL 2. */
static inline bool qp_gl_is_recent_enough(void)
{
    return true;
}

#else

#include <epoxy/gl.h>

#define QP_GL_DEVICE_NAME GL_RENDERER

static inline bool qp_gl_is_es(void)
{
    return !epoxy_is_desktop_gl();
}

static inline bool qp_gl_is_recent_enough(void)
{
    return epoxy_gl_version() >= (qp_gl_is_es() ? 30 : 33);
}

#endif

/* Returns NULL if the driver does not say. */
static inline const char *qp_gl_device_name(void)
{
    return (const char *)glGetString(QP_GL_DEVICE_NAME);
}
