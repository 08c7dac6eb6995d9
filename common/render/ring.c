#include "render/ring.h"

QpRing qp_ring_polygon(int count, float radius, float rotation)
{
    QpRing ring = {.count = count};
    for (int i = 0; i < count; i++) {
        float angle = rotation + 2 * GLM_PIf * (float)i / (float)count;
        ring.points[i] = qp_vec3(radius * cosf(angle), 0, radius * sinf(angle));
    }
    return ring;
}

QpRing qp_ring_place(QpRing outline, vec3s centre, QpSlice slice)
{
    centre.y += slice.height;
    for (int i = 0; i < outline.count; i++)
        outline.points[i] = qp_vec3_along(centre, outline.points[i], slice.scale);
    return outline;
}

void qp_ring_cast_shadow(QpModelSink sink, QpRing outline, vec3s centre, float scale)
{
    centre.y = 0;
    QpRing footprint = qp_ring_place(outline, centre, (QpSlice){0, scale});
    if (sink.shadows != NULL)
        qp_mesh_add_shadow(sink.shadows, footprint.points, footprint.count, 0.42F);
}

void qp_ring_stack(GArray *mesh, QpRing outline, vec3s centre, const QpSlice *slices, gsize count,
                   QpMaterial material)
{
    QpRing lower = qp_ring_place(outline, centre, slices[0]);
    for (gsize i = 1; i < count; i++) {
        QpRing upper = qp_ring_place(outline, centre, slices[i]);
        qp_mesh_add_band(mesh, lower.points, upper.points, outline.count, material);
        lower = upper;
    }
    if (slices[count - 1].scale > 0)
        qp_mesh_add_cap(mesh, lower.points, lower.count, material);
}

QpRing qp_ring_of_cell(QpGridKind kind)
{
    QpRing outline = {.count = qp_grid_directions(kind)};
    for (int i = 0; i < outline.count; i++)
        outline.points[i] = qp_layout_corner(kind, i);
    return outline;
}
