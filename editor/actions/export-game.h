/* The command that exports a web page or a pack. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

/* Exports the campaign that the current document is or belongs to, or else the document's file. */
void qp_export_game(GtkWindow *window, QpEditorContext *context);
