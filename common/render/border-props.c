#include "render/border-props.h"

#include "model/shipped-models.h"
#include "render/model-choice.h"
#include "render/noise.h"

enum {
    N_TALL = 4,
    N_LOW = 2,
    LEAVES = 0x5fae58,
    STONE = 0x9a98a4,
    WAX = 0xf2e2c0,
    BRASS = 0xd8a848,
};

/* The props of a border repeat along each side. One whose size is 0 leaves a gap. */
typedef struct {
    QpShippedProp model;
    float size;
    QpRgb tint;
    bool is_natural; /* It differs in size and angle from cell to cell. */
} Prop;

static const struct {
    Prop tall[N_TALL];
    Prop low[N_LOW]; /* for where a tall one would hide the cells behind it */
} borders[QP_N_BORDERS] = {
    [QP_BORDER_HALL] =
        {{{QP_SHIPPED_PROP_PILLAR, 1.25F}, {0}, {QP_SHIPPED_PROP_BEACON, 0.95F, BRASS}, {0}},
         {{QP_SHIPPED_PROP_CANDLE, 0.55F, WAX}, {0}}},
    [QP_BORDER_GARDEN] = {{{QP_SHIPPED_PROP_OAK, 1.3F, LEAVES, true},
                           {QP_SHIPPED_PROP_PINES, 1.1F, LEAVES, true},
                           {QP_SHIPPED_PROP_OAK, 1.1F, LEAVES, true},
                           {QP_SHIPPED_PROP_BEACON, 0.85F, STONE}},
                          {{QP_SHIPPED_PROP_FERNS, 1.1F, LEAVES, true},
                           {QP_SHIPPED_PROP_OAK, 0.6F, LEAVES, true}}},
    [QP_BORDER_CAMP] = {{{QP_SHIPPED_PROP_TOWER, 0.95F},
                         {QP_SHIPPED_PROP_BARRELS, 0.9F, 0, true},
                         {QP_SHIPPED_PROP_BEACON, 0.85F, STONE},
                         {QP_SHIPPED_PROP_STAKES, 0.9F, 0, true}},
                        {{QP_SHIPPED_PROP_PEBBLES, 0.9F, STONE, true},
                         {QP_SHIPPED_PROP_STAKES, 0.7F, 0, true}}},
    [QP_BORDER_STORES] = {{{QP_SHIPPED_PROP_BARRELS, 1.1F, 0, true},
                           {0},
                           {QP_SHIPPED_PROP_BARRELS, 0.9F, 0, true},
                           {QP_SHIPPED_PROP_BEACON, 0.8F, STONE}},
                          {{QP_SHIPPED_PROP_BARRELS, 0.8F, 0, true}, {0}}},
    [QP_BORDER_SHORE] = {{{QP_SHIPPED_PROP_ROCK, 1, STONE, true},
                          {QP_SHIPPED_PROP_REEDS, 1.2F, 0, true},
                          {QP_SHIPPED_PROP_BEACON, 0.9F, STONE},
                          {0}},
                         {{QP_SHIPPED_PROP_REEDS, 1.1F, 0, true}, {0}}},
};

/* How far a prop is moved from the middle of its cell, away from each cell of the board. */
static const float clearance = 0.13F;

static const QpModel3d *model_of(QpShippedProp prop)
{
    static QpModel3d *models[QP_N_SHIPPED_PROPS];

    if (models[prop] == NULL)
        models[prop] = qp_model_named(qp_shipped_prop_names[prop]);
    return models[prop];
}

/* An empty cell, and what the board around it means for its prop. */
typedef struct {
    QpCell first_neighbour; /* the cell of the board that adds the prop */
    vec3s foot;
    bool is_in_front; /* of a cell of the board, as the camera first sees it */
} Site;

static Site survey(const QpCellBuilder *builder, QpCell cell)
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

/* In the sky a prop stands on a floating rock. Elsewhere it has a shadow. */
static void add_footing(const QpCellBuilder *builder, vec3s foot)
{
    enum {
        N_CORNERS = 6
    };
    vec3s top[N_CORNERS];
    vec3s tip[N_CORNERS];

    if (builder->scene->theme.surround != QP_SURROUND_SKY) {
        qp_decals_add_level(builder->mesh->shading, foot, 0.62F,
                            (QpDecalStyle){{0, 0.6F, 0}, 0x0c1020, 0.45F});
        return;
    }
    for (int i = 0; i < N_CORNERS; i++) {
        vec3s corner = qp_layout_corner(QP_GRID_HEX, i);
        top[i] = qp_vec3_along(foot, corner, 0.85F);
        tip[i] = qp_vec3_along(qp_vec3_at_height(foot, foot.y - 0.45F), corner, 0.2F);
    }
    qp_mesh_add_band(builder->mesh->solids, tip, top, N_CORNERS,
                     (QpMaterial){STONE, QP_PATTERN_ROCK});
    qp_mesh_add_cap(builder->mesh->solids, top, N_CORNERS, (QpMaterial){STONE, QP_PATTERN_ROCK});
}

static void add_prop(const QpCellBuilder *builder, QpCell cell, Site site)
{
    QpBorder border = (QpBorder)builder->scene->theme.border;
    guint position = (guint)(cell.x + cell.y + N_TALL);
    Prop prop = site.is_in_front ? borders[border].low[position % N_LOW]
                                 : borders[border].tall[position % N_TALL];
    float variation = prop.is_natural ? 1 : 0;
    if (prop.size == 0)
        return;

    add_footing(builder, site.foot);
    qp_scenery_mesh_add_prop(
        builder->mesh,
        qp_instance(model_of(prop.model), site.foot,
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

        Site site = survey(builder, cell);
        if (qp_cell_equal(site.first_neighbour, builder->cell))
            add_prop(builder, cell, site);
    }
}
