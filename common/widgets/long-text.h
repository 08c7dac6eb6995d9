/*
 * Puts users' text into widgets, shortened to what GTK can lay out quickly (base/display-text.h).
 * The text in the file is never changed.
 */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/*
 * Returns as much of a text as a label that does not wrap should show. Use it for users' text that
 * ends in a label made by GTK, as in a button, a menu, a string list or a title.
 */
char *qp_text_for_label(const char *text);

/* Shows as much of a text as suits the label, so set whether it wraps first. NULL is empty. */
void qp_label_set_text(GtkLabel *label, const char *text);

/* Shows up to QP_TEXT_PROSE characters in a label that wraps. NULL is empty. */
void qp_label_set_prose(GtkLabel *label, const char *text);

/* Sets a tooltip, shortened if need be. `text` may be NULL. */
void qp_widget_set_tooltip(GtkWidget *widget, const char *text);

/* Sets a window's title, shortened if need be. */
void qp_window_set_title(GtkWindow *window, const char *title);

/* Whether a text view can edit the text quickly. */
bool qp_text_fits_text_view(const char *text);

/*
 * Sets an entry's text. If it is too long to edit, the entry shows its start and is read-only until
 * the user clicks its icon, which drops the rest and emits "changed". Returns the entry.
 */
GtkWidget *qp_entry_set_text(GtkEntry *entry, const char *text);

/* Returns the entry's whole text, even if only its start is shown. */
const char *qp_entry_get_text(GtkEntry *entry);
