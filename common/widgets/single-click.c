#include "widgets/single-click.h"

static void on_released(GtkWidget *view, int n_presses, double x, double y)
{
    GtkWidget *item = gtk_widget_pick(view, x, y, GTK_PICK_DEFAULT);

    while (item != NULL && gtk_widget_get_parent(item) != view)
        item = gtk_widget_get_parent(item);
    if (item != NULL)
        gtk_widget_activate(item);
}

void qp_activate_items_on_single_click(GtkWidget *view)
{
    GtkGesture *click = gtk_gesture_click_new();

    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(click), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), view);
    gtk_widget_add_controller(view, GTK_EVENT_CONTROLLER(click));
}
