/* The button that sets size, outline, symmetry and the scatter's mix. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

/* A GtkMenuButton, which stands out while symmetry is on. */
GtkWidget *qp_tool_options_button_new(QpEditorContext *context);
