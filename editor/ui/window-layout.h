/* The size of the window and of its panes, from one run to the next. */
#pragma once

#include <gtk/gtk.h>

/* The first has its panel at the start, and the others at the end. */
typedef struct {
    GtkPaned *palette, *inspector, *dock;
} QpPanes;

/* Restores them now, before the window is shown, and stores them when it is hidden. */
void qp_window_layout_remember(GtkWindow *window, QpPanes panes);
