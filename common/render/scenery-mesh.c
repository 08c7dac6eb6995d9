#include "render/scenery-mesh.h"

#include "render/board-edge.h"
#include "render/border-props.h"
#include "render/cliffs.h"
#include "render/ground-mesh.h"
#include "render/model-choice.h"
#include "render/noise.h"

static const int least_lamps_for_lanterns = 60;
static const int lantern_spacing = 4;

QpInstance qp_scenery_prop(const QpScene *scene, QpCell cell)
{
    QpColumn column = qp_relief_column(scene, cell);
    if (column.model == NULL)
        return (QpInstance){0};

    /* Trees and rocks differ from cell to cell. Buildings all face south. */
    bool is_natural = column.look.pattern == QP_PATTERN_TREES ||
                      column.look.pattern == QP_PATTERN_ROCK ||
                      column.look.pattern == QP_PATTERN_GRASS;
    float variation = is_natural ? 1 : 0;
    QpRgb tint = qp_rgb_scale(column.look.colour,
                              1 + variation * 0.2F * (qp_noise(cell.x, cell.y, 3) - 0.5F));

    QpInstance prop =
        qp_instance(column.model, qp_relief_point(scene, cell),
                    GLM_PI_2f + variation * 2 * GLM_PIf * qp_noise(cell.x, cell.y, 1),
                    1 + variation * 0.2F * (qp_noise(cell.x, cell.y, 2) - 0.6F), tint);

    prop.clip = qp_model_3d_clip(column.model, QP_MOTION_IDLE);
    return prop;
}

void qp_scenery_mesh_add_prop(QpSceneryMesh *self, QpInstance prop)
{
    g_array_append_val(self->props, prop);
    if (prop.model->lamp_colour != 0) {
        QpLamp lamp = {qp_instance_glow_centre(&prop), prop.model->lamp_colour};
        g_array_append_val(self->lamps, lamp);
    }
}

static bool is_floor(const QpColumn *column)
{
    return !column->is_hole && !column->is_wall;
}

/*
 * Every few cells, a wall beside the floor carries a lantern. One that has floor to its north does
 * not, since the lantern would hide some of that.
 */
static bool carries_lantern(const QpCellBuilder *builder)
{
    bool is_beside_floor = false;
    if (!builder->column.is_wall || builder->scene->theme.lamps < least_lamps_for_lanterns ||
        (builder->cell.x + 2 * builder->cell.y) % lantern_spacing != 2)
        return false;

    for (int side = 0; side < builder->n_sides; side++) {
        if (!is_floor(&builder->neighbours[side]))
            continue;
        if (qp_layout_direction_vector(builder->kind, side).z < -0.1F)
            return false;
        is_beside_floor = true;
    }
    return is_beside_floor;
}

static void add_lantern(const QpCellBuilder *builder)
{
    const QpModel3d *lantern = qp_prop_model(QP_SHIPPED_PROP_BEACON);

    qp_scenery_mesh_add_prop(
        builder->mesh, qp_instance(lantern, qp_vec3_at_height(builder->centre, builder->column.top),
                                   GLM_PI_2f, 0.55F, builder->column.look.colour));
}

/* Outlines a hole, to show that it can be painted. */
static void add_hole_outline(const QpCellBuilder *builder)
{
    const QpDecalStyle style = {QP_DECAL_SQUARE, 0xffffff, 0.22F};

    for (int side = 0; side < builder->n_sides; side++) {
        vec3s outer[2];
        vec3s inner[2];
        for (int end = 0; end < 2; end++) {
            outer[end] = glms_vec3_lerp(builder->corners[side + end], builder->centre, 0.1F);
            inner[end] = glms_vec3_lerp(builder->corners[side + end], builder->centre, 0.16F);
        }
        qp_decals_add_strip(builder->mesh->shading, outer, inner, style);
    }
}

static void add_cell(QpCellBuilder *builder)
{
    builder->centre = qp_layout_centre(builder->kind, builder->cell);
    builder->column = qp_relief_column(builder->scene, builder->cell);
    for (int i = 0; i <= builder->n_sides; i++)
        builder->corners[i] =
            glms_vec3_add(builder->centre, qp_layout_corner(builder->kind, i % builder->n_sides));
    if (builder->column.is_hole) {
        if (builder->scene->shows_editing_aids)
            add_hole_outline(builder);
        return;
    }

    for (int i = 0; i < builder->n_sides; i++)
        builder->neighbours[i] =
            qp_relief_column(builder->scene, qp_grid_step(builder->kind, builder->cell, i));
    qp_ground_mesh_add(builder);
    qp_cliffs_add(builder);
    qp_board_edge_add(builder);
    qp_border_props_add(builder);
    if (builder->column.model != NULL)
        qp_scenery_mesh_add_prop(builder->mesh, qp_scenery_prop(builder->scene, builder->cell));
    else if (carries_lantern(builder))
        add_lantern(builder);
}

QpSceneryMesh qp_scenery_mesh_build(const QpScene *scene, QpBox box)
{
    QpGridKind kind = qp_level_grid(scene->level).kind;
    QpLighting lighting = qp_lighting_of(&scene->theme);
    QpSceneryMesh mesh = {qp_mesh_new(), qp_decals_new(), qp_decals_new(),
                          g_array_new(FALSE, FALSE, sizeof(QpInstance)),
                          g_array_new(FALSE, FALSE, sizeof(QpLamp))};
    QpCellBuilder builder = {scene, &lighting, &mesh, kind, qp_grid_directions(kind)};

    for (builder.cell.y = box.min.y; builder.cell.y <= box.max.y; builder.cell.y++) {
        for (builder.cell.x = box.min.x; builder.cell.x <= box.max.x; builder.cell.x++)
            add_cell(&builder);
    }
    return mesh;
}

void qp_scenery_mesh_clear(QpSceneryMesh *self)
{
    g_array_unref(self->solids);
    g_array_unref(self->shading);
    g_array_unref(self->waves);
    g_array_unref(self->props);
    g_array_unref(self->lamps);
}
