/*
 * After a layout, GTK synthesises a motion event from the current state of the pointer. If a
 * button has been released but that event is still queued, the motion says "no button" and gestures
 * abandon the click. The guard drops such motions, which have no timestamp.
 */
#include "widgets/click-guard.h"

#include <gtk/gtk.h>

/* Returns a button's bit in the state of an event, or 0 if it has none. */
static GdkModifierType mask_of(guint button)
{
    return button >= 1 && button <= 5 ? (GdkModifierType)(GDK_BUTTON1_MASK << (button - 1)) : 0;
}

/* `down` has the buttons whose press has been handled, but not their release. */
static gboolean on_event(GtkEventController *controller, GdkEvent *event, GdkModifierType *down)
{
    GdkEventType type = gdk_event_get_event_type(event);
    GdkModifierType state = gdk_event_get_modifier_state(event);

    if (type == GDK_BUTTON_PRESS) {
        *down |= mask_of(gdk_button_event_get_button(event));
    } else if (type == GDK_BUTTON_RELEASE) {
        *down &= ~mask_of(gdk_button_event_get_button(event));
    } else if (type == GDK_MOTION_NOTIFY) {
        if (gdk_event_get_time(event) == GDK_CURRENT_TIME)
            return (*down & ~state) != 0;
        *down &= state; /* A release may have gone to a popup or to the window manager. */
    }
    return GDK_EVENT_PROPAGATE;
}

static void on_windows_changed(GListModel *windows, guint position, guint removed, guint added)
{
    for (guint i = position; i < position + added; i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        GtkEventController *guard = gtk_event_controller_legacy_new();
        GdkModifierType *down = g_new0(GdkModifierType, 1);

        g_object_set_data_full(G_OBJECT(guard), "buttons-down", down, g_free);
        g_signal_connect(guard, "event", G_CALLBACK(on_event), down);
        gtk_event_controller_set_propagation_phase(guard, GTK_PHASE_CAPTURE);
        gtk_widget_add_controller(window, guard);
    }
}

void qp_click_guard_install(void)
{
    g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(on_windows_changed),
                     NULL);
}
