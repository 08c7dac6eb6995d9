#include "render/gl/texture.h"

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

void qp_texture_clamp(void)
{
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void qp_pixels_to_rgba(guint32 *pixels, gsize count)
{
    for (gsize i = 0; i < count; i++)
        pixels[i] = GUINT32_TO_BE(pixels[i] << 8 | pixels[i] >> 24);
}
