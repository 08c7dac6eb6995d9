/* The list node. Rows are made as they come into view, so a long list opens at once. */
#include "widgets/nodes/node-view.h"
#include "widgets/single-click.h"

static GtkListView *list_view_of(const QpNodeView *self)
{
    return GTK_LIST_VIEW(gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(self->widget)));
}

static GtkSingleSelection *selection_of(const QpNodeView *self)
{
    return GTK_SINGLE_SELECTION(gtk_list_view_get_model(list_view_of(self)));
}

static void bind_row(QpNodeView *self, GtkListItem *item)
{
    GtkWidget *child = gtk_list_item_get_child(item);
    g_autoptr(QpNode) row =
        qp_session_row(self->context->session, self->node->id, gtk_list_item_get_position(item));

    if (row == NULL)
        gtk_list_item_set_child(item, NULL);
    else if (child == NULL)
        gtk_list_item_set_child(item, qp_node_view_new(self->context, row)->widget);
    else
        qp_node_view_update(qp_node_view_of(child), row);
    gtk_list_item_set_activatable(item, row != NULL && !row->is_disabled);
}

static void on_row_activated(const QpNodeView *self, guint position)
{
    QpCommand command = self->node->command;

    command.index = (int)position;
    qp_session_run(self->context->session, command);
}

static bool is_sideways(GtkScrolledWindow *window)
{
    return qp_node_view_of(GTK_WIDGET(window))->node->list.is_sideways;
}

/* A plain wheel scrolls a sideways list too. */
static gboolean on_wheel(GtkScrolledWindow *window, double dx, double dy)
{
    const double page_share_per_notch = 0.15;
    GtkAdjustment *position = gtk_scrolled_window_get_hadjustment(window);
    double step = page_share_per_notch * gtk_adjustment_get_page_size(position);
    if (!is_sideways(window))
        return FALSE;

    gtk_adjustment_set_value(position, gtk_adjustment_get_value(position) + step * (dx + dy));
    return TRUE;
}

/* Claiming the drag cancels the click that would open a row. */
static void on_drag_update(GtkGesture *drag, double across, double down, GtkScrolledWindow *window)
{
    const double smallest_drag = 8;
    double *before = g_object_get_data(G_OBJECT(drag), "across");
    GtkAdjustment *position = gtk_scrolled_window_get_hadjustment(window);
    if (!is_sideways(window) || (*before == 0 && ABS(across) < smallest_drag))
        return;

    gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_adjustment_set_value(position, gtk_adjustment_get_value(position) + *before - across);
    *before = across;
}

static void on_drag_begin(GtkGesture *drag)
{
    g_object_set_data_full(G_OBJECT(drag), "across", g_new0(double, 1), g_free);
}

static GtkWidget *create_list(QpNodeView *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    GtkWidget *list =
        gtk_list_view_new(GTK_SELECTION_MODEL(gtk_single_selection_new(NULL)), factory);
    GtkWidget *window = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, NULL);
    GtkEventController *wheel =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());

    qp_activate_items_on_single_click(list);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(bind_row), self);
    g_signal_connect_swapped(list, "activate", G_CALLBACK(on_row_activated), self);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_wheel), window);
    gtk_widget_add_controller(list, wheel);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), NULL);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), window);
    gtk_event_controller_set_propagation_phase(drag, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(window, drag);
    return window;
}

static void focus_selected_row(GtkWidget *list)
{
    gtk_widget_child_focus(list, GTK_DIR_TAB_FORWARD);
    for (GtkWidget *row = gtk_widget_get_first_child(list); row != NULL;
         row = gtk_widget_get_next_sibling(row)) {
        if (gtk_widget_get_state_flags(row) & GTK_STATE_FLAG_SELECTED)
            gtk_widget_grab_focus(row);
    }
}

/* A list can scroll only once it has a size, which it never gets if it is hidden again first. */
static gboolean go_to_selected(GtkWidget *widget, GdkFrameClock *clock, gpointer takes_focus)
{
    const QpNodeView *self = qp_node_view_of(widget);
    GtkWidget *list = GTK_WIDGET(list_view_of(self));

    if (!gtk_widget_get_mapped(widget))
        return G_SOURCE_REMOVE;
    if (gtk_widget_get_height(list) == 0)
        return G_SOURCE_CONTINUE;

    gtk_widget_activate_action(list, "list.scroll-to-item", "u",
                               gtk_single_selection_get_selected(selection_of(self)));
    if (takes_focus != NULL)
        focus_selected_row(list);
    return G_SOURCE_REMOVE;
}

/* A list that is only laid out anew, for another size of window, keeps the user's place. */
static void update_list(QpNodeView *self, const QpNode *old)
{
    const QpNode *node = self->node;
    g_autoptr(GtkStringList) placeholders = gtk_string_list_new(NULL);
    bool keeps_place = old != NULL && old->list.count == node->list.count &&
                       old->list.selected == node->list.selected;
    guint selected =
        keeps_place ? gtk_single_selection_get_selected(selection_of(self)) : node->list.selected;
    bool has_focus = (gtk_widget_get_state_flags(self->widget) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
    bool is_row = node->list.is_sideways;

    gtk_single_selection_set_model(selection_of(self), NULL);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(list_view_of(self)),
                                   is_row ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
    gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(self->widget),
                                   is_row ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER,
                                   is_row ? GTK_POLICY_NEVER : GTK_POLICY_AUTOMATIC);
    gtk_widget_set_halign(GTK_WIDGET(list_view_of(self)),
                          is_row ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
    for (guint i = 0; i < node->list.count; i++)
        gtk_string_list_append(placeholders, "");
    gtk_single_selection_set_model(selection_of(self), G_LIST_MODEL(placeholders));
    gtk_single_selection_set_selected(selection_of(self), selected);
    gtk_widget_add_tick_callback(self->widget, go_to_selected, GINT_TO_POINTER(has_focus), NULL);
}

static void focus_list(QpNodeView *self)
{
    gtk_widget_add_tick_callback(self->widget, go_to_selected, GINT_TO_POINTER(TRUE), NULL);
}

const QpNodeClass qp_list_class = {create_list, update_list, .focus = focus_list};
