/* The dialog that generates terrain for the selected area, or else for the whole board. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

/* The options are kept with the editor context for the next time. */
void qp_generate_dialog_run(GtkWindow *parent, QpEditorContext *context);
