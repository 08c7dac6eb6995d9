/* A button that lists all the tabs of a tab bar, for when they do not all fit in it. */
#pragma once

#include <adwaita.h>

/*
 * The bar must have its view already. The button keeps its room while it is hidden, so that it
 * never pushes a tab out of sight by appearing. Put it beside the bar and not in it, where the
 * arrow keys would not reach its menu.
 */
GtkWidget *qp_tab_menu_new(AdwTabBar *bar);
