/*
 * An open popover takes all of its window's input, and GTK ends that only when it is closed. If its
 * parent is removed or hidden, it disappears without closing. The guard closes it then.
 */
#include "widgets/popover-guard.h"

#include <gtk/gtk.h>

static gboolean on_unmapped(GSignalInvocationHint *hint, guint count, const GValue *values,
                            gpointer data)
{
    GtkWidget *widget = g_value_get_object(&values[0]);

    if (GTK_IS_POPOVER(widget) && gtk_widget_get_visible(widget))
        gtk_popover_popdown(GTK_POPOVER(widget));
    return TRUE;
}

void qp_popover_guard_install(void)
{
    g_type_class_ref(GTK_TYPE_WIDGET);
    g_signal_add_emission_hook(g_signal_lookup("unmap", GTK_TYPE_WIDGET), 0, on_unmapped, NULL,
                               NULL);
}
