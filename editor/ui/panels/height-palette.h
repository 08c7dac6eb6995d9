/* The part of the palette that chooses what the painting tools do to heights. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

/* Adds it at the top of a panel. It is visible only while heights are painted. */
void qp_height_palette_prepend_to(GtkBox *panel, QpEditorContext *context);
