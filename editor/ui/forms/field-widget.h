/* The widget for one field of a record, chosen by the field's kind. */
#pragma once

#include "model/index.h"

#include <gtk/gtk.h>

/* `text` is the new value as a file spells it, or NULL for the default. Art is a path. A
 * unit or an objective that has no id yet is "#" and its position in its section. */
typedef void (*QpFieldChanged)(const char *text, gpointer data);

/* `data` must outlive the widget's use. References are chosen among those of `index`. */
GtkWidget *qp_field_widget_new(const QpRecord *record, const QpField *field, const QpLevel *level,
                               const QpIndex *index, QpFieldChanged changed, gpointer data);
