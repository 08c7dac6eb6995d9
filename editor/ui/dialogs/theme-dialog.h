/* Edits the theme of the current level or game, beside a preview. Each change applies at once. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

void qp_theme_dialog_run(GtkWindow *parent, QpEditorContext *context);
