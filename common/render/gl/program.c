#include "render/gl/program.h"

#include "base/embedded.h"
#include "base/error.h"
#include "base/i18n.h"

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

static void attach(GLuint program, GLenum stage, const char *name, QpGridKind kind, GString *log)
{
    g_autoptr(GString) source = g_string_new(qp_gl_is_es() ? es_header : desktop_header);
    g_string_append_printf(source, "#define HEX %d\n", kind == QP_GRID_HEX);
    append_source(source, "grid.glsl");
    append_source(source, name);

    GLuint shader = glCreateShader(stage);
    char messages[1024] = "";
    glShaderSource(shader, 1, (const char *[]){source->str}, NULL);
    glCompileShader(shader);
    glGetShaderInfoLog(shader, sizeof messages, NULL, messages);
    g_string_append(log, messages);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint qp_program_new(const char *name, QpGridKind kind, GError **error)
{
    g_autoptr(GString) log = g_string_new(NULL);
    GLuint program = glCreateProgram();
    GLint linked = GL_FALSE;

    attach(program, GL_VERTEX_SHADER, "common.vert", kind, log);
    attach(program, GL_FRAGMENT_SHADER, name, kind, log);
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char messages[1024] = "";
        glGetProgramInfoLog(program, sizeof messages, NULL, messages);
        qp_refuse(error, _("The graphics driver rejected the shader %s: %s"), name,
                  g_string_append(log, messages)->str);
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
