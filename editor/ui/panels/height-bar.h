/* The buttons that choose what the painting tools do to heights. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

/* Fills a box with the buttons, and shows it only while heights are painted. */
void qp_height_bar_fill(GtkBox *bar, QpEditorContext *context);
