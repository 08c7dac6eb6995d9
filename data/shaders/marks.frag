// Draws the marks on cells. They differ in shape as well as hue, for those who cannot see colour.

uniform sampler2D u_marks;
uniform ivec4 u_box;
uniform int u_fixed_kind; // drawn in place of the texture, unless it is NONE

in vec2 v_ground;

out vec4 colour;

// QpMarkKind
const int NONE = 0, MOVE = 1, THREAT = 2, TARGET = 3, PATH = 4, HIT = 5, SELECTED = 6, AREA = 7,
          POINTER = 8, REFUSED = 9, ZONE = 10, GOAL = 11, SPOT = 12, HEAT = 13;

// The flags above a mark's directions.
const int IS_WAYPOINT = 64, IS_DANGEROUS = 128;

// The hue of each kind, and how opaque its inside is.
const vec4 STYLES[13] = vec4[](
    vec4(0.0), vec4(0.27, 0.43, 1.0, 0.66), vec4(1.0, 0.22, 0.2, 0.16), vec4(0.95, 0.2, 0.17, 0.55),
    vec4(1.0, 0.82, 0.14, 0.72), vec4(0.1, 0.88, 0.38, 0.65), vec4(1.0, 1.0, 1.0, 0.4),
    vec4(0.7, 0.88, 1.0, 0.24),
    vec4(1.0, 1.0, 1.0, 0.16), vec4(0.95, 0.2, 0.17, 0.16), vec4(1.0, 0.97, 0.85, 0.16),
    vec4(1.0, 0.8, 0.15, 0.55), vec4(1.0, 1.0, 1.0, 0.5));

// Draws a line through the cell along the path, with a dot where the path ends.
float trail_distance(vec2 local, int links)
{
    bool is_end = (links & (links - 1)) == 0;
    float nearest = length(local) - (is_end ? 0.15 : 0.0);

    for (int direction = 0; direction < DIRECTIONS; direction++) {
        float angle = 6.2831853 * float(direction) / float(DIRECTIONS);
        vec2 heading = vec2(cos(angle), sin(angle));
        float from_line = length(local - heading * max(dot(local, heading), 0.0)) - 0.05;
        nearest = (links & (1 << direction)) != 0 ? min(nearest, from_line) : nearest;
    }
    return nearest;
}

vec4 over(vec4 below, vec3 hue, float opacity)
{
    return mix(below, vec4(hue, 1.0), opacity);
}

void main()
{
    vec2 local;
    ivec2 cell = cell_at(v_ground, local);
    vec2 footprint = fwidth(v_ground);
    float pixel = max(footprint.x, footprint.y);
    ivec2 mark = ivec2(texelFetch(u_marks, clamp(cell, u_box.xy, u_box.zw) - u_box.xy, 0).rg * 255.0 + 0.5);
    int kind = u_fixed_kind != NONE ? u_fixed_kind : mark.x;
    if (kind == NONE || !is_inside(cell, u_box))
        discard;

    // Heat is violet, unlike any terrain or other mark, and can be read by lightness alone.
    if (kind == HEAT) {
        float heat = float(mark.y) / 255.0;
        vec3 hue = mix(mix(vec3(0.96, 0.9, 1.0), vec3(0.85, 0.35, 0.9), min(2.0 * heat, 1.0)),
                       vec3(0.22, 0.0, 0.45), max(2.0 * heat - 1.0, 0.0));
        float inside = coverage(tile_distance(fold(local), 0.38, 0.12), pixel);
        colour = over(vec4(0.0), hue, inside * 0.88);
        return;
    }

    vec4 style = STYLES[kind];
    vec2 folded = fold(local);
    bool is_wide = kind >= SELECTED && kind <= REFUSED;
    float outside = kind >= GOAL ? length(local) - (kind == GOAL ? 0.4 : 0.13)
                                 : tile_distance(folded, is_wide ? 0.475 : 0.44, 0.12);
    float tile = coverage(outside, pixel);
    float edge = tile - coverage(outside + max(0.035, pixel), pixel);

    // A threat is hatched. A hit has a gap in each side of its outline, and a zone has only
    // corners.
    float stripe = abs(fract((local.x + local.y) * 3.5) - 0.5) / 5.0 - 0.03;
    float hatching = kind == THREAT || kind == REFUSED ? 0.36 * coverage(stripe, pixel) : 0.0;
    float gap = kind == HIT || kind == ZONE ? coverage(folded.y - 0.13, pixel) : 0.0;

    // A pale edge keeps blue marks from looking like water, and green ones like grass.
    vec3 edge_hue = mix(style.rgb, vec3(1.0), kind == MOVE || kind == HIT || kind == AREA ? 0.75 : 0.0);

    // A dark line around the white marks keeps them visible on snow.
    float keyline = kind >= SELECTED ? 0.5 * (coverage(outside - 0.02, pixel) - tile) : 0.0;

    colour = vec4(0.0, 0.0, 0.0, keyline * (1.0 - (kind == ZONE ? gap : 0.0)));
    colour = over(colour, style.rgb, tile * (style.a + hatching));
    if ((kind == MOVE || kind == PATH) && u_fixed_kind == NONE && (mark.y & IS_DANGEROUS) != 0)
        colour = over(colour, STYLES[THREAT].rgb, 0.85 * tile * coverage(stripe, pixel));
    colour = over(colour, edge_hue, edge * (1.0 - gap) * (kind == THREAT ? 0.75 : 0.92));
    if (kind == GOAL) {
        float from_rings = min(abs(length(local) - 0.27) - 0.035, length(local) - 0.1);
        colour = over(colour, vec3(1.0, 0.96, 0.78), 0.9 * coverage(from_rings, pixel));
    }
    if (kind == PATH) {
        float trail = trail_distance(local, mark.y & (IS_WAYPOINT - 1));
        colour = over(colour, vec3(0.42, 0.27, 0.02), 0.85 * coverage(trail, pixel));
    }
    if (kind == PATH && (mark.y & IS_WAYPOINT) != 0) {
        float diamond = (abs(local.x) + abs(local.y) - 0.27) * 0.7071;
        colour = over(colour, vec3(0.42, 0.27, 0.02), coverage(diamond, pixel));
        colour = over(colour, vec3(1.0), coverage(diamond + 0.06, pixel));
    }
}
