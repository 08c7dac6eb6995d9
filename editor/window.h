/* The editor's window: its panels around one bench, and the commands of its menus and keys. */
#pragma once

#include <gtk/gtk.h>

#define QP_TYPE_EDITOR_WINDOW (qp_editor_window_get_type())
G_DECLARE_FINAL_TYPE(QpEditorWindow, qp_editor_window, QP, EDITOR_WINDOW, GtkApplicationWindow)

/* Shows a window with the files open, or with a sample if there is none. `paths` may be NULL. */
void qp_editor_window_open(GtkApplication *application, const char *const *paths);
