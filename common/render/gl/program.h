/* Compiles shader programs, from one source for both OpenGL 3.3 and OpenGL ES 3.0. */
#pragma once

#include "render/camera.h"

#include "render/gl/api.h"

/* Each sampler has a texture unit to itself, so nothing is rebound between passes. */
typedef enum {
    QP_TEXTURE_UNIT_PATTERNS,
    QP_TEXTURE_UNIT_CELLS,
    QP_TEXTURE_UNIT_MARKS,
    QP_TEXTURE_UNIT_ATLAS,
} QpTextureUnit;

/* Compiles a fragment shader of data/shaders for one kind of grid. Returns 0 on failure. */
GLuint qp_program_new(const char *name, QpGridKind kind, GError **error);

void qp_program_use(GLuint program, mat4s matrix);

/* Makes a texture, binds it to its unit and leaves that unit active. */
GLuint qp_texture_new(QpTextureUnit unit, GLenum target, GLint filter);
void qp_texture_bind(QpTextureUnit unit, GLenum target, GLuint texture);

/* Rewrites Cairo's pixels in place as the RGBA bytes that both kinds of GL accept. */
void qp_pixels_to_rgba(guint32 *pixels, gsize count);
