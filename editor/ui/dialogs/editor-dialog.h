/*
 * A modal window with a header bar, which Escape closes. A form also has Cancel and a button that
 * accepts. That button, and Enter in any field, emit "accept"; the handler closes the window.
 */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

#define QP_TYPE_EDITOR_DIALOG (qp_editor_dialog_get_type())
G_DECLARE_FINAL_TYPE(QpEditorDialog, qp_editor_dialog, QP, EDITOR_DIALOG, AdwWindow)

/* Returns a form that fits its content and is not yet shown. `accept_label` has a mnemonic. */
QpEditorDialog *qp_editor_dialog_new_form(GtkWindow *parent, const char *title,
                                          const char *accept_label, GtkWidget *content);
void qp_editor_dialog_set_can_accept(QpEditorDialog *self, bool can_accept);

/* Colours the button that accepts as a warning. */
void qp_editor_dialog_set_destructive(QpEditorDialog *self);

/* Shows a large dialog that has only a close button. */
void qp_editor_dialog_show_page(GtkWindow *parent, const char *title, GtkWidget *content);

/* Returns a widget that fills a page and scrolls `child` up and down, to wherever the focus is. */
GtkWidget *qp_editor_dialog_new_scroller(GtkWidget *child);

/* Returns a list in a rounded box, for such a scroller. Its rows cannot be selected. */
GtkListBox *qp_editor_dialog_new_list(void);
