/* A small grid on which a shape is drawn. Emits "changed" with its cells as a file spells them. */
#pragma once

#include "model/level.h"

#include <gtk/gtk.h>

#define QP_TYPE_SHAPE_PAD (qp_shape_pad_get_type())
G_DECLARE_FINAL_TYPE(QpShapePad, qp_shape_pad, QP, SHAPE_PAD, GtkBox)

/* A library has no grid of its own, so there the pad offers both. */
GtkWidget *qp_shape_pad_new(const QpShape *shape, const QpLevel *level);
