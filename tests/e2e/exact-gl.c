/*
 * Linked into the probed player. With QP_TEST_HIGHEST_GL set to a version such as 46, it makes
 * Mesa behave like NVIDIA's driver: a context has exactly the version that was asked for, and
 * rejects shaders that need more. Asking for a higher version of desktop OpenGL fails.
 */
#include <epoxy/egl.h>
#include <epoxy/glx.h>
#include <glib.h>
#include <stdbool.h>
#include <string.h>

/*
 * Versions are written as 33 for 3.3. The newest context is the board's when it compiles its
 * shaders.
 */
static int highest_version, newest_context_version;

/* EGL and GLX use different names and terminators for the same list of pairs. */
static int find_attribute(const int *attributes, int name, int terminator)
{
    for (; *attributes != terminator; attributes += 2) {
        if (attributes[0] == name)
            return attributes[1];
    }
    return 0;
}

static bool grant(bool is_es, int major, int minor)
{
    if (10 * major + minor > (is_es ? 32 : highest_version))
        return false;
    newest_context_version = 10 * major + minor;
    return true;
}

static EGLContext create_egl_context(EGLDisplay display, EGLConfig config, EGLContext shared,
                                     const EGLint *attributes)
{
    PFNEGLCREATECONTEXTPROC real = (PFNEGLCREATECONTEXTPROC)eglGetProcAddress("eglCreateContext");

    return grant(eglQueryAPI() == EGL_OPENGL_ES_API,
                 find_attribute(attributes, EGL_CONTEXT_MAJOR_VERSION, EGL_NONE),
                 find_attribute(attributes, EGL_CONTEXT_MINOR_VERSION, EGL_NONE))
               ? real(display, config, shared, attributes)
               : EGL_NO_CONTEXT;
}

static GLXContext create_glx_context(Display *display, GLXFBConfig config, GLXContext shared,
                                     Bool is_direct, const int *attributes)
{
    PFNGLXCREATECONTEXTATTRIBSARBPROC real = (PFNGLXCREATECONTEXTATTRIBSARBPROC)glXGetProcAddress(
        (const GLubyte *)"glXCreateContextAttribsARB");
    int profile = find_attribute(attributes, GLX_CONTEXT_PROFILE_MASK_ARB, None);

    return grant(profile == GLX_CONTEXT_ES2_PROFILE_BIT_EXT,
                 find_attribute(attributes, GLX_CONTEXT_MAJOR_VERSION_ARB, None),
                 find_attribute(attributes, GLX_CONTEXT_MINOR_VERSION_ARB, None))
               ? real(display, config, shared, is_direct, attributes)
               : NULL;
}

/*
 * Only the board's shaders, which define HEX, are checked. GTK chooses its own by the version that
 * the context reports, and that is still Mesa's highest.
 */
static void set_shader_source(GLuint shader, GLsizei count, const GLchar *const *parts,
                              const GLint *lengths)
{
    PFNGLSHADERSOURCEPROC real = (PFNGLSHADERSOURCEPROC)eglGetProcAddress("glShaderSource");
    bool is_too_new =
        (g_str_has_prefix(parts[0], "#version 330") && newest_context_version < 33) ||
        (g_str_has_prefix(parts[0], "#version 300 es") && newest_context_version < 30);

    if (is_too_new && count == 1 && strstr(parts[0], "#define HEX") != NULL)
        real(shader, 1, (const char *[]){"#error this version is not supported\n"}, NULL);
    else
        real(shader, count, parts, lengths);
}

/* GTK and Qipan both call OpenGL through libepoxy's function pointers. */
__attribute__((constructor)) static void install(void)
{
    const char *version = g_getenv("QP_TEST_HIGHEST_GL");
    if (version == NULL)
        return;

    highest_version = (int)g_ascii_strtoll(version, NULL, 10);
    epoxy_eglCreateContext = create_egl_context;
    epoxy_glXCreateContextAttribsARB = create_glx_context;
    epoxy_glShaderSource = set_shader_source;
}
