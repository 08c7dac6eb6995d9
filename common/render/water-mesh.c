#include "render/water-mesh.h"

#include "render/noise.h"

static const QpRgb foam_colour = 0xf2fcff;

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

void qp_water_mesh_add_waves(const QpCellBuilder *builder)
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
        if (neighbour->is_hole || neighbour->ground <= level ||
            (neighbour->is_water && neighbour->ground < level + QP_WATER_DEPTH))
            continue;

        vec3s inward = glms_vec3_negate(qp_layout_direction_vector(builder->kind, side));
        qp_water_add_foam(builder->mesh->waves, builder->lighting,
                          (vec3s[]){qp_vec3_at_height(builder->corners[side], level),
                                    qp_vec3_at_height(builder->corners[side + 1], level)},
                          (vec3s[]){inward, inward});
    }
}
