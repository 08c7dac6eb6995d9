/* Scrolls a list or a grid whose items have just changed. */
#pragma once

#include <gtk/gtk.h>

/*
 * Scrolls a GtkListView or GtkGridView until its selected item is in view. This happens after the
 * next layout, because the view does not know the sizes of new items until then.
 */
void qp_list_scroll_to_selected(GtkWidget *view, GtkSingleSelection *selection);
