/*
 * After a layout, GTK synthesises a motion event from the current state of the pointer. If the
 * button has been released but that event is still queued, the motion says "no button" and gestures
 * abandon the click. The guard drops such motions, which have no timestamp.
 */
#include "widgets/click-guard.h"

#include <gtk/gtk.h>
#include <stdbool.h>

static gboolean on_event(GtkEventController *controller, GdkEvent *event, gboolean *is_down)
{
    GdkEventType type = gdk_event_get_event_type(event);
    bool says_up = (gdk_event_get_modifier_state(event) & GDK_BUTTON1_MASK) == 0;

    if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE) {
        if (gdk_button_event_get_button(event) == GDK_BUTTON_PRIMARY)
            *is_down = type == GDK_BUTTON_PRESS;
    } else if (type == GDK_MOTION_NOTIFY && says_up) {
        if (gdk_event_get_time(event) == GDK_CURRENT_TIME)
            return *is_down;
        *is_down = FALSE; /* The release went to a popup or to the window manager. */
    }
    return GDK_EVENT_PROPAGATE;
}

static void on_windows_changed(GListModel *windows, guint position, guint removed, guint added)
{
    for (guint i = position; i < position + added; i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        GtkEventController *guard = gtk_event_controller_legacy_new();
        gboolean *is_down = g_new0(gboolean, 1);

        g_object_set_data_full(G_OBJECT(guard), "is-down", is_down, g_free);
        g_signal_connect(guard, "event", G_CALLBACK(on_event), is_down);
        gtk_event_controller_set_propagation_phase(guard, GTK_PHASE_CAPTURE);
        gtk_widget_add_controller(window, guard);
    }
}

void qp_click_guard_install(void)
{
    g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(on_windows_changed),
                     NULL);
}
