#include "render/face.h"

static const double largest_cell_size = 0.23;

QpFace *qp_face_new(void)
{
    QpFace *self = g_rc_box_new0(QpFace);
    self->cost = -1;
    self->brief_paragraphs = g_ptr_array_new_with_free_func(g_free);
    self->full_paragraphs = g_ptr_array_new_with_free_func(g_free);
    return self;
}

QpFace *qp_face_ref(const QpFace *self)
{
    return g_rc_box_acquire((QpFace *)self);
}

static void clear_face(gpointer data)
{
    QpFace *self = data;
    g_free(self->name);
    g_free(self->summary);
    g_free(self->details);
    g_ptr_array_unref(self->brief_paragraphs);
    g_ptr_array_unref(self->full_paragraphs);
    g_clear_pointer(&self->offsets, g_array_unref);
}

void qp_face_unref(QpFace *self)
{
    g_rc_box_release_full(self, clear_face);
}

double qp_face_aspect(const QpFace *self)
{
    return self->offsets != NULL ? QP_SHAPE_FACE_ASPECT : QP_CARD_FACE_ASPECT;
}

double qp_face_cell_size(const QpFace *self)
{
    vec2s size;
    qp_shape_middle(self->kind, self->offsets, &size);
    return MIN(largest_cell_size, MIN(QP_SHAPE_FACE_ASPECT / size.x, 1 / size.y));
}

vec2s qp_face_handle_offset(const QpFace *self)
{
    vec2s handle = qp_shape_point(self->kind, qp_shape_handle(self->kind, self->offsets));
    return glms_vec2_scale(glms_vec2_sub(handle, qp_shape_middle(self->kind, self->offsets, NULL)),
                           (float)qp_face_cell_size(self));
}
