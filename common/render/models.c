/* The models from which figures are made. Those of terrain are in props.c. */
#include "render/ring.h"

void qp_model_add_box(QpModelSink sink, vec3s centre, QpRgb colour, float size)
{
    static const vec2s whole_face[] = {{{0, 1}}, {{0, 0}}, {{1, 0}}, {{1, 1}}};
    const QpMaterial wood = {colour, QP_SURFACE_BOX};
    QpRing outline = qp_ring_polygon(4, 0.43F * size, GLM_PI_4f);
    QpRing lower = qp_ring_place(outline, centre, (QpSlice){0, 1});
    QpRing upper = qp_ring_place(outline, centre, (QpSlice){0.56F * size, 1});
    const vec3s *top = upper.points;

    for (int i = 0; i < 4; i++) {
        int next = (i + 1) % 4;
        vec3s side[] = {lower.points[i], top[i], top[next], lower.points[next]};
        qp_mesh_add_polygon(sink.solids, side, whole_face, 4, wood);
    }
    qp_mesh_add_polygon(sink.solids, (vec3s[]){top[3], top[2], top[1], top[0]}, whole_face, 4,
                        wood);
    qp_ring_cast_shadow(sink, outline, centre, 1.1F);
}

void qp_model_add_base(QpModelSink sink, vec3s centre, QpRgb colour)
{
    static const QpSlice slices[] = {{0, 1}, {0.06F, 1}, {0.09F, 0.88F}};
    QpRing outline = qp_ring_polygon(QP_MAX_RING_POINTS, 0.39F, 0);

    qp_ring_stack(sink.solids, outline, centre, slices, G_N_ELEMENTS(slices),
                  (QpMaterial){colour, QP_SURFACE_SMOOTH});
    qp_ring_cast_shadow(sink, outline, centre, 1);
}

void qp_model_add_counter(QpModelSink sink, vec3s centre, QpRgb upper, QpRgb lower, float roll)
{
    static const QpSlice under[] = {{0, 0.92F}, {0.02F, 1}, {0.06F, 1}};
    static const QpSlice over[] = {{0.06F, 1}, {0.1F, 1}, {0.13F, 0.93F}, {0.14F, 0.78F}};
    QpRing outline = qp_ring_polygon(QP_MAX_RING_POINTS, 0.42F, 0);
    QpRing bottom = qp_ring_place(outline, centre, under[0]);
    vec3s pivot = qp_vec3(centre.x, centre.y + 0.07F, centre.z);
    guint first = sink.solids->len;

    qp_ring_stack(sink.solids, outline, centre, under, G_N_ELEMENTS(under),
                  (QpMaterial){lower, QP_SURFACE_SMOOTH});
    qp_ring_stack(sink.solids, outline, centre, over, G_N_ELEMENTS(over),
                  (QpMaterial){upper, QP_SURFACE_SMOOTH});
    qp_ring_cast_shadow(sink, outline, centre, 1);
    if (roll == 0)
        return;

    qp_mesh_add_polygon(sink.solids, bottom.points, NULL, bottom.count,
                        (QpMaterial){qp_rgb_scale(lower, 1.5F), QP_SURFACE_SMOOTH});
    for (guint i = first; i < sink.solids->len; i++) {
        vec3s *point = &g_array_index(sink.solids, QpVertex, i).position;
        *point = glms_vec3_add(
            pivot, glms_vec3_rotate(glms_vec3_sub(*point, pivot), roll, qp_vec3(0, 0, 1)));
    }
}

void qp_model_add_tile(QpModelSink sink, QpGridKind kind, vec3s centre, QpRgb colour, float size)
{
    const QpSlice slices[] = {
        {0, 0.94F * size}, {0.17F * size, 0.94F * size}, {0.26F * size, 0.72F * size}};

    qp_ring_stack(sink.solids, qp_ring_of_cell(kind), centre, slices, G_N_ELEMENTS(slices),
                  (QpMaterial){colour, QP_SURFACE_SMOOTH});
    qp_ring_cast_shadow(sink, qp_ring_of_cell(kind), centre, 0.9F * size);
}

void qp_model_add_beam(QpModelSink sink, vec3s from, vec3s to)
{
    vec3s along = glms_vec3_normalize(glms_vec3_sub(to, from));
    vec3s aside = qp_vec3(-0.05F * along.z, 0, 0.05F * along.x);

    from.y = to.y = 0.17F;
    vec3s corners[] = {glms_vec3_add(from, aside), glms_vec3_add(to, aside),
                       glms_vec3_sub(to, aside), glms_vec3_sub(from, aside)};
    qp_mesh_add_polygon(sink.solids, corners, NULL, 4, (QpMaterial){0xffe14d, QP_SURFACE_SMOOTH});
}
