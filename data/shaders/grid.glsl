// The geometry of layout.c, for shaders.

#if HEX
const int DIRECTIONS = 6;
const float ROW_PITCH = 0.8660254;
const float HALF_SIDE = 0.5773503; // of a cell whose sides are 1 from its centre
const vec2 HEADINGS[6] = vec2[](vec2(1.0, 0.0), vec2(0.5, ROW_PITCH), vec2(-0.5, ROW_PITCH),
                                vec2(-1.0, 0.0), vec2(-0.5, -ROW_PITCH), vec2(0.5, -ROW_PITCH));
#else
const int DIRECTIONS = 4;
const float HALF_SIDE = 1.0;
const vec2 HEADINGS[4] = vec2[](vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0), vec2(0.0, -1.0));
#endif

// Returns the cell under a point on the ground.
ivec2 cell_at(vec2 point)
{
#if HEX
    // The even rows and the odd rows each form a rectangular lattice.
    vec2 period = vec2(1.0, 2.0 * ROW_PITCH);
    vec2 even = floor(point / period + 0.5);
    vec2 odd = floor(point / period);
    vec2 from_even = point - even * period;
    vec2 from_odd = point - (odd + 0.5) * period;
    bool is_odd = dot(from_odd, from_odd) < dot(from_even, from_even);
    return ivec2(is_odd ? vec2(odd.x, 2.0 * odd.y + 1.0) : vec2(even.x, 2.0 * even.y));
#else
    return ivec2(floor(point + 0.5));
#endif
}

// `box` holds the first cell and then the last.
bool is_inside(ivec2 cell, ivec4 box)
{
    return all(greaterThanEqual(cell, box.xy)) && all(lessThanEqual(cell, box.zw));
}

// Turns a point so that x leads toward the nearest side of its cell, and y along that side.
vec2 fold(vec2 local)
{
    vec2 point = abs(local);
#if HEX
    vec2 slanted = vec2(dot(point, vec2(0.5, ROW_PITCH)), abs(dot(point, vec2(ROW_PITCH, -0.5))));
#else
    vec2 slanted = point.yx;
#endif
    return slanted.x > point.x ? slanted : point;
}

// Returns the distance outside a tile with round corners, which is negative inside it.
float tile_distance(vec2 folded, float size, float rounding)
{
    float core = size - rounding;
    vec2 beyond = vec2(folded.x - core, max(folded.y - core * HALF_SIDE, 0.0));
    return (beyond.x > 0.0 ? length(beyond) : beyond.x) - rounding;
}
