#include "render/ground-mesh.h"

#include "render/noise.h"
#include "render/water-mesh.h"

#include <stdlib.h>

enum {
    FRINGE_SEGMENTS = 4,
};

/* How far a fringe lies above the ground that it covers. */
static const float fringe_lift = 0.004F;
static const float wall_bevel = 0.05F;
static const float wall_top_scale = 0.9F;
static const float tile_top_scale = 0.88F;

/* A terrain spreads a fringe over a neighbour of a lower rank. One of rank 0 spreads over none. */
static const int fringe_ranks[QP_N_PATTERNS] = {
    [QP_PATTERN_SAND] = 1,  [QP_PATTERN_ROCK] = 2,  [QP_PATTERN_DIRT] = 3,
    [QP_PATTERN_GRASS] = 4, [QP_PATTERN_TREES] = 5, [QP_PATTERN_SNOW] = 6,
};

/* Plain ground is laid in tiles, with a groove between them. */
static bool is_tile(const QpColumn *column)
{
    return column->look.pattern == QP_PATTERN_PLAIN && column->look.art == 0 && !column->is_wall &&
           !column->is_water;
}

static bool spreads_over(const QpColumn *from, const QpColumn *onto)
{
    if (from->is_hole || from->is_wall || from->look.art != 0 || onto->look.art != 0 ||
        from->ground != onto->ground)
        return false;

    int rank = fringe_ranks[from->look.pattern];
    int other = fringe_ranks[onto->look.pattern];
    return rank > other || (rank > 0 && rank == other && from->look.colour < onto->look.colour);
}

/* Returns the column that touches a corner of a square cell only there, or a hole among hexes. */
static QpColumn diagonal_at(const QpCellBuilder *builder, int corner)
{
    if (builder->kind != QP_GRID_SQUARE)
        return (QpColumn){.is_hole = true};

    QpCell beside = qp_grid_step(builder->kind, builder->cell, corner);
    return qp_relief_column(builder->scene, qp_grid_step(builder->kind, beside, (corner + 3) % 4));
}

/* Returns whether anything around a corner is higher than the cell. */
static bool is_sheltered(const QpCellBuilder *builder, int corner)
{
    QpColumn around[] = {builder->neighbours[corner],
                         builder->neighbours[(corner + builder->n_sides - 1) % builder->n_sides],
                         diagonal_at(builder, corner)};

    for (gsize i = 0; i < G_N_ELEMENTS(around); i++) {
        if (!around[i].is_hole && around[i].top > builder->column.ground + 0.01F)
            return true;
    }
    return false;
}

/* Higher ground is a little lighter, so that heights can be told apart from above. */
static QpMaterial ground_material(const QpColumn *column)
{
    return (QpMaterial){qp_rgb_scale(column->look.colour, 1 + 0.15F * MAX(column->ground, 0)),
                        (int)column->look.pattern};
}

/* `offset` is from the cell's centre. */
static QpVertex art_vertex(const QpCellBuilder *builder, vec3s position, vec3s offset)
{
    const QpTerrainLook *look = &builder->column.look;
    float span = (builder->kind == QP_GRID_HEX ? 1.1547F : 1) * 1.04F;
    div_t place = div(look->tile, look->per_side);
    div_t row = div(place.quot, look->per_side);
    vec3s texel = qp_vec3(((float)place.rem + 0.5F + offset.x / span) / (float)look->per_side,
                          ((float)row.rem + 0.5F + offset.z / span) / (float)look->per_side,
                          (float)(QP_N_SURFACES + row.quot));

    return qp_vertex(position, texel, 0x808080, 1);
}

static QpVertex top_vertex(const QpCellBuilder *builder, vec3s point, QpRgb colour)
{
    const QpColumn *column = &builder->column;
    vec3s offset = glms_vec3_sub(point, builder->centre);
    float scale = is_tile(column) ? tile_top_scale : 1;
    vec3s position = qp_vec3_along(qp_vec3_at_height(builder->centre, column->top), offset,
                                   column->is_wall ? wall_top_scale : scale);

    return column->look.art != 0
               ? art_vertex(builder, position, offset)
               : qp_patterned_vertex(position, qp_vec3(0, 1, 0),
                                     (QpMaterial){colour, (int)column->look.pattern});
}

static QpRgb corner_colour(const QpCellBuilder *builder, int corner, QpRgb colour)
{
    if (builder->column.is_wall || is_tile(&builder->column) || !is_sheltered(builder, corner))
        return colour;
    return builder->column.is_water ? qp_water_shallows_colour(colour) : qp_rgb_scale(colour, 0.8F);
}

static float line_darkness(const QpColumn *column)
{
    if (column->is_wall || is_tile(column))
        return 0;
    if (column->is_water)
        return 0.05F;

    /* The lines between cells must stand out from those in the pattern. */
    bool has_lines =
        column->look.pattern == QP_PATTERN_PLANKS || column->look.pattern == QP_PATTERN_SAND;
    return has_lines ? 0.42F : 0.17F;
}

static void add_top(const QpCellBuilder *builder)
{
    const QpColumn *column = &builder->column;
    float tone =
        column->is_water ? 0 : 0.07F * (qp_noise(builder->cell.x, builder->cell.y, 0) - 0.5F);
    QpRgb colour =
        qp_rgb_scale(ground_material(column).colour, (column->is_wall ? 1.16F : 1) + tone);
    QpVertex middle = top_vertex(builder, builder->centre, colour);
    QpVertex corners[QP_MAX_DIRECTIONS];

    middle.line_darkness = line_darkness(column);
    for (int i = 0; i < builder->n_sides; i++) {
        corners[i] = top_vertex(builder, builder->corners[i], corner_colour(builder, i, colour));
        corners[i].inset = 0;
        corners[i].line_darkness = middle.line_darkness;
    }
    for (int i = 0; i < builder->n_sides; i++)
        g_array_append_vals(builder->mesh->solids,
                            ((QpVertex[]){middle, corners[(i + 1) % builder->n_sides], corners[i]}),
                            3);
}

/* The weaker channels are darkened most, so that the groove is richer than its tile and not grey.
 */
static QpRgb groove_colour(QpRgb colour)
{
    int strongest = MAX(MAX(qp_rgb_channel(colour, 0), qp_rgb_channel(colour, 1)),
                        MAX(qp_rgb_channel(colour, 2), 1));
    QpRgb groove = 0;

    for (int channel = 0; channel < 3; channel++) {
        float share = (float)qp_rgb_channel(colour, channel) / (float)strongest;
        groove = groove << 8 | (QpRgb)(0.74F * (float)strongest * share * share * share);
    }
    return groove;
}

/* A tile's edge is level, but is lit as if it sloped down into a groove. */
static void add_tile_edges(const QpCellBuilder *builder)
{
    const QpColumn *column = &builder->column;
    QpRgb colour = ground_material(column).colour;

    for (int side = 0; side < builder->n_sides; side++) {
        vec3s normal = glms_vec3_normalize(
            qp_vec3_along(qp_vec3(0, 1, 0), qp_layout_direction_vector(builder->kind, side), 0.6F));
        QpVertex outer[2];
        QpVertex inner[2];
        for (int end = 0; end < 2; end++) {
            vec3s corner = qp_vec3_at_height(builder->corners[side + end], column->top);
            vec3s middle = qp_vec3_at_height(builder->centre, column->top);
            outer[end] = qp_patterned_vertex(
                corner, normal, (QpMaterial){groove_colour(colour), QP_SURFACE_SMOOTH});
            inner[end] =
                qp_patterned_vertex(glms_vec3_lerp(middle, corner, tile_top_scale), normal,
                                    (QpMaterial){qp_rgb_scale(colour, 1.06F), QP_SURFACE_SMOOTH});
        }
        qp_mesh_add_quad(builder->mesh->solids,
                         (QpVertex[]){outer[0], inner[0], inner[1], outer[1]});
    }
}

/* Adds the bevel of a wall, and those of its sides that another wall does not hide. */
static void add_wall_sides(const QpCellBuilder *builder)
{
    const QpColumn *column = &builder->column;
    QpMaterial material = {column->look.colour, (int)column->look.pattern};
    QpMaterial foot = {qp_rgb_scale(material.colour, 0.72F), material.surface};
    QpMaterial bevel = {qp_rgb_scale(material.colour, 1.25F), QP_SURFACE_SMOOTH};

    for (int side = 0; side < builder->n_sides; side++) {
        vec3s normal = qp_layout_direction_vector(builder->kind, side);
        vec3s bottom[2];
        vec3s shoulder[2];
        vec3s top[2];
        for (int end = 0; end < 2; end++) {
            vec3s corner = builder->corners[side + end];
            bottom[end] = qp_vec3_at_height(corner, column->ground);
            shoulder[end] = qp_vec3_at_height(corner, column->top - wall_bevel);
            top[end] = qp_vec3_at_height(glms_vec3_lerp(builder->centre, corner, wall_top_scale),
                                         column->top);
        }
        qp_mesh_add_polygon(builder->mesh->solids,
                            (vec3s[]){shoulder[0], top[0], top[1], shoulder[1]}, 4, bevel);
        if (builder->neighbours[side].top < column->top)
            qp_mesh_add_quad(builder->mesh->solids,
                             (QpVertex[]){qp_patterned_vertex(bottom[0], normal, foot),
                                          qp_patterned_vertex(shoulder[0], normal, material),
                                          qp_patterned_vertex(shoulder[1], normal, material),
                                          qp_patterned_vertex(bottom[1], normal, foot)});
    }
}

/* Returns how far the fringe reaches at a point of the line between two cells. */
static float fringe_width(vec3s point)
{
    return 0.03F + 0.13F * qp_noise_at(point, 4);
}

/* Returns the unit vector from one of the cell's corners toward another. */
static vec3s between_corners(const QpCellBuilder *builder, int from, int to)
{
    int count = builder->n_sides;
    return glms_vec3_normalize(
        glms_vec3_sub(builder->corners[(to + count) % count], builder->corners[from % count]));
}

static float fringe_height(const QpCellBuilder *builder, const QpColumn *from)
{
    return builder->column.ground + fringe_lift * (1 + (float)fringe_ranks[from->look.pattern] / 4);
}

/* A fringe's ends follow the cell's next sides, where they meet the fringes of the next cells. */
static void add_fringe(const QpCellBuilder *builder, int side)
{
    const QpColumn *neighbour = &builder->neighbours[side];
    vec3s first_inward = between_corners(builder, side, side - 1);
    vec3s last_inward = between_corners(builder, side + 1, side + 2);
    vec3s outer[FRINGE_SEGMENTS + 1];
    vec3s inner[FRINGE_SEGMENTS + 1];

    for (int i = 0; i <= FRINGE_SEGMENTS; i++) {
        float share = (float)i / FRINGE_SEGMENTS;
        outer[i] = glms_vec3_lerp(builder->corners[side], builder->corners[side + 1], share);
        outer[i].y = fringe_height(builder, neighbour);
        inner[i] = qp_vec3_along(outer[i], glms_vec3_lerp(first_inward, last_inward, share),
                                 fringe_width(outer[i]));
    }
    for (int i = 0; i < FRINGE_SEGMENTS; i++)
        qp_mesh_add_polygon(builder->mesh->solids,
                            (vec3s[]){outer[i], inner[i], inner[i + 1], outer[i + 1]}, 4,
                            ground_material(neighbour));
}

/* Fills the gap that two fringes leave around the corner of a square cell. */
static void add_corner_fringe(const QpCellBuilder *builder, int corner)
{
    QpColumn diagonal = diagonal_at(builder, corner);
    if (!spreads_over(&diagonal, &builder->column))
        return;

    vec3s point = qp_vec3_at_height(builder->corners[corner], fringe_height(builder, &diagonal));
    float width = fringe_width(point);
    vec3s triangle[] = {point,
                        qp_vec3_along(point, between_corners(builder, corner, corner - 1), width),
                        qp_vec3_along(point, between_corners(builder, corner, corner + 1), width)};
    qp_mesh_add_polygon(builder->mesh->solids, triangle, 3, ground_material(&diagonal));
}

void qp_ground_mesh_add(const QpCellBuilder *builder)
{
    add_top(builder);
    if (is_tile(&builder->column))
        add_tile_edges(builder);
    if (builder->column.is_wall) {
        add_wall_sides(builder);
    } else if (builder->column.is_water) {
        qp_water_mesh_add(builder);
    } else {
        for (int side = 0; side < builder->n_sides; side++) {
            if (spreads_over(&builder->neighbours[side], &builder->column))
                add_fringe(builder, side);
            else
                add_corner_fringe(builder, side);
        }
    }
}
