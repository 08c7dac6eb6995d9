#include "support/offscreen.h"

#include "platform/desktop/desktop.h"
#include "render/gl/offscreen.h"

#include <epoxy/gl.h>

void offscreen_begin(int width, int height)
{
    static bool is_open;
    bool es = g_strcmp0(g_getenv("QP_TEST_GL"), "es") == 0;
    g_autoptr(GError) error = NULL;

    if (!is_open)
        qp_desktop_platform_install();
    is_open = is_open || qp_offscreen_open(es, &error);
    if (!is_open || !qp_offscreen_resize(width, height, &error))
        g_error("%s", error->message);
    g_assert_cmpint(epoxy_is_desktop_gl(), ==, !es);
}

guint8 *offscreen_read(int width, int height)
{
    guint8 *pixels = g_malloc_n((gsize)width * (gsize)height, 4);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    g_assert_cmphex(glGetError(), ==, GL_NO_ERROR);
    return pixels;
}
