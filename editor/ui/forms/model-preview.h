/* A turning picture of a 3D model, which can be dragged round, and can play each of its motions. */
#pragma once

#include "formats/model-3d.h"
#include "render/look.h"

#include <gtk/gtk.h>

#define QP_TYPE_MODEL_PREVIEW (qp_model_preview_get_type())
G_DECLARE_FINAL_TYPE(QpModelPreview, qp_model_preview, QP, MODEL_PREVIEW, GtkBox)

/* A NULL `model` hides the preview. `tint` is the colour of its side or its terrain. */
void qp_model_preview_show(QpModelPreview *self, const QpModel3d *model, QpRgb tint);
