/*
 * In an open drop-down list, Tab moves the focus ring but not the selection, which is not drawn.
 * Enter then chooses the selected row. The guard selects the row that Tab has focused.
 */
#include "widgets/drop-down-guard.h"

#include <gtk/gtk.h>

/* Only the rows of a list have this action, so it does nothing for the search field. */
static gboolean select_focused_row(gpointer popover)
{
    GtkRoot *window = gtk_widget_get_root(popover);
    GtkWidget *focus = window != NULL ? gtk_root_get_focus(window) : NULL;

    if (focus != NULL && gtk_widget_is_ancestor(focus, popover))
        gtk_widget_activate_action(focus, "listitem.select", "(bb)", FALSE, FALSE);
    return G_SOURCE_REMOVE;
}

/* The priority puts the selecting after GTK has moved the focus, and before the next key. */
static gboolean on_move_focus(GSignalInvocationHint *hint, guint count, const GValue *values,
                              gpointer data)
{
    GtkWidget *widget = g_value_get_object(&values[0]);

    if (GTK_IS_POPOVER(widget) && GTK_IS_DROP_DOWN(gtk_widget_get_parent(widget)))
        g_idle_add_full(G_PRIORITY_HIGH, select_focused_row, g_object_ref(widget), g_object_unref);
    return TRUE;
}

void qp_drop_down_guard_install(void)
{
    g_type_class_ref(GTK_TYPE_WIDGET);
    g_signal_add_emission_hook(g_signal_lookup("move-focus", GTK_TYPE_WIDGET), 0, on_move_focus,
                               NULL, NULL);
}
