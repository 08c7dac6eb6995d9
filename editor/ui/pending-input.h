/*
 * Finds and applies a value that is still being typed. Number fields and table cells edit the level
 * only when they lose the focus, and much of the editor can replace them without taking it.
 */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Returns whether the field that has the focus holds a value that has not been applied. */
bool qp_pending_input_exists(GtkRoot *window);

/* Notes that the level has the value which an entry now shows. A spin button needs no such note. */
void qp_pending_input_mark_applied(GtkEntry *entry);

/* Applies what is typed in the field that has the focus, if any. The field keeps the focus. */
void qp_pending_input_apply(GtkRoot *window);

/* From now on, does that before any click in the window that is outside the field. */
void qp_pending_input_apply_on_clicks(GtkWindow *window);
