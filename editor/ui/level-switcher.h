/* The button that lists the other levels of the current one's game, or of an opened collection. */
#pragma once

#include "formats/collection.h"
#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_SHELF (qp_shelf_get_type())
G_DECLARE_FINAL_TYPE(QpShelf, qp_shelf, QP, SHELF, GtkBox)

void qp_shelf_follow(QpShelf *self, QpBench *bench);

/* Takes a collection of another program, and opens its first level. */
void qp_shelf_show(QpShelf *self, QpCollection *collection, const char *path);
void qp_shelf_pop_up(QpShelf *self);

/* That collection, or NULL; and a way to one of its levels, which says whether it opened. */
const QpCollection *qp_shelf_foreign(QpShelf *self);
bool qp_shelf_open_foreign(QpShelf *self, guint index);
