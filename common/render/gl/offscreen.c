#include "render/gl/offscreen.h"

#include "base/error.h"
#include "base/i18n.h"
#include "render/gl/renderer.h"

#include <epoxy/egl.h>
#include <epoxy/gl.h>

bool qp_offscreen_open(bool is_es, GError **error)
{
    static const EGLint desktop[] = {EGL_CONTEXT_MAJOR_VERSION,
                                     3,
                                     EGL_CONTEXT_MINOR_VERSION,
                                     3,
                                     EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                     EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                     EGL_NONE};
    static const EGLint es[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};

    /* Check for the extension first, because libepoxy aborts when a function is missing. */
    bool is_offered =
        epoxy_has_egl() && epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless");
    EGLDisplay display = is_offered ? eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA,
                                                               EGL_DEFAULT_DISPLAY, NULL)
                                    : EGL_NO_DISPLAY;
    bool is_bound = display != EGL_NO_DISPLAY && eglInitialize(display, NULL, NULL) &&
                    eglBindAPI(is_es ? EGL_OPENGL_ES_API : EGL_OPENGL_API);
    EGLContext context = is_bound ? eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT,
                                                     is_es ? es : desktop)
                                  : EGL_NO_CONTEXT;

    return (context != EGL_NO_CONTEXT &&
            eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) ||
           qp_refuse(error, _("drawing without a display needs Mesa's EGL, which was not found"));
}

bool qp_offscreen_resize(int width, int height, GError **error)
{
    static GLuint framebuffer;
    static GLuint colour;

    if (framebuffer == 0) {
        glGenFramebuffers(1, &framebuffer);
        glGenRenderbuffers(1, &colour);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, colour);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colour);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE ||
           qp_refuse(error, _("the graphics driver cannot draw at that size"));
}

QpRgbaImage *qp_offscreen_draw(const QpScene *scene, GError **error)
{
    int width = (int)scene->camera.viewport.x;
    int height = (int)scene->camera.viewport.y;
    bool is_open = qp_offscreen_open(false, NULL) || qp_offscreen_open(true, error);
    g_autoptr(QpRenderer) renderer =
        is_open && qp_offscreen_resize(width, height, error) ? qp_renderer_new(error) : NULL;
    if (renderer == NULL || !qp_renderer_draw(renderer, scene, (QpDrawRequest){1}, error))
        return NULL;

    /* OpenGL counts rows from the bottom. */
    QpRgbaImage *image = qp_rgba_image_new(width, height);
    for (int y = 0; y < height; y++)
        glReadPixels(0, height - 1 - y, width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     qp_rgba_image_pixel(image, 0, y));
    return image;
}
