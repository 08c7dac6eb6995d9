/* A definition as it will be in play: a face, a range and area, or a cost curve, and some words. */
#pragma once

#include "model/index.h"

#include <gtk/gtk.h>

#define QP_TYPE_PREVIEW (qp_preview_get_type())
G_DECLARE_FINAL_TYPE(QpPreview, qp_preview, QP, PREVIEW, GtkBox)

/* `record` may be NULL. */
void qp_preview_show(QpPreview *self, const QpLevel *level, const QpIndex *index,
                     const QpRecord *record);
