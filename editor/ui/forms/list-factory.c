#include "ui/forms/list-factory.h"

static const char shower_key[] = "qipan-row-shower";

typedef struct {
    QpRowFunc show;
    gpointer owner;
} RowShower;

static void show_row(GtkListItem *row)
{
    const RowShower *shower = g_object_get_data(G_OBJECT(row), shower_key);
    shower->show(shower->owner, row);
}

static void bind_row(GtkListItemFactory *factory, GtkListItem *row, RowShower *shower)
{
    g_object_set_data(G_OBJECT(row), shower_key, shower);
    qp_list_item_follow(gtk_list_item_get_item(row), G_CALLBACK(show_row), row);
}

static void unbind_row(GtkListItemFactory *factory, GtkListItem *row)
{
    g_signal_handlers_disconnect_by_func(gtk_list_item_get_item(row), show_row, row);
}

GtkListItemFactory *qp_list_factory_new(QpRowFunc set_up, QpRowFunc show, gpointer owner)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    RowShower *shower = g_memdup2(&(RowShower){show, owner}, sizeof *shower);

    g_object_set_data_full(G_OBJECT(factory), shower_key, shower, g_free);
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up), owner);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_row), shower);
    g_signal_connect(factory, "unbind", G_CALLBACK(unbind_row), NULL);
    return factory;
}
