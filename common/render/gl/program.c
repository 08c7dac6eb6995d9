#include "render/gl/program.h"

#include "base/embedded.h"
#include "base/error.h"
#include "base/i18n.h"
#include "render/gl/texture.h"

enum {
    N_STAGES = 2,
    LIT_OPTIONS = QP_SHADER_SOFT_SHADOWS | QP_SHADER_DEPTH_ONLY,
};

static const char desktop_header[] = "#version 330 core\n";
static const char es_header[] = "#version 300 es\n"
                                "precision highp float;\n"
                                "precision highp int;\n"
                                "precision highp sampler2D;\n"
                                "precision highp sampler2DShadow;\n"
                                "precision mediump sampler2DArray;\n";

/* A file holds both stages of a program, and tells them apart by the macro VERTEX_STAGE. */
static const struct {
    const char *files[3]; /* the program's own is the last */
    guint options;        /* those that it depends on */
} sources[QP_N_PROGRAMS] = {
    [QP_PROGRAM_BACKDROP] = {{"backdrop.glsl"}},
    [QP_PROGRAM_TERRAIN] = {{"lighting.glsl", "terrain.glsl"}, LIT_OPTIONS},
    [QP_PROGRAM_FAR_GROUND] = {{"grid.glsl", "mark-kinds.glsl", "far-ground.glsl"}, QP_SHADER_HEX},
    [QP_PROGRAM_MODEL] = {{"lighting.glsl", "model.glsl"},
                          LIT_OPTIONS | QP_SHADER_SKINNED | QP_SHADER_TEXTURED},
    [QP_PROGRAM_DECAL] = {{"decal.glsl"}},
    [QP_PROGRAM_MARKS] = {{"grid.glsl", "mark-kinds.glsl", "marks.glsl"}, QP_SHADER_HEX},
    [QP_PROGRAM_SPRITE] = {{"sprite.glsl"}},
    [QP_PROGRAM_SMOOTHING] = {{"smoothing.glsl"}},
};

/* In the order of their bits. */
static const char *const option_names[] = {"HEX", "SOFT_SHADOWS", "DEPTH_ONLY", "SKINNED",
                                           "TEXTURED"};

static const char *const sampler_names[QP_N_TEXTURE_UNITS] = {
    [QP_TEXTURE_UNIT_PATTERNS] = "u_patterns", [QP_TEXTURE_UNIT_CELLS] = "u_cells",
    [QP_TEXTURE_UNIT_MARKS] = "u_marks",       [QP_TEXTURE_UNIT_ATLAS] = "u_atlas",
    [QP_TEXTURE_UNIT_SHADOWS] = "u_shadows",   [QP_TEXTURE_UNIT_JOINTS] = "u_joints",
    [QP_TEXTURE_UNIT_MODEL] = "u_texture",     [QP_TEXTURE_UNIT_PICTURE] = "u_picture",
};

extern const QpEmbeddedFile qp_embedded_shaders[];

static void append_source(GString *source, const char *name)
{
    g_autofree char *path = g_strconcat("shaders/", name, NULL);
    g_autoptr(GBytes) bytes = qp_embedded_find(qp_embedded_shaders, path);
    g_assert(bytes != NULL);
    g_string_append(g_string_append(source, "#line 1\n"), g_bytes_get_data(bytes, NULL));
}

/* Sets `name` to the program's own file. */
static GLuint compile(GLenum stage, QpProgram program, guint options, const char **name)
{
    g_autoptr(GString) source = g_string_new(qp_gl_is_es() ? es_header : desktop_header);

    g_string_append_printf(source, "#define VERTEX_STAGE %d\n", stage == GL_VERTEX_SHADER);
    for (guint i = 0; i < G_N_ELEMENTS(option_names); i++)
        g_string_append_printf(source, "#define %s %u\n", option_names[i], options >> i & 1);
    append_source(source, "frame.glsl");
    for (gsize i = 0; i < G_N_ELEMENTS(sources[0].files) && sources[program].files[i] != NULL;
         i++) {
        *name = sources[program].files[i];
        append_source(source, *name);
    }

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

/* The one uniform block needs no setting up, as every block starts out at binding point 0. */
static GLuint link_program(QpProgram kind, guint options, GError **error)
{
    const char *name = NULL;
    GLuint shaders[N_STAGES] = {compile(GL_VERTEX_SHADER, kind, options, &name),
                                compile(GL_FRAGMENT_SHADER, kind, options, &name)};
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
    for (int unit = 0; unit < QP_N_TEXTURE_UNITS; unit++)
        glUniform1i(glGetUniformLocation(program, sampler_names[unit]), unit);
    return program;
}

GLuint qp_programs_use(QpPrograms *self, QpProgram program, guint options)
{
    options = (options | self->options) & sources[program].options;

    GLuint *linked = &self->programs[program][options];
    if (*linked == 0 && self->failure == NULL)
        *linked = link_program(program, options, &self->failure);
    glUseProgram(*linked);
    return *linked;
}

void qp_programs_clear(QpPrograms *self)
{
    for (int program = 0; program < QP_N_PROGRAMS; program++) {
        for (int variant = 0; variant < QP_N_SHADER_VARIANTS; variant++)
            glDeleteProgram(self->programs[program][variant]);
    }
    g_clear_error(&self->failure);
    *self = (QpPrograms){0};
}
