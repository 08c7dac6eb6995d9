/* The commands that open and export Tiled maps. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

/*
 * Opens a map as a new level, so the map itself is never written. Returns false if it is refused.
 */
bool qp_tiled_maps_open(GtkWindow *window, QpEditorContext *context, const char *path);

/* Asks for a file, and exports the current level to it. */
void qp_tiled_maps_export(GtkWindow *window, QpEditorContext *context);
