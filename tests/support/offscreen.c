#include "support/offscreen.h"

#include <epoxy/egl.h>
#include <epoxy/gl.h>

static void make_context(void)
{
    static const EGLint desktop[] = {EGL_CONTEXT_MAJOR_VERSION,
                                     3,
                                     EGL_CONTEXT_MINOR_VERSION,
                                     3,
                                     EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                     EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                     EGL_NONE};
    static const EGLint embedded[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    bool es = g_strcmp0(g_getenv("QP_TEST_GL"), "es") == 0;

    EGLDisplay display =
        eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    if (!eglInitialize(display, NULL, NULL) || !eglBindAPI(es ? EGL_OPENGL_ES_API : EGL_OPENGL_API))
        g_error("Surfaceless EGL is not available; install Mesa");
    EGLContext context =
        eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, es ? embedded : desktop);
    g_assert_true(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context));
    g_assert_cmpint(epoxy_is_desktop_gl(), ==, !es);
}

void offscreen_begin(int width, int height)
{
    static GLuint framebuffer;
    static GLuint colour;

    if (framebuffer == 0) {
        make_context();
        glGenFramebuffers(1, &framebuffer);
        glGenRenderbuffers(1, &colour);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, colour);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colour);
    g_assert_cmphex(glCheckFramebufferStatus(GL_FRAMEBUFFER), ==, GL_FRAMEBUFFER_COMPLETE);
}

guint8 *offscreen_read(int width, int height)
{
    guint8 *pixels = g_malloc_n((gsize)width * (gsize)height, 4);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    g_assert_cmphex(glGetError(), ==, GL_NO_ERROR);
    return pixels;
}

QpScene *scene_for(const QpLevel *level, int width, int height, float pitch)
{
    QpScene *scene = qp_scene_new();
    qp_scene_show_level(scene, level);
    scene->camera.viewport = (vec2s){{(float)width, (float)height}};
    scene->camera.pitch = pitch;
    qp_camera_fit(&scene->camera, qp_level_grid(level), (QpInsets){0});
    return scene;
}
