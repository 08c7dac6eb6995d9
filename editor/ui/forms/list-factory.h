/* Makes the rows of a list view, grid view or column view whose items are QpListItem. */
#pragma once

#include "tools/list-item.h"

#include <gtk/gtk.h>

typedef void (*QpRowFunc)(gpointer owner, GtkListItem *row);

/*
 * `set_up` gives a new row its child. `show` fills that in when the row is bound to an item, and
 * again each time that the item changes.
 */
GtkListItemFactory *qp_list_factory_new(QpRowFunc set_up, QpRowFunc show, gpointer owner);
