#include "render/ring.h"

QpRing qp_ring_polygon(int count, float radius)
{
    QpRing ring = {.count = count};
    for (int i = 0; i < count; i++) {
        float angle = 2 * GLM_PIf * (float)i / (float)count;
        ring.points[i] = qp_vec3(radius * cosf(angle), 0, radius * sinf(angle));
    }
    return ring;
}

QpRing qp_ring_of_cell(QpGridKind kind)
{
    QpRing outline = {.count = qp_grid_directions(kind)};
    for (int i = 0; i < outline.count; i++)
        outline.points[i] = qp_layout_corner(kind, i);
    return outline;
}

static QpRing place(QpRing outline, QpSlice slice)
{
    for (int i = 0; i < outline.count; i++)
        outline.points[i] =
            qp_vec3_along(qp_vec3(0, slice.height, 0), outline.points[i], slice.scale);
    return outline;
}

void qp_ring_stack(GArray *mesh, QpRing outline, const QpSlice *slices, gsize count)
{
    QpRing lower = place(outline, slices[0]);
    QpMaterial material = {.surface = QP_SURFACE_SMOOTH};

    for (gsize i = 1; i < count; i++) {
        QpRing upper = place(outline, slices[i]);
        material.colour = qp_rgb_scale(0xffffff, slices[i].brightness);
        qp_mesh_add_band(mesh, lower.points, upper.points, outline.count, material);
        lower = upper;
    }
    qp_mesh_add_cap(mesh, lower.points, lower.count, material);
}
