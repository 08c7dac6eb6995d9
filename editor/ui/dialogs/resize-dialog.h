/* The dialog that asks for the board's new size, and for the part of it that stays in place. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

void qp_resize_dialog_run(GtkWindow *parent, QpEditorContext *context);
