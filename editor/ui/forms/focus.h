/* Gives the keyboard focus to a form's new field, or to a list's selected row. */
#pragma once

#include <gtk/gtk.h>

/*
 * Focuses the first field in a widget at once, so that the next key goes to it, and scrolls it into
 * view once it has been laid out.
 */
void qp_focus_new_field(GtkWidget *widget);

/* Focuses a list's selected row, so that the arrow keys go on from there. */
void qp_focus_selected_row(GtkListView *list);
