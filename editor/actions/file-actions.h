/* The window's actions that make, open, save and close documents. */
#pragma once

#include "ui/window.h"

/* Files that are dropped on the window open too. */
void qp_file_actions_add(QpEditorWindow *window);

/* A file that is open already is shown. One that is refused changes nothing. */
void qp_file_actions_open(QpEditorWindow *window, const char *path);

/* The button lists the recent files each time that it is opened. */
void qp_file_actions_list_recent(GtkMenuButton *button);
void qp_file_actions_list_samples(GMenu *menu);
