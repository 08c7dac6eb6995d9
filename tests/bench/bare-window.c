/* The baseline for the window benchmarks: a GTK window that draws one textured quad with OpenGL. */
#include "bench/stopwatch.h"

#include <epoxy/gl.h>

static void add_shader(GLuint program, GLenum kind, const char *body)
{
    const char *parts[] = {epoxy_is_desktop_gl() ? "#version 330\n"
                                                 : "#version 300 es\nprecision highp float;\n",
                           body};
    GLuint shader = glCreateShader(kind);

    glShaderSource(shader, G_N_ELEMENTS(parts), parts, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

static void on_realize(GtkGLArea *area)
{
    static const guint32 texels[] = {0xff3060c0, 0xffc06030, 0xff30c060, 0xffffffff};
    GLuint name = 0;
    GLint is_linked = 0;

    gtk_gl_area_make_current(area);
    GLuint program = glCreateProgram();
    add_shader(program, GL_VERTEX_SHADER,
               "out vec2 at; void main() { at = vec2(gl_VertexID & 1, gl_VertexID >> 1);"
               "gl_Position = vec4(at * 2.0 - 1.0, 0, 1); }");
    add_shader(program, GL_FRAGMENT_SHADER,
               "uniform sampler2D image; in vec2 at; out vec4 colour;"
               "void main() { colour = texture(image, at); }");
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
    g_assert_true(is_linked);
    glUseProgram(program);
    glGenVertexArrays(1, &name);
    glBindVertexArray(name);
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    g_object_set_data(G_OBJECT(area), "texture", GUINT_TO_POINTER(name));
}

static gboolean on_render(GtkGLArea *area)
{
    glBindTexture(GL_TEXTURE_2D, GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(area), "texture")));
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    return TRUE;
}

static void on_activate(GtkApplication *application)
{
    GtkWidget *area = gtk_gl_area_new();

    g_signal_connect(area, "realize", G_CALLBACK(on_realize), NULL);
    g_signal_connect(area, "render", G_CALLBACK(on_render), NULL);
    gtk_window_present(g_object_new(GTK_TYPE_APPLICATION_WINDOW, "application", application,
                                    "child", area, "default-width", 1280, "default-height", 720,
                                    NULL));
}

double do_task(const char *task, GtkGLArea *area)
{
    return time_frames(gtk_gl_area_queue_render, area);
}

int main(void)
{
    g_autoptr(GtkApplication) application = gtk_application_new(NULL, G_APPLICATION_NON_UNIQUE);

    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    return g_application_run(G_APPLICATION(application), 0, NULL);
}
