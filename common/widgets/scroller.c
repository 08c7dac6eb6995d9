#include "widgets/scroller.h"

static GtkSizeRequestMode request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    GtkScrolledWindow *window = GTK_SCROLLED_WINDOW(gtk_widget_get_first_child(widget));
    bool is_height = orientation == GTK_ORIENTATION_VERTICAL;
    GtkPolicyType sideways = GTK_POLICY_NEVER;

    /* A child that scrolls sideways is not squeezed into the width that there is. */
    gtk_scrolled_window_get_policy(window, &sideways, NULL);
    gtk_widget_measure(GTK_WIDGET(window), orientation, -1, minimum, NULL, NULL, NULL);
    gtk_widget_measure(gtk_scrolled_window_get_child(window), orientation,
                       is_height && sideways == GTK_POLICY_NEVER ? for_size : -1, NULL, natural,
                       NULL, NULL);
    if (is_height)
        *natural = MIN(*natural, gtk_scrolled_window_get_max_content_height(window));
    *natural = MAX(*natural, *minimum);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    gtk_widget_allocate(gtk_widget_get_first_child(widget), width, height, baseline, NULL);
}

GtkWidget *qp_scroller_fit(GtkScrolledWindow *window, int max_height)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    gtk_scrolled_window_set_max_content_height(window, max_height);
    gtk_widget_set_layout_manager(box, gtk_custom_layout_new(request_mode, measure, allocate));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(window));
    return box;
}

GtkWidget *qp_scroller_new(GtkWidget *child, int max_height)
{
    return qp_scroller_fit(g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", child,
                                        "hscrollbar-policy", GTK_POLICY_NEVER, NULL),
                           max_height);
}
