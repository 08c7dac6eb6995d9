#include "render/mark-mesh.h"

#include "render/relief.h"

/* Marks lie above the fringes of the ground. */
static const float lift = 0.012F;

/* Neighbouring marks of one region share an outline. */
static QpMarkKind region_of(QpMarkKind kind)
{
    if (kind == QP_MARK_PATH)
        return QP_MARK_MOVE;
    return kind == QP_MARK_TARGET ? QP_MARK_THREAT : kind;
}

static guint8 outlined_sides(const QpScene *scene, QpGridKind grid_kind, QpMark mark)
{
    guint8 sides = 0;

    for (int side = 0; side < qp_grid_directions(grid_kind); side++) {
        QpMarkKind other = qp_mark_map_get(&scene->marks, qp_grid_step(grid_kind, mark.cell, side));
        bool is_joined =
            region_of(other) == region_of(mark.kind) ||
            (region_of(mark.kind) == QP_MARK_MOVE && other == QP_MARK_SELECTED) ||
            /* The outline of where a unit can go already bounds its threat. */
            (region_of(mark.kind) == QP_MARK_THREAT && region_of(other) == QP_MARK_MOVE);
        sides |= (guint8)(is_joined ? 0 : 1 << side);
    }
    return sides;
}

static void add_mark(GArray *mesh, const QpScene *scene, QpMark mark)
{
    QpGridKind kind = qp_level_grid(scene->level).kind;
    QpColumn column = qp_relief_column(scene, mark.cell);
    vec3s centre = qp_layout_centre(kind, mark.cell);
    QpMarkVertex fan[3];
    guint8 sides = outlined_sides(scene, kind, mark);
    int count = qp_grid_directions(kind);

    centre.y = column.top + lift;
    for (int i = 0; i < count; i++) {
        vec3s corner = qp_layout_corner(kind, count - 1 - i);
        fan[MIN(i, 2)] = (QpMarkVertex){glms_vec3_add(centre, corner),
                                        {{corner.x, corner.z}},
                                        {(guint8)mark.kind, (guint8)mark.links, sides}};
        if (i >= 2) {
            g_array_append_vals(mesh, fan, 3);
            fan[1] = fan[2];
        }
    }
}

GArray *qp_mark_mesh_build(const QpScene *scene, QpBox box)
{
    const QpMarkMap *map = &scene->marks;
    GArray *mesh = g_array_new(FALSE, FALSE, sizeof(QpMarkVertex));
    QpCell cell;

    for (cell.y = MAX(box.min.y, map->box.min.y); cell.y <= MIN(box.max.y, map->box.max.y);
         cell.y++) {
        for (cell.x = MAX(box.min.x, map->box.min.x); cell.x <= MIN(box.max.x, map->box.max.x);
             cell.x++) {
            const guint8 *texel = map->texels[qp_box_index(map->box, cell)];
            if (texel[0] != QP_MARK_NONE)
                add_mark(mesh, scene, (QpMark){cell, texel[0], texel[1]});

            /* A goal must stay in sight, whatever else its cell is marked with. */
            if (texel[0] != QP_MARK_NONE && texel[0] != QP_MARK_GOAL &&
                qp_cells_contain(scene->goals, cell))
                add_mark(mesh, scene, (QpMark){cell, QP_MARK_GOAL});
        }
    }
    if (qp_box_contains(box, scene->pointer.cell))
        add_mark(mesh, scene, scene->pointer);
    return mesh;
}
