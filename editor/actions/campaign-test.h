/* Plays a whole game as its players will, with progress that is thrown away afterwards. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

/* The game that the current document is, or is beside; with every unsaved edit. */
void qp_campaign_test_run(GtkWindow *editor, QpEditorContext *context);
