/* Makes and fills the kinds of label and button that many panels use. */
#pragma once

#include <gtk/gtk.h>

/* Sets a label's text, and frees `text`. */
void qp_label_take_text(GtkLabel *label, char *text);

/* Shows prose in a label, or hides the label if `text` is NULL. */
void qp_label_show_or_hide(GtkLabel *label, const char *text);

/* Returns a one-line label that fills the width it is given. `style` is a CSS class, or NULL. */
GtkLabel *qp_label_new_line(const char *style);

/* Returns a flat icon button of some type. `label` is its tooltip and its accessible name. */
GtkWidget *qp_icon_button_new(GType type, const char *icon, const char *label);
