/* The button that chooses what the canvas overlay shows. It is hidden if there is no choice. */
#pragma once

#include "ui/panels/canvas-overlay.h"

#include <gtk/gtk.h>

/* Adds the actions "view" and "next-view" to the window. */
GtkWidget *qp_overlay_menu_new(GActionMap *window, QpEditorContext *context,
                               QpCanvasOverlay *overlay);
