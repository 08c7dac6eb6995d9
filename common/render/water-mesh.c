#include "render/water-mesh.h"

#include "render/noise.h"

enum {
    BANK_SEGMENTS = 4, /* along each side */
};

static const QpRgb foam_colour = 0xf2fcff;
static const QpRgb sand_colour = 0xd8c48c;

QpRgb qp_water_shallows_colour(QpRgb water)
{
    return qp_rgb_mix(water, 0x9cecdf, 0.36F);
}

void qp_water_add_foam(GArray *decals, const QpLighting *lighting, const vec3s shore[2],
                       const vec3s outward[2])
{
    QpDecalStyle style = {{0, 0.25F, 0}, qp_lighting_apply(lighting, foam_colour), 0.72F};
    QpDecalVertex corners[4];

    /* The phase depends on the place alone, so that the foam of neighbouring shores stays joined.
     */
    for (int end = 0; end < 2; end++) {
        float width = 0.09F + 0.05F * qp_noise_at(shore[end], 5);
        style.wave =
            (QpDecalWave){.phase = 1.3F * shore[end].x + 1.9F * shore[end].z, .fading = 0.3F};
        corners[end] = qp_decal_vertex(shore[end], (vec2s){{0, 0}}, style);
        style.wave.reach = (vec2s){{0.04F * outward[end].x, 0.04F * outward[end].z}};
        corners[3 - end] =
            qp_decal_vertex(qp_vec3_along(shore[end], outward[end], width), (vec2s){{1, 0}}, style);
    }
    qp_decals_add_quad(decals, corners);
}

void qp_water_add_wavelet(GArray *decals, const QpLighting *lighting, vec3s centre, float length,
                          float variety)
{
    QpDecalStyle style = {{0, 0.5F, 0},
                          qp_lighting_apply(lighting, foam_colour),
                          0.5F,
                          .wave = {{{0.08F, 0.02F}}, 40 * variety, 1}};

    qp_decals_add(decals, centre, qp_vec3(length * (0.3F + 0.2F * variety), 0, 0),
                  qp_vec3(0, 0, 0.028F), style);
}

static bool is_shore(const QpCellBuilder *builder, const QpColumn *neighbour)
{
    float level = builder->column.ground;

    return !neighbour->is_hole && neighbour->ground > level &&
           (!neighbour->is_water || neighbour->ground >= level + QP_WATER_DEPTH);
}

/* Natural ground slopes into the water. Paving, planks and walls end in a straight edge. */
static bool has_bank(const QpCellBuilder *builder, const QpColumn *neighbour)
{
    QpPattern pattern = neighbour->look.pattern;

    return is_shore(builder, neighbour) && !neighbour->is_wall && !neighbour->is_water &&
           neighbour->look.art == 0 && pattern != QP_PATTERN_PLAIN && pattern != QP_PATTERN_FLOOR &&
           pattern != QP_PATTERN_PLANKS && pattern != QP_PATTERN_WALL;
}

/*
 * Returns the direction and the relative width of a bank at one end of its side. `turn` is -1 for
 * the first end and 1 for the last. It rounds off a corner between two banks, runs on where the
 * next cell's bank does, and otherwise narrows to nothing.
 */
static vec3s bank_end(const QpCellBuilder *builder, int side, int turn)
{
    int count = builder->n_sides;
    int next = (side + turn + count) % count;
    vec3s corner = builder->corners[side + (turn > 0)];
    const QpColumn *beside = &builder->neighbours[next];

    if (has_bank(builder, beside))
        return glms_vec3_scale(glms_vec3_sub(builder->centre, corner), count == 4 ? 3.4F : 2.4F);

    QpCell ahead =
        qp_grid_step(builder->kind, qp_grid_step(builder->kind, builder->cell, next), side);
    QpColumn next_shore =
        count == 4 ? qp_relief_column(builder->scene, ahead) : builder->neighbours[side];
    if (!beside->is_water || beside->ground != builder->column.ground ||
        !has_bank(builder, &next_shore))
        return glms_vec3_zero();
    return glms_vec3_normalize(glms_vec3_sub(builder->corners[next + (turn > 0)], corner));
}

static void add_bank(const QpCellBuilder *builder, int side)
{
    const QpColumn *land = &builder->neighbours[side];
    float level = builder->column.ground;
    vec3s inward = glms_vec3_negate(qp_layout_direction_vector(builder->kind, side));
    QpMaterial material = {qp_rgb_mix(land->look.colour, sand_colour, 0.45F),
                           (int)land->look.pattern};
    vec3s tops[BANK_SEGMENTS + 1];
    vec3s feet[BANK_SEGMENTS + 1];
    vec3s directions[BANK_SEGMENTS + 1];

    for (int i = 0; i <= BANK_SEGMENTS; i++) {
        vec3s point = glms_vec3_lerp(builder->corners[side], builder->corners[side + 1],
                                     (float)i / BANK_SEGMENTS);
        bool is_end = i == 0 || i == BANK_SEGMENTS;
        vec3s reach = is_end ? bank_end(builder, side, i == 0 ? -1 : 1) : inward;

        tops[i] = qp_vec3_at_height(point, MIN(land->ground, level + QP_WATER_DEPTH));
        feet[i] = qp_vec3_along(qp_vec3_at_height(point, level), reach,
                                0.07F + 0.06F * qp_noise_at(point, 14));
        directions[i] = glms_vec3_norm2(reach) > 0 ? glms_vec3_normalize(reach) : inward;
    }
    for (int i = 0; i < BANK_SEGMENTS; i++) {
        qp_mesh_add_polygon(builder->mesh->solids, (vec3s[]){tops[i], feet[i], tops[i + 1]}, 3,
                            material);
        qp_mesh_add_polygon(builder->mesh->solids, (vec3s[]){tops[i + 1], feet[i], feet[i + 1]}, 3,
                            material);
        qp_water_add_foam(builder->mesh->waves, builder->lighting, &feet[i], &directions[i]);
    }
}

void qp_water_mesh_add(const QpCellBuilder *builder)
{
    float level = builder->column.ground;
    vec3s centre = qp_vec3_at_height(builder->centre, level);
    QpCell cell = builder->cell;

    for (int i = 0; i < 2; i++) {
        vec3s offset = qp_vec3(0.3F * (qp_noise(cell.x, cell.y, 6 + i) - 0.5F), 0,
                               0.3F * (qp_noise(cell.x, cell.y, 8 + i) - (float)i));
        qp_water_add_wavelet(builder->mesh->waves, builder->lighting, glms_vec3_add(centre, offset),
                             0.4F, qp_noise(cell.x, cell.y, 10 + i));
    }
    for (int side = 0; side < builder->n_sides; side++) {
        const QpColumn *neighbour = &builder->neighbours[side];
        if (!is_shore(builder, neighbour))
            continue;
        if (has_bank(builder, neighbour)) {
            add_bank(builder, side);
            continue;
        }

        vec3s inward = glms_vec3_negate(qp_layout_direction_vector(builder->kind, side));
        qp_water_add_foam(builder->mesh->waves, builder->lighting,
                          (vec3s[]){qp_vec3_at_height(builder->corners[side], level),
                                    qp_vec3_at_height(builder->corners[side + 1], level)},
                          (vec3s[]){inward, inward});
    }
}
