/*
 * Makes the widget that edits one field of a record. The field's kind decides which widget that is.
 */
#pragma once

#include "model/index.h"

#include <gtk/gtk.h>

/*
 * Called after each edit. `text` is the new value as a file spells it, or NULL for the default. For
 * an asset in a file it is a path. A reference to a record that has no id yet is "#" and the
 * record's position in its section.
 */
typedef void (*QpFieldChanged)(const char *text, gpointer data);

/*
 * `data` must stay valid while the widget is in use. A reference is chosen among the records in
 * `index`.
 */
GtkWidget *qp_field_widget_new(const QpRecord *record, const QpField *field, const QpLevel *level,
                               const QpIndex *index, QpFieldChanged changed, gpointer data);

/* Returns the chosen colour as a file spells it. */
char *qp_colour_chooser_spell(GtkColorChooser *chooser);

/* Keeps a long name from widening a form. The open list still shows it whole. */
void qp_drop_down_shorten_choice(GtkDropDown *choice);
