/* The pieces. */
#include "render/ring.h"

void qp_model_add_crate(QpModelSink sink, vec3s centre, QpRgb colour, float size)
{
    static const vec2s whole_face[] = {{{0, 1}}, {{0, 0}}, {{1, 0}}, {{1, 1}}};
    const QpMaterial wood = {colour, QP_SURFACE_CRATE};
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

static void add_round(QpModelSink sink, vec3s centre, float radius, const QpSlice *slices,
                      gsize count, QpRgb colour)
{
    qp_ring_stack(sink.solids, qp_ring_polygon(14, radius, 0), centre, slices, count,
                  (QpMaterial){colour, QP_SURFACE_SMOOTH});
}

/* A porter in a cap. Its peak, eyes and hands show the way that it faces, even from above. */
void qp_model_add_pusher(QpModelSink sink, vec3s centre, float facing_angle)
{
    static const QpSlice body[] = {
        {0, 0.72F}, {0.1F, 0.95F}, {0.28F, 1}, {0.42F, 0.8F}, {0.48F, 0.4F}};
    static const QpSlice head[] = {{0.44F, 0.5F}, {0.5F, 0.88F}, {0.6F, 1}, {0.72F, 0.95F}};
    static const QpSlice cap[] = {{0.7F, 1}, {0.78F, 0.92F}, {0.85F, 0.66F}, {0.88F, 0.25F}};
    static const QpSlice peak[] = {{0.7F, 1}, {0.725F, 1}};
    static const QpSlice hand[] = {{0.24F, 0.5F}, {0.28F, 1}, {0.35F, 1}, {0.39F, 0.5F}};
    static const QpSlice eye[] = {{0.57F, 0.7F}, {0.6F, 1}, {0.64F, 0.7F}};
    const QpRgb skin = 0xffd2a6;
    const QpRgb red = 0xe8483c;
    vec3s ahead = qp_vec3(cosf(facing_angle), 0, sinf(facing_angle));
    vec3s aside = qp_vec3(-ahead.z, 0, ahead.x);

    add_round(sink, centre, 0.27F, body, G_N_ELEMENTS(body), 0x3577dc);
    add_round(sink, centre, 0.2F, head, G_N_ELEMENTS(head), skin);
    add_round(sink, centre, 0.21F, cap, G_N_ELEMENTS(cap), red);
    add_round(sink, qp_vec3_along(centre, ahead, 0.14F), 0.14F, peak, G_N_ELEMENTS(peak),
              qp_rgb_scale(red, 0.8F));
    for (int side = -1; side <= 1; side += 2) {
        add_round(sink,
                  qp_vec3_along(qp_vec3_along(centre, ahead, 0.27F), aside, 0.21F * (float)side),
                  0.08F, hand, G_N_ELEMENTS(hand), skin);
        add_round(sink,
                  qp_vec3_along(qp_vec3_along(centre, ahead, 0.175F), aside, 0.075F * (float)side),
                  0.028F, eye, G_N_ELEMENTS(eye), 0x1c1f2a);
    }
    qp_ring_cast_shadow(sink, qp_ring_polygon(14, 0.3F, 0), centre, 1.1F);
}

void qp_model_add_disc(QpModelSink sink, vec3s centre, QpRgb upper, QpRgb lower, float roll)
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

void qp_model_add_block(QpModelSink sink, QpGridKind kind, vec3s centre, QpRgb colour, float size)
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
