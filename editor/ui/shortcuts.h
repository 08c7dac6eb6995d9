/* Binds the editor's keyboard shortcuts and lists them in a dialog, both from one table. */
#pragma once

#include <gtk/gtk.h>

/* The window must belong to an application. */
void qp_shortcuts_bind(GtkWindow *window);
void qp_shortcuts_show(GtkWindow *window);
