/*
 * The button whose popover sets the tool options: size, outline, symmetry and the scatter tool's
 * mix.
 */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

/* Returns a GtkMenuButton, which is highlighted while symmetry is on. */
GtkWidget *qp_tool_options_button_new(QpEditorContext *context);
