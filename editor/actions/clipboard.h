/*
 * Parts of boards through the system's clipboard, as the XML of a patch. A whole board that Sokoban
 * text can hold goes as that instead, and such text replaces the board or opens in a tab.
 */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

void qp_clipboard_copy(GtkWidget *widget, QpEditorContext *context);
void qp_clipboard_paste(GtkWidget *widget, QpEditorContext *context);
