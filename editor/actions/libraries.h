/* The commands that make a library and include one in the current document. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

void qp_libraries_choose_and_include(GtkWindow *window, QpEditorContext *context);

/* Asks for a file, writes an empty library there, includes it and opens it. */
void qp_libraries_create(GtkWindow *window, QpEditorContext *context);
