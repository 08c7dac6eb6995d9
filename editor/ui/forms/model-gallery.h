/* A button that opens a gallery of the shipped models, for the `model` of a record. */
#pragma once

#include "model/record.h"

#include <gtk/gtk.h>

/* Its signal "chosen" has the model's name, or NULL for none. */
#define QP_TYPE_MODEL_GALLERY (qp_model_gallery_get_type())
G_DECLARE_FINAL_TYPE(QpModelGallery, qp_model_gallery, QP, MODEL_GALLERY, GtkBox)

/* `current` is the record's `model`, which may be a file or NULL. */
GtkWidget *qp_model_gallery_new(const QpRecord *record, const char *current);
