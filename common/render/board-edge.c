#include "render/board-edge.h"

#include "render/cliffs.h"
#include "render/noise.h"
#include "render/water-mesh.h"

enum {
    COAST_SEGMENTS = 3, /* along each side */
};

static const QpRgb wood_colour = 0x6e452b;

/* The rim's cross-section, from the cells outward and down. */
static const struct {
    float outward, height;
    float gilding; /* how much of the theme's accent the face before this point has */
} rim_profile[] = {
    {-0.02F, -QP_WATER_DEPTH, 0},  {-0.01F, 0.04F, 0}, {0.035F, 0.05F, 0.9F},
    {0.13F, 0.05F, 0.05F},         {0.17F, 0, 0.3F},   {0.17F, -0.3F, 0},
    {0.12F, QP_SURROUND_LEVEL, 0},
};

/* One end of a side: its corner, and the mitre that it shares with the next side of the edge. */
typedef struct {
    vec3s corner, mitre;
    bool is_convex;
} End;

static bool has_cell(const QpBoard *board, QpCell cell)
{
    return qp_board_get(board, cell) != QP_NO_TERRAIN;
}

/* Returns the direction that the edge faces beyond one end of a side. `turn` is 1 or -1. */
static int next_facing(const QpCellBuilder *builder, int side, int turn)
{
    const QpBoard *board = qp_level_board(builder->scene->level);
    int count = builder->n_sides;
    int onward = (side + turn + count) % count;
    QpCell beside = qp_grid_step(builder->kind, builder->cell, onward);

    if (!has_cell(board, beside))
        return onward;
    if (builder->kind == QP_GRID_SQUARE &&
        !has_cell(board, qp_grid_step(builder->kind, beside, side)))
        return side;
    return (side - turn + count) % count;
}

static End find_end(const QpCellBuilder *builder, int side, int turn)
{
    int onward = next_facing(builder, side, turn);
    vec3s facing = qp_layout_direction_vector(builder->kind, side);
    vec3s next = qp_layout_direction_vector(builder->kind, onward);

    return (End){builder->corners[side + (turn > 0)],
                 glms_vec3_divs(glms_vec3_add(facing, next), 1 + glms_vec3_dot(facing, next)),
                 onward == (side + turn + builder->n_sides) % builder->n_sides};
}

static vec3s point_at(End end, float outward, float height)
{
    return qp_vec3_along(qp_vec3_at_height(end.corner, height), end.mitre, outward);
}

static void add_rim(const QpCellBuilder *builder, End start, End end)
{
    const QpThemeStyle *theme = &builder->scene->theme;
    QpRgb body = theme->surround == QP_SURROUND_SKY
                     ? qp_rgb_mix(wood_colour, (QpRgb)theme->accent, 0.72F)
                     : wood_colour;

    for (gsize i = 1; i < G_N_ELEMENTS(rim_profile); i++) {
        vec3s strip[] = {
            point_at(start, rim_profile[i].outward, rim_profile[i].height),
            point_at(start, rim_profile[i - 1].outward, rim_profile[i - 1].height),
            point_at(end, rim_profile[i - 1].outward, rim_profile[i - 1].height),
            point_at(end, rim_profile[i].outward, rim_profile[i].height),
        };
        qp_mesh_add_polygon(
            builder->mesh->solids, strip, 4,
            (QpMaterial){qp_rgb_mix(body, (QpRgb)theme->accent, rim_profile[i].gilding),
                         QP_SURFACE_SMOOTH});
    }
}

/* Returns a point where the coast meets the sea. The foot of a cliff juts out unevenly. */
static vec3s waterline_at(End end)
{
    return point_at(end, 0.04F + 0.17F * qp_noise_at(end.corner, 13), QP_SURROUND_LEVEL);
}

static End between(End start, End end, vec3s facing, int step)
{
    if (step == 0 || step == COAST_SEGMENTS)
        return step == 0 ? start : end;
    return (End){glms_vec3_lerp(start.corner, end.corner, (float)step / COAST_SEGMENTS), facing};
}

static void add_coast(const QpCellBuilder *builder, End start, End end, vec3s facing)
{
    QpMaterial material = qp_cliff_material(&builder->column);

    material.colour = qp_rgb_scale(material.colour, builder->column.is_water ? 1 : 0.8F);
    for (int step = 0; step < COAST_SEGMENTS; step++) {
        End from = between(start, end, facing, step);
        End to = between(start, end, facing, step + 1);
        vec3s top[] = {point_at(from, 0, -QP_WATER_DEPTH), point_at(to, 0, -QP_WATER_DEPTH)};
        vec3s shore[] = {waterline_at(from), waterline_at(to)};

        qp_mesh_add_polygon(builder->mesh->solids, (vec3s[]){shore[0], top[0], top[1]}, 3,
                            material);
        qp_mesh_add_polygon(builder->mesh->solids, (vec3s[]){shore[0], top[1], shore[1]}, 3,
                            material);
        if (builder->scene->theme.surround == QP_SURROUND_SEA)
            qp_water_add_foam(builder->mesh->waves, builder->lighting, shore,
                              (vec3s[]){from.mitre, to.mitre});
    }
}

/* Water at the board's edge runs down to the sea, and takes on its colour. */
static void add_outflow(const QpCellBuilder *builder, End start, End end)
{
    const QpThemeStyle *theme = &builder->scene->theme;
    QpMaterial pool = {builder->column.look.colour, QP_PATTERN_WATER};
    QpMaterial sea = {
        qp_rgb_mix(pool.colour, qp_rgb_mix((QpRgb)theme->sky, (QpRgb)theme->horizon, 0.6F), 0.45F),
        QP_PATTERN_WATER};
    vec3s up = qp_vec3(0, 1, 0);
    vec3s feet[] = {point_at(start, 0.3F, QP_SURROUND_LEVEL),
                    point_at(end, 0.3F, QP_SURROUND_LEVEL)};

    qp_mesh_add_quad(
        builder->mesh->solids,
        (QpVertex[]){qp_patterned_vertex(feet[0], up, sea),
                     qp_patterned_vertex(point_at(start, 0, -QP_WATER_DEPTH), up, pool),
                     qp_patterned_vertex(point_at(end, 0, -QP_WATER_DEPTH), up, pool),
                     qp_patterned_vertex(feet[1], up, sea)});
    qp_decals_add_strip(
        builder->mesh->shading, feet,
        (vec3s[]){point_at(start, 0.75F, QP_SURROUND_LEVEL),
                  point_at(end, 0.75F, QP_SURROUND_LEVEL)},
        (QpDecalStyle){QP_DECAL_GLOW, qp_lighting_apply(builder->lighting, sea.colour), 1});
}

static void add_halo_strip(const QpCellBuilder *builder, End start, End end)
{
    const QpThemeStyle *theme = &builder->scene->theme;
    bool is_sea = theme->surround == QP_SURROUND_SEA;
    /* Wider strips would overlap in the notches between hexes. */
    float width = builder->kind == QP_GRID_HEX ? 0.5F : (is_sea ? 1 : 0.75F);
    QpDecalStyle style = {QP_DECAL_GLOW, qp_rgb_scale((QpRgb)theme->panel, 0.3F), 0.6F};

    if (is_sea)
        style.colour = qp_lighting_apply(builder->lighting, qp_water_shallows_colour(0x4fc0c8));
    qp_decals_add_strip(
        builder->mesh->shading,
        (vec3s[]){point_at(start, 0, QP_SURROUND_LEVEL), point_at(end, 0, QP_SURROUND_LEVEL)},
        (vec3s[]){point_at(start, width, QP_SURROUND_LEVEL),
                  point_at(end, width, QP_SURROUND_LEVEL)},
        style);
}

/*
 * Adds the shallows around a coast, or the shadow around a rim. At a convex corner it is rounded,
 * since a mitre would make a spike.
 */
static void add_halo(const QpCellBuilder *builder, End start, End end, vec3s facing)
{
    if (start.is_convex) {
        End halfway = {start.corner, glms_vec3_normalize(start.mitre)};
        start.mitre = facing;
        add_halo_strip(builder, halfway, start);
    }
    if (end.is_convex) {
        End halfway = {end.corner, glms_vec3_normalize(end.mitre)};
        end.mitre = facing;
        add_halo_strip(builder, end, halfway);
    }
    add_halo_strip(builder, start, end);
}

/* In the sky, a board of plain tiles has a rim, and any other ground is a mountain top. */
static bool ends_in_cliff(const QpCellBuilder *builder)
{
    QpSurround surround = builder->scene->theme.surround;

    return surround == QP_SURROUND_SEA ||
           (surround == QP_SURROUND_SKY && builder->column.look.pattern != QP_PATTERN_PLAIN);
}

void qp_board_edge_add(const QpCellBuilder *builder)
{
    for (int side = 0; side < builder->n_sides; side++) {
        if (!builder->neighbours[side].is_hole)
            continue;

        vec3s facing = qp_layout_direction_vector(builder->kind, side);
        End start = find_end(builder, side, -1);
        End end = find_end(builder, side, 1);
        if (builder->column.is_water && builder->scene->theme.surround == QP_SURROUND_SEA)
            add_outflow(builder, start, end);
        else if (ends_in_cliff(builder))
            add_coast(builder, start, end, facing);
        else
            add_rim(builder, start, end);
        add_halo(builder, start, end, facing);
    }
}
