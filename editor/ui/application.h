/* The editor's application, which sets up libadwaita and the editor's style sheets. */
#pragma once

#include <adwaita.h>

#define QP_TYPE_EDITOR_APPLICATION (qp_editor_application_get_type())
G_DECLARE_FINAL_TYPE(QpEditorApplication, qp_editor_application, QP, EDITOR_APPLICATION,
                     AdwApplication)

/*
 * Turns a GTK_THEME that names GTK's own dark theme into libadwaita's dark style. That theme has no
 * rules for tabs or toasts. Call this before any thread starts, since it changes the environment.
 */
void qp_editor_application_take_theme_variable(void);
