// Draws decals, as render/decal.h describes them.

VARYING vec2 v_in_shape;
flat VARYING vec3 v_shape; // the squareness, the softness and the hole
centroid VARYING vec4 v_colour;

#if VERTEX_STAGE

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_in_shape;
layout(location = 2) in vec3 a_shape;
layout(location = 3) in vec4 a_wave; // the reach, the phase and the fading
layout(location = 4) in vec4 a_colour;

void main()
{
    float angle = 1.4 * u_time + a_wave.z;

    v_in_shape = a_in_shape;
    v_shape = a_shape;
    v_colour = a_colour * (1.0 - a_wave.w * (0.5 + 0.5 * cos(angle)));
    gl_Position = u_view * vec4(a_position + sin(angle) * vec3(a_wave.x, 0.0, a_wave.y), 1.0);
}

#else

void main()
{
    vec2 size = abs(v_in_shape);
    float radius = mix(length(size), max(size.x, size.y), v_shape.x);
    float edge = max(v_shape.y, fwidth(size.x) + 0.5 * fwidth(size.y) + 0.001);
    float inside = v_shape.z > 0.0 ? min(1.0 - radius, radius - v_shape.z + edge) : 1.0 - radius;
    float share = clamp(inside / edge, 0.0, 1.0);

    // A soft edge falls off as a square, which looks more like light or a blur.
    colour = v_colour * mix(share, share * share, v_shape.y);
}

#endif
