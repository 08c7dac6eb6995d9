/* A widget that shows the face of a card or a shape, at a fixed height in pixels. */
#pragma once

#include "render/art/face.h"

#include <gtk/gtk.h>

#define QP_TYPE_FACE_VIEW (qp_face_view_get_type())
G_DECLARE_FINAL_TYPE(QpFaceView, qp_face_view, QP, FACE_VIEW, GtkWidget)

QpFaceView *qp_face_view_new(int height);
void qp_face_view_show(QpFaceView *self, const QpFace *face);

/* Returns NULL until a face is shown. */
const QpFace *qp_face_view_face(QpFaceView *self);

void qp_face_view_set_height(QpFaceView *self, int height);
