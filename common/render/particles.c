#include "render/particles.h"

#include "render/noise.h"
#include "render/relief.h"

/* Lengths are shares of the camera's distance, so that weather looks the same at any zoom. */
static const struct {
    int count;
    QpRgb colour;
    float opacity;
    bool is_light;
    float radius;
    float stretch; /* its length along its course, over its width */
    vec3s velocity;
    float sway;
    float twinkle;
} weathers[] = {
    [QP_WEATHER_CLEAR] = {0},
    [QP_WEATHER_RAIN] = {420, 0xcfe2f2, 0.5F, false, 0.0005F, 26, {{0.12F, -0.7F, 0.05F}}, 0, 0},
    [QP_WEATHER_SNOW] =
        {380, 0xffffff, 0.95F, false, 0.0015F, 1, {{0.012F, -0.035F, 0}}, 0.008F, 0},
    [QP_WEATHER_FIREFLIES] = {90, 0xffe07a, 1, true, 0.0028F, 1, {{0.002F, 0.003F, 0}}, 0.016F, 1},
    [QP_WEATHER_DUST] = {110, 0xffe9c0, 0.5F, true, 0.0016F, 1, {{0.004F, 0.002F, 0}}, 0.01F, 0.8F},
    [QP_WEATHER_EMBERS] =
        {110, 0xff8a3a, 1, true, 0.0015F, 1.6F, {{0.008F, 0.03F, 0}}, 0.008F, 0.7F},
    [QP_WEATHER_PETALS] =
        {120, 0xffc4d6, 1, false, 0.0014F, 1.7F, {{0.035F, -0.018F, 0.01F}}, 0.012F, 0},
};

/* Lengths are in cells, and times are shares of the burst's. */
static const struct {
    int count;
    float radius;
    float spread, rise, fall;
    bool is_light;
    QpDecalShape shape;
} bursts[] = {
    [QP_BURST_SPARKS] = {14, 0.06F, 0.75F, 0.9F, 0.9F, true, {0, 0.7F, 0}},
    [QP_BURST_DUST] = {9, 0.15F, 0.5F, 0.22F, 0, false, {0, 0.8F, 0}},
    [QP_BURST_GLITTER] = {14, 0.06F, 0.38F, 1.2F, 0, true, {0, 0.8F, 0}},
    [QP_BURST_SHARDS] = {12, 0.1F, 1.2F, 2.6F, 2.4F, false, {1, 0, 0}},
    [QP_BURST_CONFETTI] = {90, 0.07F, 4, 9, 8, false, {1, 0, 0}},
};

static const QpRgb confetti_colours[] = {0xffd23f, 0xff6b6b, 0x4ecdc4, 0xffffff, 0xb388ff};

static float fraction(float value)
{
    return value - floorf(value);
}

void qp_particles_add_weather(GArray *decals, const QpScene *scene, const QpProjection *projection,
                              float time, float density)
{
    const vec3s volume = {{1.1F, 0.14F, 0.8F}};
    QpWeather weather = (QpWeather)scene->theme.weather;
    float distance = scene->camera.distance;
    vec3s velocity = weathers[weather].velocity;
    vec3s course = glms_vec3_normalize(qp_vec3_along(
        velocity, projection->forward, -glms_vec3_dot(velocity, projection->forward)));
    vec3s across = glms_vec3_cross(course, projection->forward);

    for (int i = 0; i < (int)((float)weathers[weather].count * density); i++) {
        float phase = 40 * qp_noise(i, 3, 0);
        float pace = 0.7F + 0.6F * qp_noise(i, 4, 0);
        vec3s place; /* from 0 to 1 within the volume, around which particles wrap */
        for (int axis = 0; axis < 3; axis++)
            place.raw[axis] =
                fraction(qp_noise(i, axis, 0) +
                         (velocity.raw[axis] * time * pace +
                          weathers[weather].sway * sinf(0.6F * time + phase * (float)(axis + 1))) /
                             volume.raw[axis]);

        vec3s offset = glms_vec3_mul(glms_vec3_sub(place, qp_vec3(0.5F, 0, 0.5F)), volume);
        float fade = MIN(8 * MIN(place.y, 1 - place.y), 1);
        float twinkle = 1 - weathers[weather].twinkle * (0.5F + 0.5F * sinf(1.7F * time + phase));
        float radius = weathers[weather].radius * pace * distance;
        qp_decals_add(decals, qp_vec3_along(scene->camera.target, offset, distance),
                      glms_vec3_scale(across, radius),
                      glms_vec3_scale(course, radius * weathers[weather].stretch),
                      (QpDecalStyle){{0, weathers[weather].is_light ? 1 : 0.5F, 0},
                                     weathers[weather].colour,
                                     weathers[weather].opacity * fade * twinkle,
                                     weathers[weather].is_light});
    }
}

static void add_burst(GArray *decals, const QpBurst *burst, const QpProjection *projection)
{
    QpBurstKind kind = burst->kind;
    float progress = burst->progress;
    int seed = (int)(qp_noise_at(burst->position, 0) * 1000);

    for (int i = 0; i < bursts[kind].count; i++) {
        float angle = 2 * GLM_PIf * qp_noise(i, seed, 1);
        float reach = bursts[kind].spread * (0.3F + 0.7F * qp_noise(i, seed, 2)) *
                      glm_ease_quad_out(progress);
        float height = bursts[kind].rise * (0.4F + 0.6F * qp_noise(i, seed, 3)) * progress -
                       bursts[kind].fall * progress * progress * 0.7F;
        float radius =
            bursts[kind].radius * (0.6F + 0.6F * qp_noise(i, seed, 4)) * (1 - 0.4F * progress);
        float spin = angle + 9 * progress;
        vec3s across = qp_vec3_along(glms_vec3_scale(projection->right, cosf(spin)), projection->up,
                                     sinf(spin));
        QpRgb colour = kind == QP_BURST_CONFETTI
                           ? confetti_colours[(gsize)i % G_N_ELEMENTS(confetti_colours)]
                           : qp_rgb_mix(burst->colour, 0xffffff, 0.4F * qp_noise(i, seed, 5));

        qp_decals_add(
            decals,
            glms_vec3_add(burst->position,
                          qp_vec3(reach * cosf(angle), height, reach * sinf(angle))),
            glms_vec3_scale(across, radius),
            glms_vec3_scale(glms_vec3_cross(across, projection->forward), radius),
            (QpDecalStyle){bursts[kind].shape, colour,
                           (kind == QP_BURST_DUST ? 0.6F : 1) * MIN(3 * (1 - progress), 1),
                           bursts[kind].is_light});
    }
}

/* Adds a band of even width that faces the camera. */
static void add_line(GArray *decals, const QpProjection *projection, vec3s from, vec3s to,
                     float width, QpDecalStyle style)
{
    vec3s aside = glms_vec3_scale_as(glms_vec3_cross(glms_vec3_sub(to, from), projection->forward),
                                     width / 2);

    qp_decals_add_quad(
        decals,
        (QpDecalVertex[]){qp_decal_vertex(glms_vec3_sub(from, aside), (vec2s){{-1, 0}}, style),
                          qp_decal_vertex(glms_vec3_add(from, aside), (vec2s){{1, 0}}, style),
                          qp_decal_vertex(glms_vec3_add(to, aside), (vec2s){{1, 0}}, style),
                          qp_decal_vertex(glms_vec3_sub(to, aside), (vec2s){{-1, 0}}, style)});
}

static vec3s above(const QpScene *scene, QpCell cell, float height)
{
    return glms_vec3_add(qp_relief_point(scene, cell), qp_vec3(0, height, 0));
}

static void add_beam(GArray *decals, const QpScene *scene, const QpProjection *projection,
                     QpBeam beam)
{
    const float height = 0.34F;
    const QpRgb gold = 0xffc93d;
    vec3s from = above(scene, beam.from, height);
    vec3s head = glms_vec3_lerp(from, above(scene, beam.to, height), 1 - beam.remaining);

    add_line(decals, projection, from, head, 0.42F,
             (QpDecalStyle){QP_DECAL_GLOW, gold, 0.8F, true});
    add_line(decals, projection, from, head, 0.07F, (QpDecalStyle){QP_DECAL_CIRCLE, 0xfffbe6, 1});
    qp_decals_add_facing(decals, projection, head, 0.4F,
                         (QpDecalStyle){QP_DECAL_GLOW, gold, 1, true});
}

/* Adds an arrow twice, the first time larger and dark, as its outline. */
static void add_arrow(GArray *decals, const QpScene *scene, const QpProjection *projection,
                      QpArrow arrow)
{
    vec3s from = above(scene, arrow.from, 0.3F);
    vec3s to = above(scene, arrow.to, 0.3F);
    vec3s along = glms_vec3_normalize(glms_vec3_sub(to, from));
    vec3s aside = glms_vec3_normalize(glms_vec3_cross(along, projection->forward));

    for (int pass = 0; pass < 2; pass++) {
        float border = pass == 0 ? 0.03F : 0;
        QpDecalStyle style = {QP_DECAL_CIRCLE, pass == 0 ? 0x1c1f2a : arrow.colour, 1};
        vec3s tip = qp_vec3_along(to, along, 2 * border - 0.1F);
        vec3s neck = qp_vec3_along(to, along, -0.36F - border);
        vec3s head[] = {tip, qp_vec3_along(neck, aside, 0.17F + 2 * border),
                        qp_vec3_along(neck, aside, -0.17F - 2 * border)};

        add_line(decals, projection, qp_vec3_along(from, along, 0.32F - border), neck,
                 0.11F + 2 * border, style);
        for (int i = 0; i < 3; i++) {
            QpDecalVertex vertex = qp_decal_vertex(head[i], (vec2s){{0, 0}}, style);
            g_array_append_val(decals, vertex);
        }
    }
}

void qp_particles_add_effects(GArray *decals, const QpScene *scene, const QpProjection *projection)
{
    for (guint i = 0; i < scene->beams->len; i++)
        add_beam(decals, scene, projection, g_array_index(scene->beams, QpBeam, i));
    for (guint i = 0; i < scene->arrows->len; i++)
        add_arrow(decals, scene, projection, g_array_index(scene->arrows, QpArrow, i));
    for (guint i = 0; i < scene->bursts->len; i++)
        add_burst(decals, &g_array_index(scene->bursts, QpBurst, i), projection);
}
