/* Makes and binds textures. */
#pragma once

#include "render/gl/api.h"

#include <glib.h>

/* Each sampler has a texture unit to itself, so little is rebound between passes. */
typedef enum {
    QP_TEXTURE_UNIT_PATTERNS,
    QP_TEXTURE_UNIT_CELLS,
    QP_TEXTURE_UNIT_MARKS,
    QP_TEXTURE_UNIT_ATLAS,
    QP_TEXTURE_UNIT_SHADOWS,
    QP_TEXTURE_UNIT_JOINTS,
    QP_TEXTURE_UNIT_MODEL,
    QP_TEXTURE_UNIT_PICTURE,
    QP_N_TEXTURE_UNITS,
} QpTextureUnit;

/* Makes a texture, binds it to its unit and leaves that unit active. */
GLuint qp_texture_new(QpTextureUnit unit, GLenum target, GLint filter);
void qp_texture_bind(QpTextureUnit unit, GLenum target, GLuint texture);

/* Stops the active 2D texture from repeating. */
void qp_texture_clamp(void);

/* Rewrites Cairo's pixels in place as the RGBA bytes that both kinds of GL accept. */
void qp_pixels_to_rgba(guint32 *pixels, gsize count);
