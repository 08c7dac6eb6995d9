/* A tab for each open document. Emits "close-requested" with the QpDocument. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_TABS (qp_tabs_get_type())
G_DECLARE_FINAL_TYPE(QpTabs, qp_tabs, QP, TABS, GtkBox)

void qp_tabs_follow(QpTabs *self, QpEditorContext *context);

/* The level's title, with a dot if it has unsaved changes. */
char *qp_tabs_title_for(const QpDocument *document);
