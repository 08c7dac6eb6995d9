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

/* From now on, applies what is typed in the focused field before any click outside it. */
void qp_pending_input_apply_on_clicks(GtkWindow *window);
