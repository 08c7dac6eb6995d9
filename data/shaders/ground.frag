// Draws the whole ground, by looking up each pixel's cell in a texture.
uniform sampler2D u_cells;
uniform sampler2DArray u_patterns;
uniform ivec4 u_box;
uniform float u_hole_opacity;
uniform vec2 u_art; // the first layer of art, and the tiles along a side of each layer

in vec2 v_ground;

out vec4 colour;

const float PATTERN_CELLS = 2.0;
const float ART_SPAN = HEX == 1 ? 1.1547 : 1.0;
const vec2 TOWARD_SUN = vec2(-0.75, -0.65);

void main()
{
    vec2 local;
    ivec2 cell = cell_at(v_ground, local);
    vec4 terrain = texelFetch(u_cells, clamp(cell, u_box.xy, u_box.zw), 0);
    vec2 footprint = fwidth(v_ground);
    float pixel = max(footprint.x, footprint.y);

    // Art's coordinates jump at each cell, so its mipmap level is computed here and not by the
    // sampler.
    bool has_art = terrain.a == 1.0;
    float number = floor(dot(terrain.gb, vec2(65280.0, 255.0)) + 0.5);
    float row = floor(number / u_art.y);
    float layer = floor(row / u_art.y);
    vec2 place = vec2(number - row * u_art.y, row - layer * u_art.y);
    float tile_pixels = float(textureSize(u_patterns, 0).x) / (has_art ? u_art.y : PATTERN_CELLS);
    float step_size = max(length(dFdx(v_ground)), length(dFdy(v_ground)));
    float shrink = clamp(step_size * tile_pixels, 1.0, tile_pixels);
    float reach = max(0.5 - shrink / tile_pixels, 0.0);
    vec3 texel = has_art ? vec3((place + 0.5 + clamp(local / ART_SPAN, -reach, reach)) / u_art.y, u_art.x + layer)
                         : vec3(v_ground / PATTERN_CELLS, terrain.a * 255.0 - 1.0);
    vec3 ground = textureLod(u_patterns, texel, log2(shrink)).rgb * (has_art ? vec3(1.0) : 2.0 * terrain.rgb);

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
    colour = vec4(ground * mix(1.0, mix(0.66, light, tile), detail), 1.0);
}
