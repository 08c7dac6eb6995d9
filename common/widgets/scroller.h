/* Scrolling for wrapped text that is usually short. */
#pragma once

#include <gtk/gtk.h>

/*
 * Returns a scrolling area as high as its child at the allocated width, up to `max_height`. A plain
 * GtkScrolledWindow measures the child at its natural width, and so hides the last lines when it is
 * narrower.
 */
GtkWidget *qp_scroller_new(GtkWidget *child, int max_height);

/* The same for a scrolled window that has been made already, which it takes. */
GtkWidget *qp_scroller_fit(GtkScrolledWindow *window, int max_height);
