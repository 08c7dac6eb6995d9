/*
 * Computes the marks that the rules add to the canvas: the selected piece's reach, or else the
 * overlay chosen in the menu. It works in the background, and emits "changed" when its marks
 * change.
 */
#pragma once

#include "analysis/overlays.h"
#include "tools/editor-context.h"

#define QP_TYPE_CANVAS_OVERLAY (qp_canvas_overlay_get_type())
G_DECLARE_FINAL_TYPE(QpCanvasOverlay, qp_canvas_overlay, QP, CANVAS_OVERLAY, GObject)

QpCanvasOverlay *qp_canvas_overlay_new(QpEditorContext *context);
void qp_canvas_overlay_choose(QpCanvasOverlay *self, QpOverlayQuery view);

/* Appends a QpMark for each cell of the overlay. */
void qp_canvas_overlay_add_marks(QpCanvasOverlay *self, GArray *marks);
