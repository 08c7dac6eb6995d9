/* The parts of small forms that are about no record: tool options and dialogs. */
#pragma once

#include "model/index.h"
#include "tools/symmetry.h"

#include <gtk/gtk.h>

/* A modal dialog with Cancel and one button that accepts, which Enter presses. */
GtkDialog *qp_form_dialog_new(GtkWindow *parent, const char *title, const char *accept);

/* A large modal window that Escape closes. */
void qp_page_dialog_show(GtkWindow *parent, const char *title, GtkWidget *child);

/* An item whose label is plain text, with no mnemonic. */
void qp_menu_add(GMenu *menu, const char *text, const char *action, GVariant *target);

/* Each appends to a vertical box, and returns the control. */
GtkWidget *qp_rows_add(GtkWidget *box, const char *name, GtkWidget *control);
GtkWidget *qp_rows_add_number(GtkWidget *box, const char *name, double least, double most,
                              double value);
GtkWidget *qp_rows_add_heading(GtkWidget *box, const char *text);

/* A paragraph that takes the width that there is. */
GtkWidget *qp_rows_add_note(GtkWidget *box, const char *style);

/* These two change what they are given, which must outlive them, and then call `changed`. */
void qp_rows_add_mix(GtkWidget *box, const QpIndex *index, GArray *mix, GCallback changed,
                     gpointer data);
void qp_rows_add_symmetry(GtkWidget *box, QpSymmetry *symmetry, GCallback changed, gpointer data);

/* A long form is scrolled with the wheel, which must not turn the numbers that pass under it. */
void qp_spin_ignore_wheel(GtkWidget *spin);
