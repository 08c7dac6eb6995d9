#include "render/relief.h"

static const float ford_depth = 0.05F;

QpColumn qp_relief_column(const QpScene *scene, QpCell cell)
{
    const QpBoard *board = qp_level_board(scene->level);
    gunichar symbol = qp_board_get(board, cell);
    if (symbol == QP_NO_TERRAIN)
        return (QpColumn){.is_hole = true};

    QpColumn column = {.look = qp_scene_terrain_look(scene, symbol),
                       .model = qp_scene_terrain_model(scene, symbol),
                       .ground = QP_HEIGHT_STEP * (float)qp_board_height(board, cell)};
    column.is_water = column.look.pattern == QP_PATTERN_WATER && column.look.art == 0;
    column.is_wall = column.look.prop != QP_PROP_NONE && column.model == NULL;
    if (column.is_water)
        column.ground -= qp_scene_is_passable(scene, symbol) ? ford_depth : QP_WATER_DEPTH;
    column.top = column.ground + (column.is_wall ? QP_WALL_HEIGHT : 0);
    return column;
}

vec3s qp_relief_point(const QpScene *scene, QpCell cell)
{
    vec3s point = qp_layout_centre(qp_level_grid(scene->level).kind, cell);

    point.y = qp_relief_column(scene, cell).ground;
    return point;
}

QpBounds qp_relief_bounds(const QpScene *scene, QpBox cells)
{
    QpBounds ground = qp_layout_bounds(qp_level_grid(scene->level).kind, cells);

    return (QpBounds){
        glms_vec3_add(ground.min, qp_vec3(-2, QP_SURROUND_LEVEL, -2)),
        glms_vec3_add(ground.max,
                      qp_vec3(2, scene->camera.highest_ground + QP_MAX_MODEL_HEIGHT, 2))};
}

QpBox qp_relief_cells_along(const QpScene *scene, const QpRay *rays, int count)
{
    QpGridKind kind = qp_level_grid(scene->level).kind;
    float highest = scene->camera.highest_ground + QP_MAX_MODEL_HEIGHT;
    QpBox box = QP_EMPTY_BOX;

    for (int i = 0; i < count; i++) {
        box = qp_box_include(box, qp_layout_cell_at(kind, qp_ray_at_height(rays[i], highest)));
        box = qp_box_include(box,
                             qp_layout_cell_at(kind, qp_ray_at_height(rays[i], QP_SURROUND_LEVEL)));
    }
    return (QpBox){{box.min.x - 2, box.min.y - 2}, {box.max.x + 2, box.max.y + 2}};
}
