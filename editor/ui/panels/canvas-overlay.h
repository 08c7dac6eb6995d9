/*
 * What the rules show on the board while it is edited: the reach of the selected piece, or else
 * the chosen view. It is worked out on another thread, and emits "changed" when there is news.
 */
#pragma once

#include "analysis/overlays.h"
#include "tools/editor-context.h"

#define QP_TYPE_CANVAS_OVERLAY (qp_canvas_overlay_get_type())
G_DECLARE_FINAL_TYPE(QpCanvasOverlay, qp_canvas_overlay, QP, CANVAS_OVERLAY, GObject)

QpCanvasOverlay *qp_canvas_overlay_new(QpEditorContext *context);
void qp_canvas_overlay_set_view(QpCanvasOverlay *self, QpOverlayQuery view);

/* Appends QpMark. */
void qp_canvas_overlay_add_marks(QpCanvasOverlay *self, GArray *marks);
