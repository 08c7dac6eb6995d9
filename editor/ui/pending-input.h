/*
 * Applies a value that is still being typed. Number fields and table cells edit the level only when
 * they lose the focus, and much of the editor can replace them without taking it.
 */
#pragma once

#include <gtk/gtk.h>

/* Applies what is typed in the field that has the focus, if any. The field keeps the focus. */
void qp_pending_input_apply(GtkRoot *window);

/* From now on, does that before any click in the window that is outside the field. */
void qp_pending_input_apply_on_clicks(GtkWindow *window);
