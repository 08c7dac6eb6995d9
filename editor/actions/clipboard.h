/*
 * Copies and pastes parts of boards through the system's clipboard, as the XML of a fragment. A
 * whole board is copied as Sokoban text if it can be. Pasting such text replaces the board, or
 * opens a new tab if the current level is of another game type.
 */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

void qp_clipboard_copy(GtkWidget *widget, QpEditorContext *context);
void qp_clipboard_paste(GtkWidget *widget, QpEditorContext *context);
