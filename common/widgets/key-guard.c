/*
 * When the focused widget is removed or hidden, as in a menu that closes, GTK moves the focus only
 * after the next frame. Until then it sends keys to that widget, and the window's shortcuts miss
 * them, so a quick Ctrl+S would be lost. The guard moves the focus before GTK handles such a key.
 */
#include "widgets/key-guard.h"

#include <gtk/gtk.h>
#include <stdbool.h>

static bool is_visible_in(GtkWidget *widget, GtkRoot *window)
{
    return gtk_widget_get_root(widget) == window && gtk_widget_is_visible(widget);
}

/* Focuses the nearest ancestor of a widget that can take the focus, or else nothing. */
static void focus_an_ancestor(GtkWidget *widget, GtkRoot *window)
{
    for (GtkWidget *ancestor = gtk_widget_get_parent(widget);
         ancestor != NULL && ancestor != GTK_WIDGET(window);
         ancestor = gtk_widget_get_parent(ancestor)) {
        if (is_visible_in(ancestor, window) && gtk_widget_grab_focus(ancestor))
            return;
    }
    gtk_root_set_focus(window, NULL);
}

/* This is a hook on the surface's signal, since such a key reaches no controller of the window. */
static gboolean on_surface_event(GSignalInvocationHint *hint, guint count, const GValue *values,
                                 gpointer data)
{
    if (gdk_event_get_event_type(g_value_peek_pointer(&values[1])) != GDK_KEY_PRESS)
        return TRUE;

    GtkNative *native = gtk_native_get_for_surface(g_value_get_object(&values[0]));
    GtkRoot *window = native != NULL ? gtk_widget_get_root(GTK_WIDGET(native)) : NULL;
    GtkWidget *focus = window != NULL ? gtk_root_get_focus(window) : NULL;

    if (focus != NULL && !is_visible_in(focus, window))
        focus_an_ancestor(focus, window);
    return TRUE;
}

void qp_key_guard_install(void)
{
    g_type_class_ref(GDK_TYPE_SURFACE);
    g_signal_add_emission_hook(g_signal_lookup("event", GDK_TYPE_SURFACE), 0, on_surface_event,
                               NULL, NULL);
}
