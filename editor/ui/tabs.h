/* Keeps a tab bar in step with the open documents, and passes on what the user does to the tabs. */
#pragma once

#include "tools/editor-context.h"

#include <adwaita.h>

/*
 * Clicking or closing a tab only emits "switch-requested" or "close-requested" with its QpDocument.
 * The tabs then follow what happens to the documents.
 */
#define QP_TYPE_TABS (qp_tabs_get_type())
G_DECLARE_FINAL_TYPE(QpTabs, qp_tabs, QP, TABS, GObject)

/* The bar must be in a GtkBox. A button that lists all tabs is added to that, after the bar. */
QpTabs *qp_tabs_new(AdwTabBar *bar, QpEditorContext *context);
GtkMenuButton *qp_tabs_menu_button(QpTabs *self);
