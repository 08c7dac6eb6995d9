#include "render/cliffs.h"

#include "render/noise.h"

enum {
    FACETS = 3, /* along each side */
};

static const float rim_lift = 0.011F; /* above the ground's fringes, and below marks */
static const float rim_share = 0.09F; /* of the way from a cell's side to its centre */

static const QpRgb earth_colour = 0xa68a6a;
static const QpRgb frozen_earth_colour = 0x8f9bb0;

/* Whether the surface hangs over the top of a cliff, as turf and snow do. */
static bool overhangs(const QpColumn *column)
{
    QpPattern pattern = column->look.pattern;

    return !column->is_wall && column->look.art == 0 &&
           (pattern == QP_PATTERN_GRASS || pattern == QP_PATTERN_TREES ||
            pattern == QP_PATTERN_SNOW);
}

QpMaterial qp_cliff_material(const QpColumn *column)
{
    QpRgb surface = qp_terrain_look_mean(column->look);

    if (column->is_water)
        return (QpMaterial){qp_rgb_mix(surface, 0xffffff, 0.3F), QP_SURFACE_SMOOTH};
    switch (column->look.pattern) {
    case QP_PATTERN_SNOW:
        return (QpMaterial){frozen_earth_colour, QP_PATTERN_ROCK};
    case QP_PATTERN_PLAIN:
        return (QpMaterial){qp_rgb_scale(surface, 0.85F), QP_SURFACE_SMOOTH};
    case QP_PATTERN_FLOOR:
    case QP_PATTERN_WALL:
        return (QpMaterial){qp_rgb_mix(surface, earth_colour, 0.35F), QP_PATTERN_WALL};
    case QP_PATTERN_PLANKS:
        return (QpMaterial){qp_rgb_scale(surface, 0.8F), QP_PATTERN_PLANKS};
    default:
        return (QpMaterial){qp_rgb_mix(earth_colour, surface, 0.15F), QP_PATTERN_ROCK};
    }
}

/*
 * Adds a face between two heights. It is flat, so that picking is exact, but rock is lit as if each
 * facet were turned a little.
 */
static void add_facet(const QpCellBuilder *builder, const vec3s ends[2], vec3s normal, float bottom,
                      float top)
{
    QpMaterial upper = qp_cliff_material(&builder->column);
    float noise = qp_noise_at(ends[0], (int)lroundf(top * 8));

    if (upper.surface == QP_PATTERN_ROCK) {
        normal = glms_vec3_rotate(normal, 0.9F * (noise - 0.5F), qp_vec3(0, 1, 0));
        upper.colour = qp_rgb_scale(upper.colour, 0.92F + 0.16F * noise);
    }

    QpMaterial lower = {qp_rgb_scale(upper.colour, 0.78F), upper.surface};
    qp_mesh_add_quad(
        builder->mesh->solids,
        (QpVertex[]){qp_patterned_vertex(qp_vec3_at_height(ends[0], bottom), normal, lower),
                     qp_patterned_vertex(qp_vec3_at_height(ends[0], top), normal, upper),
                     qp_patterned_vertex(qp_vec3_at_height(ends[1], top), normal, upper),
                     qp_patterned_vertex(qp_vec3_at_height(ends[1], bottom), normal, lower)});
}

static void add_overhang(const QpCellBuilder *builder, const vec3s ends[2], vec3s normal)
{
    const QpColumn *column = &builder->column;
    vec3s top[2];
    vec3s bottom[2];

    for (int end = 0; end < 2; end++) {
        top[end] = qp_vec3_at_height(ends[end], column->ground);
        bottom[end] = qp_vec3_along(top[end], normal, 0.014F);
        bottom[end].y -= 0.035F + 0.06F * qp_noise_at(ends[end], 12);
    }
    qp_mesh_add_polygon(builder->mesh->solids, (vec3s[]){bottom[0], top[0], top[1], bottom[1]}, 4,
                        (QpMaterial){qp_rgb_scale(column->look.colour, 0.95F), QP_SURFACE_SMOOTH});
}

/* Each step of height has a band of its own, so that a player can count them. */
static void add_cliff(const QpCellBuilder *builder, int side, float bottom)
{
    vec3s normal = qp_layout_direction_vector(builder->kind, side);
    float ground = builder->column.ground;
    int n_bands = MAX((int)lroundf((ground - bottom) / QP_HEIGHT_STEP - 0.1F), 1);

    for (int facet = 0; facet < FACETS; facet++) {
        vec3s ends[2];
        for (int end = 0; end < 2; end++)
            ends[end] = glms_vec3_lerp(builder->corners[side], builder->corners[side + 1],
                                       (float)(facet + end) / FACETS);
        for (int band = 0; band < n_bands; band++) {
            float top = ground - QP_HEIGHT_STEP * (float)band;
            add_facet(builder, ends, normal, band + 1 < n_bands ? top - QP_HEIGHT_STEP : bottom,
                      top);
        }
        if (overhangs(&builder->column))
            add_overhang(builder, ends, normal);
    }
}

/* A pale line along the top of a cliff shows the edge even where its face is turned away. */
static void add_rim(const QpCellBuilder *builder, int side)
{
    const QpColumn *column = &builder->column;
    vec3s middle = qp_vec3_at_height(builder->centre, column->ground + rim_lift);
    vec3s first = qp_vec3_at_height(builder->corners[side], middle.y);
    vec3s last = qp_vec3_at_height(builder->corners[side + 1], middle.y);
    QpRgb colour = qp_rgb_mix(qp_terrain_look_mean(column->look), 0xfff6d8, 0.42F);

    qp_mesh_add_polygon(builder->mesh->solids,
                        (vec3s[]){first, glms_vec3_lerp(first, middle, rim_share),
                                  glms_vec3_lerp(last, middle, rim_share), last},
                        4, (QpMaterial){colour, QP_SURFACE_SMOOTH});
}

void qp_cliffs_add(const QpCellBuilder *builder)
{
    for (int side = 0; side < builder->n_sides; side++) {
        const QpColumn *neighbour = &builder->neighbours[side];
        /* The board's edge begins at this height. */
        float bottom = neighbour->is_hole ? -QP_WATER_DEPTH : neighbour->ground;

        if (bottom < builder->column.ground)
            add_cliff(builder, side, bottom);
        if (!neighbour->is_hole && !builder->column.is_wall && !builder->column.is_water &&
            builder->column.ground - bottom > 0.9F * QP_HEIGHT_STEP)
            add_rim(builder, side);
    }
}
