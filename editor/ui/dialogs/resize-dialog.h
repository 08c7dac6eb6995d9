/* Asks for the board's new size, and the part of it that stays put. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

void qp_resize_dialog_run(GtkWindow *parent, QpEditorContext *context);
