// Draws the meshes of the board, by multiplying their colours with a pattern.

#if !DEPTH_ONLY
VARYING vec3 v_texel;
VARYING vec2 v_line; // the inset and the line's darkness, as QpVertex describes them
#endif

#if VERTEX_STAGE

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_texel;
layout(location = 3) in vec4 a_colour;
layout(location = 4) in vec2 a_line;

void main()
{
    place(a_position, a_normal);
#if !DEPTH_ONLY
    light(a_colour.rgb, a_position, a_normal, vec3(0.0), 0.0);
    v_texel = a_texel;
    v_line = a_line;
#endif
}

#elif DEPTH_ONLY

void main() {}

#else

uniform sampler2DArray u_patterns;

void main()
{
    // A line that would be finer than a pixel is made fainter and not finer.
    float pixel = fwidth(v_line.x) + 0.0001;
    float line = coverage(v_line.x - 0.026, pixel) * min(0.07 / pixel, 1.0);

    colour = vec4(texture(u_patterns, v_texel).rgb * lit_colour() * (2.0 - 2.0 * line * v_line.y), 1.0);
}

#endif
