// What every program begins with. A file holds both stages, and VERTEX_STAGE tells them apart.

#if VERTEX_STAGE
#define VARYING out

// QpFrameUniforms
layout(std140) uniform Frame {
    mat4 u_view;
    mat4 u_shadow_view;
    vec4 u_toward_sun;
    vec4 u_sun;
    vec4 u_shade;
    vec4 u_toward_camera;
    vec4 u_fog_colour;
    float u_fog_start;
    float u_fog_per_unit;
    float u_time;
    float u_n_lamps;
    vec4 u_lamps[32]; // the position and the colour of each
};
#else
#define VARYING in

layout(location = 0) out vec4 colour;
#endif

// Returns the share of a pixel that lies where `outside` is negative.
float coverage(float outside, float pixel)
{
    return clamp(0.5 - outside / pixel, 0.0, 1.0);
}
