#include "render/pick.h"

#include "render/figure.h"
#include "render/scenery-mesh.h"

/* A model is tested only if the ray passes this near to its foot, as seen from above. */
static const float widest_model = 1.3F;

typedef struct {
    QpCell cell;
    float depth;
} Hit;

static void keep_nearer(Hit *nearest, QpCell cell, float depth)
{
    if (depth < nearest->depth)
        *nearest = (Hit){cell, depth};
}

/* The part of a ray that is inside a convex solid, as two depths. */
typedef struct {
    float enters, leaves;
} Span;

/* Cuts off what lies outside a plane, which is `distance` along `normal` from the ray's origin. */
static void clip(Span *span, QpRay ray, vec3s normal, float distance)
{
    float speed = glms_vec3_dot(ray.direction, normal);

    if (speed < 0)
        span->enters = MAX(span->enters, distance / speed);
    else if (speed > 0)
        span->leaves = MIN(span->leaves, distance / speed);
    else if (distance < 0)
        span->leaves = -1;
}

/* Returns the depth at which a ray meets a cell's column of some height, or G_MAXFLOAT. */
static float intersect_column(QpRay ray, QpGridKind kind, QpCell cell, float top)
{
    /* Neighbours overlap by a hair, so that rounding lets no ray slip between them. */
    const float half_width = 0.5001F;
    vec3s to_centre = glms_vec3_sub(qp_layout_centre(kind, cell), ray.origin);
    Span span = {0, G_MAXFLOAT};

    clip(&span, ray, qp_vec3(0, 1, 0), top - ray.origin.y);
    clip(&span, ray, qp_vec3(0, -1, 0), ray.origin.y + QP_WATER_DEPTH + 0.01F);
    for (int side = 0; side < qp_grid_directions(kind); side++) {
        vec3s normal = qp_layout_direction_vector(kind, side);
        clip(&span, ray, normal, glms_vec3_dot(to_centre, normal) + half_width);
    }
    return span.enters <= span.leaves ? span.enters : G_MAXFLOAT;
}

static float intersect_instance(const QpInstance *instance, QpRay ray)
{
    vec3s offset = qp_vec3_at_height(glms_vec3_sub(qp_instance_foot(instance), ray.origin), 0);
    vec3s heading = glms_vec3_normalize(qp_vec3_at_height(ray.direction, 0));
    vec3s aside = qp_vec3_along(offset, heading, -glms_vec3_dot(offset, heading));

    return glms_vec3_norm(aside) < widest_model ? qp_instance_intersect(instance, ray) : G_MAXFLOAT;
}

/* Holes count as ground only where they can be painted. */
static void pick_scenery(const QpScene *scene, QpRay ray, QpBox box, Hit *ground, Hit *nearest)
{
    QpGridKind kind = qp_level_grid(scene->level).kind;

    for (QpCell cell = box.min; cell.y <= box.max.y; cell.y++) {
        for (cell.x = box.min.x; cell.x <= box.max.x; cell.x++) {
            QpColumn column = qp_relief_column(scene, cell);
            if (column.is_hole && !scene->shows_editing_aids)
                continue;
            keep_nearer(ground, cell, intersect_column(ray, kind, cell, column.ground));
            keep_nearer(nearest, cell, intersect_column(ray, kind, cell, column.top));
            if (column.model != NULL) {
                QpInstance prop = qp_scenery_prop(scene, cell);
                keep_nearer(nearest, cell, intersect_instance(&prop, ray));
            }
        }
    }
}

/* Figures are tested at rest, so that what is under a still pointer does not change. One that
 * can be seen through counts only if no other is behind it. */
static void pick_figures(const QpScene *scene, const QpProjection *projection, vec2s point,
                         QpBox box, Hit *nearest)
{
    QpRay ray = qp_projection_ray(projection, point);
    g_auto(QpDrawList) list = qp_draw_list();
    Hit solid = *nearest;
    Hit see_through = *nearest;

    for (guint i = 0; i < scene->figures->len; i++) {
        const QpFigure *figure = &g_array_index(scene->figures, QpFigure, i);
        if (!qp_box_contains(box, figure->piece.at))
            continue;

        qp_draw_list_empty(&list);
        qp_figure_build(figure, scene, projection, &list);
        for (guint part = 0; part < list.instances->len; part++) {
            const QpInstance *instance = &g_array_index(list.instances, QpInstance, part);
            keep_nearer(instance->opacity < 1 ? &see_through : &solid, figure->piece.at,
                        intersect_instance(instance, ray));
        }
        for (guint part = 0; part < list.sprites->len; part++) {
            const QpSprite *sprite = &g_array_index(list.sprites, QpSprite, part);
            if (qp_sprite_contains(sprite, point))
                keep_nearer(&solid, figure->piece.at, sprite->depth);
        }
    }
    *nearest = solid.depth < nearest->depth ? solid : see_through;
}

static QpCell cell_beside(QpGridKind kind, QpCell ground, vec3s landing)
{
    const float min_lean = 0.15F;
    vec3s centre = qp_layout_centre(kind, ground);
    vec3s lean = glms_vec3_sub(qp_vec3_at_height(landing, 0), centre);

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
    Hit ground = {qp_layout_cell_at(kind, landing), G_MAXFLOAT};
    if (qp_projection_scale_at(&projection, landing) < QP_DETAIL_SCALE)
        return (QpPick){ground.cell, ground.cell, ground.cell};

    QpBox box = qp_relief_cells_along(scene, &ray, 1);
    Hit nearest = ground;
    pick_scenery(scene, ray, box, &ground, &nearest);
    pick_figures(scene, &projection, point, box, &nearest);
    if (ground.depth < G_MAXFLOAT)
        landing = qp_vec3_along(ray.origin, ray.direction, ground.depth);
    return (QpPick){nearest.cell, ground.cell, cell_beside(kind, ground.cell, landing)};
}
