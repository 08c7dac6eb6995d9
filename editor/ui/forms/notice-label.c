#include "ui/forms/notice-label.h"

enum {
    SECONDS_SHOWN = 6,
};

static void cancel(gpointer timeout)
{
    g_source_destroy(timeout);
    g_source_unref(timeout);
}

static gboolean hide(gpointer label)
{
    gtk_widget_set_visible(label, FALSE);
    return G_SOURCE_REMOVE;
}

static void show(GtkLabel *label, const char *notice)
{
    if (!gtk_widget_get_mapped(gtk_widget_get_parent(GTK_WIDGET(label))))
        return;

    GSource *timeout = g_timeout_source_new_seconds(SECONDS_SHOWN);

    gtk_label_set_text(label, notice);
    gtk_widget_set_visible(GTK_WIDGET(label), TRUE);
    g_source_set_callback(timeout, hide, label, NULL);
    g_source_attach(timeout, NULL);
    g_object_set_data_full(G_OBJECT(label), "timeout", timeout, cancel);
}

void qp_notice_label_follow(GtkLabel *label, QpEditorContext *context)
{
    hide(label);
    g_signal_connect_object(context, "notice", G_CALLBACK(show), label, G_CONNECT_SWAPPED);
}
