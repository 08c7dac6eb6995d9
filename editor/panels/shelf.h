/* The Levels button, which lists the game or collection that was opened last. */
#pragma once

#include "formats/collection.h"
#include "tools/bench.h"

#include <gtk/gtk.h>

#define QP_TYPE_SHELF (qp_shelf_get_type())
G_DECLARE_FINAL_TYPE(QpShelf, qp_shelf, QP, SHELF, GtkBox)

/* Takes the collection, and opens its first level. */
void qp_shelf_show(QpShelf *self, QpBench *bench, QpCollection *collection, const char *path);
