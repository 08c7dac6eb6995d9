/* Asks for a recipe, and generates the selected area or else the whole board. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

/* The recipe is kept with the bench for the next time. */
void qp_generate_dialog_run(GtkWindow *parent, QpEditorContext *context);
