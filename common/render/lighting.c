#include "render/lighting.h"

/* With these, the default theme shows level ground in about its own colour. */
static const float shade_strength = 0.86F;
static const float sun_strength = 0.56F;

vec3s qp_rgb_to_vec3(QpRgb colour)
{
    return glms_vec3_divs(
        qp_vec3(qp_rgb_channel(colour, 0), qp_rgb_channel(colour, 1), qp_rgb_channel(colour, 2)),
        255);
}

QpLighting qp_lighting_of(const QpThemeStyle *theme)
{
    float bearing = glm_rad((float)theme->sun_bearing);
    float height = glm_rad((float)theme->sun_height);
    QpLighting lighting = {
        .toward_sun =
            qp_vec3(sinf(bearing) * cosf(height), sinf(height), -cosf(bearing) * cosf(height)),
        /* A low sun is made stronger, so that the ground stays readable. */
        .sun = glms_vec3_scale(qp_rgb_to_vec3(theme->sunlight), sun_strength / sqrtf(sinf(height))),
        .shade = glms_vec3_scale(qp_rgb_to_vec3(theme->shade), shade_strength),
        .lamps = (float)theme->lamps / 100,
    };

    lighting.ground = qp_vec3_along(lighting.shade, lighting.sun, lighting.toward_sun.y);
    return lighting;
}

QpRgb qp_lighting_apply(const QpLighting *self, QpRgb colour)
{
    QpRgb lit = 0;

    for (int channel = 0; channel < 3; channel++) {
        float value = (float)qp_rgb_channel(colour, channel) * self->ground.raw[channel];
        lit = lit << 8 | (QpRgb)MIN(value, 255);
    }
    return lit;
}
