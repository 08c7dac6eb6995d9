/* The dialog that shows the current document's texts beside their translations into a language. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

void qp_translate_dialog_run(GtkWindow *parent, QpEditorContext *context);
