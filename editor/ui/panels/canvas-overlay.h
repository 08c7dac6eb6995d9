/*
 * What the rules show on the board while it is edited: the reach of the selected piece, or else
 * the chosen view. It is worked out on another thread, and emits "changed" when there is news.
 */
#pragma once

#include "analysis/overlays.h"
#include "tools/editor-context.h"

#define QP_TYPE_OVERLAY (qp_overlay_get_type())
G_DECLARE_FINAL_TYPE(QpOverlay, qp_overlay, QP, OVERLAY, GObject)

QpOverlay *qp_overlay_new(QpBench *bench);
void qp_overlay_set_view(QpOverlay *self, QpQuestion view);

/* Appends QpMark. */
void qp_overlay_add_marks(QpOverlay *self, GArray *marks);
