/*
 * A small grid on which the user draws a shape. It emits "changed" with the shape's cells, as a
 * file spells them.
 */
#pragma once

#include "model/level.h"

#include <gtk/gtk.h>

#define QP_TYPE_SHAPE_EDITOR (qp_shape_editor_get_type())
G_DECLARE_FINAL_TYPE(QpShapeEditor, qp_shape_editor, QP, SHAPE_EDITOR, GtkBox)

/* A library has no grid of its own, so there the editor can switch between squares and hexes. */
GtkWidget *qp_shape_editor_new(const QpShape *shape, const QpLevel *level);
