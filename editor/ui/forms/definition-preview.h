/*
 * Shows a definition as it will be in play, with a description: a card's face, a skill's range and
 * area, a deck's cost curve or a terrain's picture.
 */
#pragma once

#include "model/index.h"

#include <gtk/gtk.h>

#define QP_TYPE_DEFINITION_PREVIEW (qp_definition_preview_get_type())
G_DECLARE_FINAL_TYPE(QpDefinitionPreview, qp_definition_preview, QP, DEFINITION_PREVIEW, GtkBox)

/* `record` may be NULL. */
void qp_definition_preview_show(QpDefinitionPreview *self, const QpLevel *level,
                                const QpIndex *index, const QpRecord *record);
