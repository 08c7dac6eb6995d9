// The kinds of mark and their colours.

// QpMarkKind
const int NONE = 0, MOVE = 1, THREAT = 2, TARGET = 3, PATH = 4, HIT = 5, SELECTED = 6, AREA = 7,
          POINTER = 8, REFUSED = 9, ZONE = 10, GOAL = 11, SPOT = 12, HEAT = 13;

// The hue of each kind, and how opaque its inside is.
const vec4 STYLES[13] = vec4[](
    vec4(0.0), vec4(0.3, 0.62, 1.0, 0.36), vec4(1.0, 0.24, 0.2, 0.26), vec4(1.0, 0.2, 0.16, 0.42),
    vec4(0.3, 0.62, 1.0, 0.36), vec4(0.15, 0.92, 0.42, 0.42), vec4(1.0, 1.0, 1.0, 0.3),
    vec4(0.7, 0.88, 1.0, 0.24),
    vec4(1.0, 1.0, 1.0, 0.12), vec4(0.95, 0.2, 0.17, 0.2), vec4(1.0, 0.86, 0.4, 0.14),
    vec4(1.0, 0.78, 0.12, 0.5), vec4(1.0, 1.0, 1.0, 0.55));

// `links` is the amount of heat, which is violet, unlike any terrain, and can be read by lightness.
vec4 style_of(int kind, int links)
{
    float heat = float(links) / 255.0;
    vec3 hue = mix(mix(vec3(0.96, 0.9, 1.0), vec3(0.85, 0.35, 0.9), min(2.0 * heat, 1.0)),
                   vec3(0.22, 0.0, 0.45), max(2.0 * heat - 1.0, 0.0));

    return kind == HEAT ? vec4(hue, 0.88) : STYLES[min(kind, SPOT)];
}
