/*
 * The items of the editor's list models. An item holds one value, and stays in its list when that
 * value is replaced. Its row therefore keeps its focus, its selection and its place on the screen.
 * An item emits "changed" each time that it is given a value.
 */
#pragma once

#include <gio/gio.h>

#define QP_TYPE_LIST_ITEM (qp_list_item_get_type())
G_DECLARE_FINAL_TYPE(QpListItem, qp_list_item, QP, LIST_ITEM, GObject)

/* The value is valid until the list is next updated. Returns NULL if `self` is NULL. */
gconstpointer qp_list_item_value(QpListItem *self);

/* Calls `show(row, item)` at once, and after each "changed" for as long as the GObject `row` lives.
 */
void qp_list_item_follow(QpListItem *self, GCallback show, gpointer row);

/*
 * Makes a store of QpListItem hold `values`, and takes them out of that array. `is_same` says
 * whether an old value and a new one stand for the same thing. The runs of such values at the start
 * and the end of the list keep their items; between them, items are reused in order.
 */
void qp_list_store_update(GListStore *store, GPtrArray *values, GEqualFunc is_same,
                          GDestroyNotify free_value);
