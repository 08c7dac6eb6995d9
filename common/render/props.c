/* The models that stand on impassable terrain: walls, boulders and trees. */
#include "render/ring.h"

#include "rules/random.h"

#include <stdlib.h>

static float random_between(QpRandom *random, float low, float high)
{
    return glm_lerp(low, high, (float)(qp_random_next(random) >> 48) / 65536);
}

static void add_wall(QpModelSink sink, QpGridKind kind, vec3s centre, QpMaterial material)
{
    static const QpSlice slices[] = {{0, 0.98F}, {0.5F, 0.98F}, {0.55F, 0.89F}};
    QpRing outline = qp_ring_of_cell(kind);

    qp_ring_stack(sink.solids, outline, centre, slices, G_N_ELEMENTS(slices), material);
    qp_ring_cast_shadow(sink, outline, centre, 1);
}

/*
 * Adds a faceted stone, by turning each ring against the one below it and moving its points at
 * random.
 */
static void add_stone(QpModelSink sink, vec3s centre, float radius, float height, QpRandom *random,
                      QpMaterial material)
{
    static const QpSlice slices[] = {{0, 0.94F}, {0.42F, 1}, {0.85F, 0.62F}, {1, 0}};
    const int sides = 6;
    float rotation = random_between(random, 0, GLM_PIf);
    QpRing lower = {0};

    qp_ring_cast_shadow(sink, qp_ring_polygon(sides, radius, rotation), centre, 1.05F);
    for (int level = 0; level < (int)G_N_ELEMENTS(slices); level++) {
        QpRing upper =
            qp_ring_polygon(sides, radius, rotation + GLM_PIf * (float)level / (float)sides);
        for (int i = 0; i < sides; i++) {
            upper.points[i].y = level > 0 ? random_between(random, -0.12F, 0.12F) * height : 0;
            upper.points[i] =
                glms_vec3_scale(upper.points[i], random_between(random, 0.86F, 1.06F));
        }
        upper = qp_ring_place(upper, centre,
                              (QpSlice){slices[level].height * height, slices[level].scale});

        for (int i = 0; level > 0 && i < sides; i++) {
            int next = (i + 1) % sides;
            vec3s standing[] = {lower.points[i], upper.points[i], lower.points[next]};
            vec3s hanging[] = {lower.points[next], upper.points[i], upper.points[next]};
            qp_mesh_add_polygon(sink.solids, standing, NULL, 3, material);
            if (slices[level].scale > 0)
                qp_mesh_add_polygon(sink.solids, hanging, NULL, 3, material);
        }
        lower = upper;
    }
}

static void add_boulders(QpModelSink sink, vec3s centre, QpRandom *random, QpRgb colour)
{
    QpMaterial material = {qp_rgb_scale(colour, 1.22F), QP_PATTERN_ROCK};
    vec3s aside = qp_ring_polygon(1, 1, random_between(random, 0, GLM_PIf)).points[0];
    float height = random_between(random, 0.48F, 0.66F);

    add_stone(sink, qp_vec3_along(centre, aside, -0.05F), 0.4F, height, random, material);
    add_stone(sink, qp_vec3_along(centre, aside, 0.31F), 0.17F, 0.22F, random, material);
}

static void add_tree(QpModelSink sink, vec3s centre, QpRandom *random, QpRgb colour)
{
    static const QpSlice trunk[] = {{0, 0.2F}, {0.2F, 0.16F}};
    float size = random_between(random, 0.86F, 1.04F);
    float rotation = random_between(random, 0, GLM_PIf);

    qp_ring_cast_shadow(sink, qp_ring_polygon(7, 0.42F * size, rotation), centre, 1);
    qp_ring_stack(sink.solids, qp_ring_polygon(5, 0.42F, 0), centre, trunk, G_N_ELEMENTS(trunk),
                  (QpMaterial){0x8a603c, QP_SURFACE_SMOOTH});
    for (int i = 0; i < 3; i++) {
        float tier = (float)i;
        QpSlice cone[] = {{(0.15F + 0.22F * tier) * size, 1 - 0.25F * tier},
                          {(0.62F + 0.19F * tier) * size, 0}};
        qp_ring_stack(sink.solids, qp_ring_polygon(7, 0.43F * size, rotation + tier), centre, cone,
                      G_N_ELEMENTS(cone),
                      (QpMaterial){qp_rgb_scale(colour, 0.82F + 0.17F * tier), QP_SURFACE_SMOOTH});
    }
}

/* Adds a terrain's art just above the top of a wall, at the same scale as on the ground. */
static void add_art_cap(GArray *mesh, QpGridKind kind, vec3s centre, QpTerrainLook look)
{
    QpRing outline = qp_ring_of_cell(kind);
    QpRing cap = qp_ring_place(outline, centre, (QpSlice){0.555F, 0.89F});
    float span = (kind == QP_GRID_HEX ? 1.1547F : 1) * 1.04F;
    div_t place = div(look.tile, look.per_side);
    vec3s points[QP_MAX_DIRECTIONS];
    vec2s texels[QP_MAX_DIRECTIONS];

    for (int i = 0; i < cap.count; i++) {
        vec3s corner = outline.points[cap.count - 1 - i];
        points[i] = cap.points[cap.count - 1 - i];
        texels[i] =
            glms_vec2_divs((vec2s){{(float)place.rem + 0.5F + corner.x / span,
                                    (float)(place.quot % look.per_side) + 0.5F + corner.z / span}},
                           (float)look.per_side);
    }
    qp_mesh_add_polygon(mesh, points, texels, cap.count,
                        (QpMaterial){0x808080, QP_N_SURFACES + place.quot / look.per_side});
}

void qp_model_add_prop(QpModelSink sink, QpGridKind kind, QpCell cell, QpTerrainLook look)
{
    vec3s centre = qp_layout_centre(kind, cell);
    QpRandom random = {(guint64)(guint32)cell.y << 32 | (guint32)cell.x};

    if (look.prop == QP_PROP_WALL && look.art != 0)
        add_art_cap(sink.solids, kind, centre, look);
    if (look.prop == QP_PROP_WALL)
        add_wall(sink, kind, centre, (QpMaterial){look.colour, (int)look.pattern});
    else if (look.prop == QP_PROP_BOULDER)
        add_boulders(sink, centre, &random, look.colour);
    else if (look.prop == QP_PROP_TREE)
        add_tree(sink, centre, &random, look.colour);
}
