/* Fills the tool bar with a button for each tool, and one for the options that the tools share. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

/* The buttons use the window's "tool" action. */
void qp_tool_bar_fill(GtkBox *bar, QpEditorContext *context);
