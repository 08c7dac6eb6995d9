#include "render/gl/program.h"

#include "base/embedded.h"
#include "base/error.h"
#include "base/i18n.h"

enum {
    N_STAGES = 2,
};

static const char desktop_header[] = "#version 330 core\n";
static const char es_header[] = "#version 300 es\n"
                                "precision highp float;\n"
                                "precision highp int;\n"
                                "precision mediump sampler2D;\n"
                                "precision mediump sampler2DArray;\n";

static const char *const sampler_names[] = {
    [QP_TEXTURE_UNIT_PATTERNS] = "u_patterns",
    [QP_TEXTURE_UNIT_CELLS] = "u_cells",
    [QP_TEXTURE_UNIT_MARKS] = "u_marks",
    [QP_TEXTURE_UNIT_ATLAS] = "u_atlas",
};

extern const QpEmbeddedFile qp_embedded_shaders[];

static void append_source(GString *source, const char *name)
{
    g_autofree char *path = g_strconcat("shaders/", name, NULL);
    g_autoptr(GBytes) bytes = qp_embedded_find(qp_embedded_shaders, path);
    g_assert(bytes != NULL);
    g_string_append(g_string_append(source, "#line 1\n"), g_bytes_get_data(bytes, NULL));
}

static GLuint compile(GLenum stage, const char *name, QpGridKind kind)
{
    g_autoptr(GString) source = g_string_new(qp_gl_is_es() ? es_header : desktop_header);
    g_string_append_printf(source, "#define HEX %d\n", kind == QP_GRID_HEX);
    append_source(source, "grid.glsl");
    append_source(source, name);

    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, (const char *[]){source->str}, NULL);
    glCompileShader(shader);
    return shader;
}

/* Asking for a log waits for the driver, so it is done only after a failure. */
static void explain_failure(GLuint program, const GLuint *shaders, const char *name, GError **error)
{
    g_autoptr(GString) log = g_string_new(NULL);
    char messages[1024] = "";

    for (int i = 0; i < N_STAGES; i++) {
        glGetShaderInfoLog(shaders[i], sizeof messages, NULL, messages);
        g_string_append(log, messages);
    }
    glGetProgramInfoLog(program, sizeof messages, NULL, messages);
    qp_refuse(error, _("The graphics driver rejected the shader %s: %s"), name,
              g_string_append(log, messages)->str);
}

GLuint qp_program_new(const char *name, QpGridKind kind, GError **error)
{
    GLuint shaders[N_STAGES] = {compile(GL_VERTEX_SHADER, "common.vert", kind),
                                compile(GL_FRAGMENT_SHADER, name, kind)};
    GLuint program = glCreateProgram();
    GLint linked = GL_FALSE;

    for (int i = 0; i < N_STAGES; i++)
        glAttachShader(program, shaders[i]);
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked)
        explain_failure(program, shaders, name, error);
    for (int i = 0; i < N_STAGES; i++)
        glDeleteShader(shaders[i]);
    if (!linked) {
        glDeleteProgram(program);
        return 0;
    }

    glUseProgram(program);
    for (int unit = 0; unit < (int)G_N_ELEMENTS(sampler_names); unit++)
        glUniform1i(glGetUniformLocation(program, sampler_names[unit]), unit);
    return program;
}

void qp_program_use(GLuint program, mat4s matrix)
{
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "u_matrix"), 1, GL_FALSE, matrix.raw[0]);
}

void qp_texture_bind(QpTextureUnit unit, GLenum target, GLuint texture)
{
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture);
}

GLuint qp_texture_new(QpTextureUnit unit, GLenum target, GLint filter)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    qp_texture_bind(unit, target, texture);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    return texture;
}

void qp_pixels_to_rgba(guint32 *pixels, gsize count)
{
    for (gsize i = 0; i < count; i++)
        pixels[i] = GUINT32_TO_BE(pixels[i] << 8 | pixels[i] >> 24);
}
