// Draws the marks on near cells. They differ in shape as well as hue, for those who cannot see
// colour. Neighbouring marks of one kind form a region, which has a single outline.

VARYING vec2 v_local;
flat VARYING ivec3 v_mark; // its kind, its links and its outlined sides
flat VARYING vec4 v_style;
flat VARYING float v_opacity;

#if VERTEX_STAGE

uniform bool u_is_hidden; // Only what scenery hides is being drawn.

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_local;
layout(location = 2) in vec4 a_mark;

void main()
{
    v_local = a_local;
    v_mark = ivec3(a_mark.xyz);
    v_style = style_of(v_mark.x, v_mark.y);
    v_opacity = u_is_hidden ? 0.6 : 1.0;
    gl_Position = u_is_hidden && v_mark.x != GOAL ? vec4(2.0, 2.0, 2.0, 1.0) : u_view * vec4(a_position, 1.0);
}

#else

// The flags above a mark's directions.
const int IS_WAYPOINT = 64, IS_DANGEROUS = 128;

const vec3 INK = vec3(0.06, 0.08, 0.14);
const vec3 TRAIL = vec3(1.0, 0.86, 0.25);

vec4 over(vec4 below, vec3 hue, float opacity)
{
    return mix(below, vec4(hue, 1.0), opacity);
}

// Returns the distance outside a line through the cell along the path, with a dot at its end.
float trail_distance(int links)
{
    float nearest = length(v_local) - ((links & (links - 1)) == 0 ? 0.17 : 0.0);

    for (int direction = 0; direction < DIRECTIONS; direction++) {
        vec2 heading = HEADINGS[direction];
        float from_line = length(v_local - heading * max(dot(v_local, heading), 0.0)) - 0.065;
        nearest = (links & (1 << direction)) != 0 ? min(nearest, from_line) : nearest;
    }
    return nearest;
}

// Returns the distance from the nearest side of the cell at which its region ends.
float depth_in_region(int sides)
{
    float nearest = 1.0;

    for (int direction = 0; direction < DIRECTIONS; direction++) {
        float from_side = 0.5 - dot(v_local, HEADINGS[direction]);
        nearest = (sides & (1 << direction)) != 0 ? min(nearest, from_side) : nearest;
    }
    return nearest;
}

// Where a unit can go has a solid white outline, and what is threatened a broken red one.
vec4 draw_region(int kind, vec2 folded, float pixel)
{
    float depth = depth_in_region(v_mark.z);
    bool is_threat = kind == THREAT || kind == TARGET;
    float gaps = is_threat || kind == ZONE ? coverage(abs(folded.y - 0.5 * HALF_SIDE * 0.5) - 0.07, pixel) : 0.0;
    float tile = coverage(tile_distance(folded, 0.465, 0.08), pixel);
    float width = max(0.045, 1.5 * pixel);
    vec3 edge_hue = mix(v_style.rgb, vec3(1.0), is_threat ? 0.15 : kind == ZONE ? 0.3 : 0.85);

    vec4 result = over(vec4(0.0), v_style.rgb, v_style.a * (0.35 + 0.65 * tile) + 0.3 * max(1.0 - depth / 0.22, 0.0));
    result = over(result, INK, (is_threat ? 0.3 : 0.7) * coverage(depth - width - max(0.025, pixel), pixel) * (1.0 - gaps));
    return over(result, edge_hue, coverage(depth - width, pixel) * (1.0 - gaps));
}

// A target and the pointer have corners only. A hit has a gap in each side, and a goal is round.
vec4 draw_single(vec4 below, int kind, vec2 folded, float pixel)
{
    bool is_round = kind == GOAL || kind == SPOT;
    float outside = is_round ? length(v_local) - (kind == GOAL ? 0.37 : 0.12)
                             : tile_distance(folded, kind == HEAT ? 0.38 : 0.45, 0.12);
    float gap_width = kind == TARGET || kind == POINTER ? 0.24 * HALF_SIDE : kind == HIT ? 0.09 : -1.0;
    float shown = 1.0 - coverage(folded.y - gap_width, pixel);
    float inside = coverage(outside, pixel);
    float edge = inside - coverage(outside + max(0.05, 1.5 * pixel), pixel);

    // A dark line around the outline keeps it visible on snow.
    float dark_line = kind == SPOT ? 0.75 * (coverage(outside - 0.035, pixel) - inside)
                                   : 0.4 * (coverage(outside - 0.02, pixel) - inside);
    vec4 result = over(below, INK, kind == HEAT ? 0.0 : shown * dark_line);
    result = over(result, v_style.rgb, inside * v_style.a);
    return over(result, mix(v_style.rgb, vec3(1.0), kind == HEAT ? 0.0 : 0.35), edge * shown);
}

vec4 draw_path(vec4 below, int links, float pixel)
{
    float diamond = (links & IS_WAYPOINT) != 0 ? (abs(v_local.x) + abs(v_local.y) - 0.3) * 0.7071 : 1.0;
    float trail = min(trail_distance(links & (IS_WAYPOINT - 1)), diamond);

    vec4 result = over(below, INK, 0.7 * coverage(trail - 0.025, pixel));
    result = over(result, TRAIL, coverage(trail, pixel));
    return over(result, vec3(1.0), coverage(diamond + 0.07, pixel));
}

void main()
{
    int kind = v_mark.x;
    vec2 footprint = fwidth(v_local);
    float pixel = max(footprint.x, footprint.y);
    vec2 folded = fold(v_local);
    bool is_move = kind == MOVE || kind == PATH;
    vec4 result = vec4(0.0);

    if (is_move || kind == THREAT || kind == TARGET || kind == AREA || kind == ZONE)
        result = draw_region(kind, folded, pixel);
    if (!is_move && kind != THREAT && kind != AREA && kind != ZONE)
        result = draw_single(result, kind, folded, pixel);

    // A dot tells a cell that can be walked to from ice or water.
    if (kind == MOVE) {
        float outside = length(v_local) - 0.06;
        result = over(result, INK, 0.55 * coverage(outside - max(0.025, pixel), pixel));
        result = over(result, vec3(0.9, 0.96, 1.0), coverage(outside, pixel));
    }

    // A cell where a unit would come to harm, or where nothing can be done, has a red cross.
    if ((is_move && (v_mark.y & IS_DANGEROUS) != 0) || kind == REFUSED) {
        vec2 from_cross = v_local - (kind == REFUSED ? vec2(0.0) : vec2(0.22, 0.2));
        vec2 diagonals = 0.7071 * abs(vec2(from_cross.x + from_cross.y, from_cross.x - from_cross.y));
        float outside = max(min(diagonals.x, diagonals.y) - 0.028, max(diagonals.x, diagonals.y) - 0.11);
        result = over(result, INK, 0.5 * coverage(outside - 0.02, pixel));
        result = over(result, vec3(1.0, 0.3, 0.25), coverage(outside, pixel));
    }
    if (kind == GOAL) {
        float from_rings = min(abs(length(v_local) - 0.21) - 0.025, length(v_local) - 0.08);
        result = over(result, vec3(1.0, 0.96, 0.78), coverage(from_rings, pixel));
    }
    if (kind == PATH)
        result = draw_path(result, v_mark.y, pixel);
    colour = result * v_opacity;
}

#endif
