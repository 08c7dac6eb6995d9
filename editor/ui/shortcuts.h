/* The editor's keys. One table binds them and lists them. */
#pragma once

#include <gtk/gtk.h>

/* The window must belong to an application. */
void qp_shortcuts_bind(GtkWindow *window);
void qp_shortcuts_show(GtkWindow *window);
