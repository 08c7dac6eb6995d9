/* The player's window: a choice of levels, then the play view. */
#pragma once

#include <gtk/gtk.h>

#define QP_TYPE_PLAYER_WINDOW (qp_player_window_get_type())
G_DECLARE_FINAL_TYPE(QpPlayerWindow, qp_player_window, QP, PLAYER_WINDOW, GtkApplicationWindow)

QpPlayerWindow *qp_player_window_present(GtkApplication *application, bool shows_home);

/* Plays a file's level, counted from 1; 0 lists them. A refused file changes nothing. */
void qp_player_window_open(QpPlayerWindow *self, const char *path, guint number);
