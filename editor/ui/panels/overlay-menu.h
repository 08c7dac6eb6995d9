/* The button that chooses what the overlay shows. It is hidden in a game that has no views. */
#pragma once

#include "ui/panels/canvas-overlay.h"

#include <gtk/gtk.h>

/* Adds the actions "view" and "next-view" to the window. */
GtkWidget *qp_overlay_menu_new(GActionMap *window, QpEditorContext *context,
                               QpCanvasOverlay *overlay);
