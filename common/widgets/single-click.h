/* Opens the items of a list or a grid with one click. */
#pragma once

#include <gtk/gtk.h>

/*
 * Use this on a GtkListView or a GtkGridView in place of "single-click-activate". That property
 * also selects the item under the pointer, although Enter opens the item that has the focus.
 */
void qp_activate_items_on_single_click(GtkWidget *view);
