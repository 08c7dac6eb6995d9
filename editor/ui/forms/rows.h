/*
 * Building blocks for small forms that do not edit a record, such as dialogs and the tool options.
 */
#pragma once

#include "model/index.h"
#include "tools/symmetry.h"

#include <adwaita.h>

/* Appends a menu item whose label is plain text, with no mnemonic. */
void qp_menu_add(GMenu *menu, const char *text, const char *action, GVariant *target);

/* Sets a row's title to text that may be the user's: it is shortened, and never read as markup. */
void qp_row_set_title(AdwPreferencesRow *row, const char *text);

/* Returns a GtkListBox in libadwaita's boxed style, with no selection. */
GtkWidget *qp_boxed_list_new(void);

/* Each appends a row to a vertical box, and returns the control. Adjacent rows share one list. */
GtkWidget *qp_rows_add(GtkWidget *box, const char *name, GtkWidget *control);
GtkWidget *qp_rows_add_number(GtkWidget *box, const char *name, double least, double most,
                              double value);
GtkWidget *qp_rows_add_heading(GtkWidget *box, const char *text);

/* A flow lays out a form's fields side by side. Adding one returns the cell that holds it. */
GtkWidget *qp_flow_new(int most_in_a_line);
GtkWidget *qp_flow_add(GtkWidget *flow, GtkWidget *widget);

/* Appends a label that wraps to the available width. `style` is a CSS class. */
GtkWidget *qp_rows_add_note(GtkWidget *box, const char *style);

/*
 * Append the controls for a terrain mix or a symmetry. They edit the value in place, so it must
 * outlive them, and call `changed` after each edit.
 */
void qp_rows_add_mix(GtkWidget *box, const QpIndex *index, GArray *mix, GCallback changed,
                     gpointer data);
void qp_rows_add_symmetry(GtkWidget *box, QpSymmetry *symmetry, GCallback changed, gpointer data);

/*
 * Stops the mouse wheel from changing a spin button, so that scrolling a long form edits nothing.
 */
void qp_spin_ignore_wheel(GtkWidget *spin);
