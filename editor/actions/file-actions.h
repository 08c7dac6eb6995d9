/* The window's actions that make, open, save and close documents. */
#pragma once

#include "ui/window.h"

/* Adds the actions, and makes the window open files that are dropped on it. */
void qp_file_actions_add(QpEditorWindow *window);

/* Opens a file, or switches to it if it is open. A file that is refused only causes a message. */
void qp_file_actions_open(QpEditorWindow *window, const char *path);

/* Makes the button list the recent files each time that it is opened. */
void qp_file_actions_list_recent(GtkMenuButton *button);
void qp_file_actions_list_samples(GMenu *menu);
