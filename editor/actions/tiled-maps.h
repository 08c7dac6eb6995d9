/* Opening and exporting Tiled maps in the editor. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

/* As a new level, so that the map itself is never written. Returns false if it is refused. */
bool qp_tiled_maps_open(GtkWindow *window, QpEditorContext *context, const char *path);

/* Asks where the current level should go. */
void qp_tiled_maps_export(GtkWindow *window, QpEditorContext *context);
