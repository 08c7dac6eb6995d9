/* Remembers the size of the window and of its panes from one run to the next. */
#pragma once

#include <gtk/gtk.h>

/* The palette is the start child of its pane. The other two panels are end children. */
typedef struct {
    GtkPaned *palette, *inspector, *dock;
} QpPanes;

/* Restores the sizes, before the window is shown, and stores them when it is hidden. */
void qp_window_layout_remember(GtkWindow *window, QpPanes panes);
