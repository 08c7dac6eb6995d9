/* Chooses the clip for each motion and the item in each slot, among those of a card's model file.
 */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_MODEL_CHOICES (qp_model_choices_get_type())
G_DECLARE_FINAL_TYPE(QpModelChoices, qp_model_choices, QP, MODEL_CHOICES, GtkBox)

/*
 * Call this again whenever the definitions change. The widget hides itself if `path` is NULL, or
 * the record there has nothing to choose.
 */
void qp_model_choices_show(QpModelChoices *self, QpEditorContext *context,
                           const QpRecordPath *path);
