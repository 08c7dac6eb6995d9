/* A definition as it will be in play: a face, a range and area, or a cost curve, and some words. */
#pragma once

#include "model/index.h"

#include <gtk/gtk.h>

#define QP_TYPE_DEFINITION_PREVIEW (qp_definition_preview_get_type())
G_DECLARE_FINAL_TYPE(QpDefinitionPreview, qp_definition_preview, QP, DEFINITION_PREVIEW, GtkBox)

/* `record` may be NULL. */
void qp_definition_preview_show(QpDefinitionPreview *self, const QpLevel *level,
                                const QpIndex *index, const QpRecord *record);
