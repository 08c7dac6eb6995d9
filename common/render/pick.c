#include "render/pick.h"

#include "render/figure.h"

typedef struct {
    QpRay ray;
    GArray *mesh;
    QpCell cell;
    float depth;
} Nearest;

static void consider(Nearest *nearest, QpCell cell, float depth)
{
    if (depth < nearest->depth) {
        nearest->depth = depth;
        nearest->cell = cell;
    }
}

static void consider_mesh(Nearest *nearest, QpCell cell)
{
    consider(nearest, cell, qp_mesh_intersect(nearest->mesh, nearest->ray));
    g_array_set_size(nearest->mesh, 0);
}

static void pick_props(const QpScene *scene, QpBox box, Nearest *nearest)
{
    const QpBoard *board = qp_level_board(scene->level);

    for (QpCell cell = box.min; cell.y <= box.max.y; cell.y++) {
        for (cell.x = box.min.x; cell.x <= box.max.x; cell.x++) {
            gunichar symbol = qp_board_get(board, cell);
            if (symbol == QP_NO_TERRAIN)
                continue;
            qp_model_add_prop((QpModelSink){nearest->mesh}, qp_board_grid(board).kind, cell,
                              qp_scene_terrain_look(scene, symbol));
            consider_mesh(nearest, cell);
        }
    }
}

static void pick_figures(const QpScene *scene, const QpProjection *projection, vec2s point,
                         QpBox box, Nearest *nearest)
{
    for (guint i = 0; i < scene->figures->len; i++) {
        const QpFigure *figure = &g_array_index(scene->figures, QpFigure, i);
        if (!qp_box_contains(box, figure->piece.at))
            continue;
        QpSprite sprite = qp_figure_build(figure, scene, projection, (QpModelSink){nearest->mesh});
        consider_mesh(nearest, figure->piece.at);
        if (qp_sprite_contains(&sprite, point))
            consider(nearest, figure->piece.at, sprite.depth);
    }
}

static QpCell cell_beside(QpGridKind kind, QpCell ground, vec3s landing)
{
    const float min_lean = 0.15F;
    vec3s centre = qp_layout_centre(kind, ground);
    vec3s lean = glms_vec3_sub(landing, centre);

    return glms_vec3_norm(lean) < min_lean
               ? ground
               : qp_layout_cell_at(kind, qp_vec3_along(centre, glms_vec3_normalize(lean), 0.7F));
}

QpPick qp_scene_pick(const QpScene *scene, vec2s point)
{
    QpGridKind kind = qp_level_grid(scene->level).kind;
    QpProjection projection = qp_camera_projection(&scene->camera);
    QpRay ray = qp_projection_ray(&projection, point);
    vec3s landing = qp_ray_at_height(ray, 0);
    QpCell ground = qp_layout_cell_at(kind, landing);
    if (qp_projection_scale_at(&projection, landing) < QP_DETAIL_SCALE)
        return (QpPick){ground, ground, ground};

    /* The ray can hit only what stands near the part of it that is lower than the tallest model. */
    QpBox box = qp_box_include((QpBox){ground, ground},
                               qp_layout_cell_at(kind, qp_ray_at_height(ray, QP_MAX_MODEL_HEIGHT)));
    box = (QpBox){{box.min.x - 1, box.min.y - 1}, {box.max.x + 1, box.max.y + 1}};

    g_autoptr(GArray) mesh = qp_mesh_new();
    Nearest nearest = {ray, mesh, ground, qp_projection_depth(&projection, landing)};
    pick_props(scene, box, &nearest);
    pick_figures(scene, &projection, point, box, &nearest);
    return (QpPick){nearest.cell, ground, cell_beside(kind, ground, landing)};
}
