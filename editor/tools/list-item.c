#include "tools/list-item.h"

#include <stdbool.h>

struct _QpListItem {
    GObject parent;
    gpointer value;
    GDestroyNotify free_value;
};

G_DEFINE_FINAL_TYPE(QpListItem, qp_list_item, G_TYPE_OBJECT)

static guint changed_signal;

static void set_value(QpListItem *self, gpointer value, GDestroyNotify free_value)
{
    if (self->free_value != NULL)
        self->free_value(self->value);
    self->value = value;
    self->free_value = free_value;
}

static void finalize(GObject *object)
{
    set_value(QP_LIST_ITEM(object), NULL, NULL);
    G_OBJECT_CLASS(qp_list_item_parent_class)->finalize(object);
}

static void qp_list_item_class_init(QpListItemClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = g_signal_new("changed", QP_TYPE_LIST_ITEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void qp_list_item_init(QpListItem *self)
{
}

gconstpointer qp_list_item_value(QpListItem *self)
{
    return self != NULL ? self->value : NULL;
}

void qp_list_item_follow(QpListItem *self, GCallback show, gpointer row)
{
    g_signal_connect_object(self, "changed", show, row, G_CONNECT_SWAPPED);
    ((void (*)(gpointer, QpListItem *))show)(row, self);
}

static bool holds(GListStore *store, guint position, gconstpointer value, GEqualFunc is_same)
{
    g_autoptr(QpListItem) item = g_list_model_get_item(G_LIST_MODEL(store), position);
    return is_same(item->value, value);
}

void qp_list_store_update(GListStore *store, GPtrArray *values, GEqualFunc is_same,
                          GDestroyNotify free_value)
{
    guint n_old = g_list_model_get_n_items(G_LIST_MODEL(store));
    gsize count = 0;
    g_autofree gpointer *taken = g_ptr_array_steal(values, &count);
    guint n_new = (guint)count;
    guint n_kept = MIN(n_old, n_new);
    guint head = 0;
    guint tail = 0;

    while (head < n_kept && holds(store, head, taken[head], is_same))
        head++;
    while (head + tail < n_kept && holds(store, n_old - 1 - tail, taken[n_new - 1 - tail], is_same))
        tail++;

    /* Items are added or removed just before the matching tail. */
    guint gap = n_kept - tail;
    g_autoptr(GPtrArray) kept = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GPtrArray) added = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < n_new; i++) {
        bool is_added = i >= gap && i < n_new - tail;
        QpListItem *item =
            is_added ? g_object_new(QP_TYPE_LIST_ITEM, NULL)
                     : g_list_model_get_item(G_LIST_MODEL(store), i < gap ? i : i + n_old - n_new);
        set_value(item, taken[i], free_value);
        g_ptr_array_add(is_added ? added : kept, item);
    }
    if (n_old != n_new)
        g_list_store_splice(store, gap, n_old - n_kept, added->pdata, added->len);
    for (guint i = 0; i < kept->len; i++)
        g_signal_emit(kept->pdata[i], changed_signal, 0);
}
