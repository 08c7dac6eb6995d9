/* The command that plays a whole campaign as its players will, without keeping any progress. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

/* Plays the campaign that the current document is or belongs to, with every unsaved edit. */
void qp_campaign_test_run(GtkWindow *editor, QpEditorContext *context);
