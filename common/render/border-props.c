#include "render/border-props.h"

#include "render/model-choice.h"
#include "render/noise.h"
#include "render/water-mesh.h"

enum {
    N_PROPS = 4,
    LEAVES = 0x5fae58,
    STONE = 0x9a98a4,
    EARTH = 0x8a7a68,
    TURF = 0x7f9a66,
    BRASS = 0xd8a848,
};

/* The props of a border repeat along each side. One whose size is 0 leaves a gap. */
typedef struct {
    QpShippedProp model;
    float size;
    QpRgb tint;
    bool is_natural; /* It differs in size and angle from cell to cell. */
} Prop;

static const Prop borders[QP_N_BORDERS][N_PROPS] = {
    [QP_BORDER_HALL] = {{QP_SHIPPED_PROP_PILLAR, 1.1F},
                        {0},
                        {QP_SHIPPED_PROP_BEACON, 0.95F, BRASS},
                        {0}},
    [QP_BORDER_GARDEN] = {{QP_SHIPPED_PROP_OAK, 1.3F, LEAVES, true},
                          {QP_SHIPPED_PROP_PINES, 1.1F, LEAVES, true},
                          {QP_SHIPPED_PROP_OAK, 1.1F, LEAVES, true},
                          {QP_SHIPPED_PROP_BEACON, 0.85F, STONE}},
    [QP_BORDER_CAMP] = {{QP_SHIPPED_PROP_TOWER, 0.95F},
                        {QP_SHIPPED_PROP_BARRELS, 0.9F, 0, true},
                        {QP_SHIPPED_PROP_BEACON, 0.85F, STONE},
                        {QP_SHIPPED_PROP_STAKES, 0.9F, 0, true}},
    [QP_BORDER_STORES] = {{QP_SHIPPED_PROP_BARRELS, 1.15F, 0, true},
                          {0},
                          {QP_SHIPPED_PROP_BARRELS, 1, 0, true},
                          {QP_SHIPPED_PROP_BEACON, 0.8F, STONE}},
    [QP_BORDER_SHORE] = {{QP_SHIPPED_PROP_ROCK, 0.9F, STONE, true},
                         {0},
                         {QP_SHIPPED_PROP_BEACON, 0.8F, STONE},
                         {QP_SHIPPED_PROP_PINES, 0.8F, LEAVES, true}},
};

/* How far a prop is moved from the middle of its cell, away from each cell of the board. */
static const float clearance = 0.13F;

/* An empty cell, and what the board around it means for its prop. */
typedef struct {
    QpCell first_neighbour; /* the cell of the board that adds the prop */
    vec3s foot;
    bool is_in_front; /* of a cell of the board, which a prop there would hide */
} Site;

static Site site_at(const QpCellBuilder *builder, QpCell cell)
{
    Site site = {QP_NO_CELL,
                 qp_vec3_at_height(qp_layout_centre(builder->kind, cell), QP_SURROUND_LEVEL)};

    for (int side = 0; side < builder->n_sides; side++) {
        QpCell neighbour = qp_grid_step(builder->kind, cell, side);
        vec3s direction = qp_layout_direction_vector(builder->kind, side);
        if (qp_board_get(qp_level_board(builder->scene->level), neighbour) == QP_NO_TERRAIN)
            continue;

        if (!qp_cell_is_set(site.first_neighbour))
            site.first_neighbour = neighbour;
        site.foot = qp_vec3_along(site.foot, direction, -clearance);
        site.is_in_front |= direction.z < -0.1F;
    }
    return site;
}

/* Adds what a prop stands on: its shadow on a table, and a rock elsewhere. Returns its foot. */
static vec3s add_footing(const QpCellBuilder *builder, vec3s place)
{
    enum {
        N_CORNERS = 7
    };
    QpSurround surround = (QpSurround)builder->scene->theme.surround;
    bool is_sea = surround == QP_SURROUND_SEA;
    vec3s foot = qp_vec3_at_height(place, place.y + 0.16F);
    vec3s outward[N_CORNERS + 1];
    vec3s top[N_CORNERS + 1];
    vec3s bottom[N_CORNERS + 1];

    if (surround == QP_SURROUND_TABLE) {
        qp_decals_add_level(builder->mesh->shading, place, 0.55F,
                            (QpDecalStyle){{0, 0.6F, 0}, 0x0c1020, 0.4F});
        return place;
    }
    for (int i = 0; i <= N_CORNERS; i++) {
        float angle = 2 * GLM_PIf * ((float)i / N_CORNERS + qp_noise_at(place, 15));
        outward[i] = qp_vec3(cosf(angle), 0, sinf(angle));
        top[i] = qp_vec3_along(foot, outward[i], 0.5F);
        bottom[i] =
            is_sea ? qp_vec3_along(place, outward[i], 0.58F)
                   : qp_vec3_along(qp_vec3_at_height(place, place.y - 0.7F), outward[i], 0.28F);
    }
    qp_mesh_add_band(builder->mesh->solids, bottom, top, N_CORNERS,
                     (QpMaterial){EARTH, QP_PATTERN_ROCK});
    qp_mesh_add_cap(builder->mesh->solids, top, N_CORNERS, (QpMaterial){TURF, QP_PATTERN_ROCK});
    for (int i = 0; is_sea && i < N_CORNERS; i++)
        qp_water_add_foam(builder->mesh->waves, builder->lighting, &bottom[i], &outward[i]);
    return foot;
}

static void add_prop(const QpCellBuilder *builder, QpCell cell, Site site)
{
    Prop prop = borders[builder->scene->theme.border][(guint)(cell.x + cell.y + N_PROPS) % N_PROPS];
    float variation = prop.is_natural ? 1 : 0;
    if (prop.size == 0)
        return;

    qp_scenery_mesh_add_prop(
        builder->mesh,
        qp_instance(qp_prop_model(prop.model), add_footing(builder, site.foot),
                    GLM_PI_2f + variation * 2 * GLM_PIf * qp_noise(cell.x, cell.y, 1),
                    prop.size * (1 - variation * 0.2F * qp_noise(cell.x, cell.y, 2)), prop.tint));
}

void qp_border_props_add(const QpCellBuilder *builder)
{
    const QpScene *scene = builder->scene;

    for (int side = 0; scene->theme.border != QP_BORDER_NONE && side < builder->n_sides; side++) {
        QpCell cell = qp_grid_step(builder->kind, builder->cell, side);
        bool is_paintable =
            scene->shows_editing_aids && qp_grid_contains(qp_level_grid(scene->level), cell);
        if (!builder->neighbours[side].is_hole || is_paintable)
            continue;

        Site site = site_at(builder, cell);
        if (!site.is_in_front && qp_cell_equal(site.first_neighbour, builder->cell))
            add_prop(builder, cell, site);
    }
}
