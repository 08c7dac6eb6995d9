uniform sampler2D u_cells;
uniform sampler2DArray u_patterns;
uniform ivec4 u_box;
uniform float u_hole_opacity;

in vec2 v_ground;

out vec4 colour;

const float PATTERN_CELLS = 2.0;
const vec2 TOWARD_SUN = vec2(-0.75, -0.65);

void main()
{
    vec2 local;
    ivec2 cell = cell_at(v_ground, local);
    vec4 terrain = texelFetch(u_cells, clamp(cell, u_box.xy, u_box.zw), 0);
    vec3 texel = vec3(v_ground / PATTERN_CELLS, terrain.a * 255.0 - 1.0);
    vec3 pattern = 2.0 * texture(u_patterns, texel).rgb;

    vec2 footprint = fwidth(v_ground);
    float pixel = max(footprint.x, footprint.y);
    float outside = tile_distance(fold(local), 0.488, 0.07);
    float tile = coverage(outside, pixel);
    // Joints finer than a pixel would only shimmer.
    float detail = clamp(1.4 - 6.0 * pixel, 0.0, 1.0);

    if (!is_inside(cell, u_box))
        discard;
    if (terrain.a == 0.0) {
        float line = mix(0.25, coverage(abs(outside + 0.07) - 0.5 * pixel, pixel), detail);
        colour = vec4(0.5, 0.53, 0.58, 1.0) * line * u_hole_opacity;
        if (colour.a == 0.0)
            discard;
        return;
    }

    // Each tile is a little lighter or darker, and its bevel catches the sun.
    float tone = 0.05 * (fract(dot(vec2(cell), vec2(0.7548777, 0.5698403))) - 0.5);
    float bevel = clamp(1.0 + outside / 0.045, 0.0, 1.0);
    float light = 1.0 + tone + bevel * (0.24 * dot(local, TOWARD_SUN) - 0.03);
    colour = vec4(terrain.rgb * pattern * mix(1.0, mix(0.66, light, tile), detail), 1.0);
}
