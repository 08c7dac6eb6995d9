/* Scrolling for wrapped text that is usually short. */
#pragma once

#include <gtk/gtk.h>

/*
 * As high as its child is at the width that it gets, up to a limit. A GtkScrolledWindow alone asks
 * for the height at the child's natural width, and so hides the last lines in a narrow place.
 */
GtkWidget *qp_scroller_new(GtkWidget *child, int max_height);
