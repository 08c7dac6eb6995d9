/* The overlay that draws a drag layer's faces. Clicks pass through it. */
#pragma once

#include "play/drag-layer.h"

#include <gtk/gtk.h>

#define QP_TYPE_DRAG_OVERLAY (qp_drag_overlay_get_type())
G_DECLARE_FINAL_TYPE(QpDragOverlay, qp_drag_overlay, QP, DRAG_OVERLAY, GtkWidget)

/*
 * Shows a layer whose points are in the coordinates of `board`, or nothing for NULL. The caller is
 * the layer's front end, and queues a draw of this widget when the layer asks for one.
 */
void qp_drag_overlay_show(QpDragOverlay *self, const QpDragLayer *layer, GtkWidget *board);
