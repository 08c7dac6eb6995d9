/* The part of the palette that chooses what the painting tools do to heights. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

/* It is visible only while heights are painted. */
GtkWidget *qp_height_palette_new(QpEditorContext *context);
