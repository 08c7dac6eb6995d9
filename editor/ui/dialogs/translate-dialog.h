/* The texts of the current document beside their translations into one language. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

void qp_translate_dialog_run(GtkWindow *parent, QpEditorContext *context);
