/*
 * The editor's window, which holds the editor context and the panels and decides which page shows.
 */
#pragma once

#include "ui/level-switcher.h"

#include <adwaita.h>

#define QP_TYPE_EDITOR_WINDOW (qp_editor_window_get_type())
G_DECLARE_FINAL_TYPE(QpEditorWindow, qp_editor_window, QP, EDITOR_WINDOW, AdwApplicationWindow)

/* Opens a window with these files. With none, it shows a sample and the welcome dialog. */
void qp_editor_window_open(GtkApplication *application, const char *const *paths);

/* The rest is for the window's actions. */

QpEditorContext *qp_editor_window_context(QpEditorWindow *self);
QpLevelSwitcher *qp_editor_window_level_switcher(QpEditorWindow *self);
GSimpleAction *qp_editor_window_action(QpEditorWindow *self, const char *name);

/* Commits a field that is being typed in and ends any stroke, so that a command sees them. */
QpEditorContext *qp_editor_window_finish_input(QpEditorWindow *self);

/* Shows the list of problems, and goes to `problem` in the current document unless it is NULL. */
void qp_editor_window_reveal_problem(QpEditorWindow *self, const QpProblem *problem);
