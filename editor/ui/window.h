/* The editor's window: it holds the bench and the panels, and decides which page shows. */
#pragma once

#include "ui/level-switcher.h"

#include <adwaita.h>

#define QP_TYPE_EDITOR_WINDOW (qp_editor_window_get_type())
G_DECLARE_FINAL_TYPE(QpEditorWindow, qp_editor_window, QP, EDITOR_WINDOW, AdwApplicationWindow)

/* With no path, it opens a sample and offers more. */
void qp_editor_window_open(GtkApplication *application, const char *const *paths);

/* The rest is for the window's actions. */

QpEditorContext *qp_editor_window_context(QpEditorWindow *self);
QpLevelSwitcher *qp_editor_window_level_switcher(QpEditorWindow *self);
GSimpleAction *qp_editor_window_action(QpEditorWindow *self, const char *name);

/* Brings in what is half done, typed or dragged, so that a command sees what the designer sees. */
QpEditorContext *qp_editor_window_finish_input(QpEditorWindow *self);

/* Shows the list of problems, and the place of one in the current document, unless it is NULL. */
void qp_editor_window_reveal_problem(QpEditorWindow *self, const QpProblem *problem);
