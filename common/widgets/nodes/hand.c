#include "widgets/nodes/hand.h"

#include "widgets/gdk-input.h"

enum {
    HEIGHT_ON_BUTTON = 40,
};

typedef struct {
    QpNodeView *grid;
    QpNodeView *pressed; /* the grid's child under the button, or NULL */
    bool is_dragging;
} Press;

static vec2s to_board(const QpNodeView *view, double x, double y)
{
    gtk_widget_translate_coordinates(view->widget, view->context->board->widget, x, y, &x, &y);
    return (vec2s){{(float)x, (float)y}};
}

static QpDragAnchor anchor_on(const QpNodeView *view, float height)
{
    return (QpDragAnchor){to_board(view, gtk_widget_get_width(view->widget) / 2.0,
                                   gtk_widget_get_height(view->widget) / 2.0),
                          height};
}

static QpNodeView *child_at(const QpNodeView *grid, double x, double y)
{
    GtkWidget *picked = gtk_widget_pick(grid->widget, x, y, GTK_PICK_DEFAULT);

    while (picked != NULL && gtk_widget_get_parent(picked) != grid->widget)
        picked = gtk_widget_get_parent(picked);
    return picked != NULL ? qp_node_view_of(picked) : NULL;
}

static void on_pressed(GtkGestureDrag *gesture, double x, double y, Press *press)
{
    GdkModifierType keys =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture));
    QpSession *session = press->grid->context->session;
    QpNodeView *focusable = press->grid;

    press->pressed = child_at(press->grid, x, y);
    press->is_dragging = false;
    if (press->pressed != NULL)
        gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    while (focusable != NULL && !focusable->node->takes_focus)
        focusable = focusable->parent;
    if (focusable != NULL)
        qp_node_view_focus(focusable);
    qp_session_press_card(session, press->pressed != NULL ? press->pressed->node->index : -1,
                          qp_modifiers_from_gdk(keys));
}

static void on_dragged(GtkGestureDrag *gesture, double dx, double dy, Press *press)
{
    GdkDevice *device = gtk_gesture_get_device(GTK_GESTURE(gesture));
    double x = 0;
    double y = 0;

    press->is_dragging |= gtk_drag_check_threshold(press->grid->widget, 0, 0, (int)dx, (int)dy);

    /* A gesture that has been cancelled has no device. */
    if (!press->is_dragging || device == NULL)
        return;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    qp_session_drag_card(press->grid->context->session, to_board(press->grid, x + dx, y + dy),
                         gdk_device_get_source(device) == GDK_SOURCE_TOUCHSCREEN);
}

static void on_released(GtkGestureDrag *gesture, double dx, double dy, Press *press)
{
    const QpNodeView *home = press->pressed != NULL ? press->pressed : press->grid;

    /* The window is closing. */
    if (press->grid->context->session == NULL)
        return;
    on_dragged(gesture, dx, dy, press);
    qp_session_release_card(press->grid->context->session,
                            anchor_on(home, (float)gtk_widget_get_height(home->widget)));
}

void qp_hand_take_input(QpNodeView *grid)
{
    GtkGesture *gesture = gtk_gesture_drag_new();
    Press *press = g_new0(Press, 1);

    press->grid = grid;
    g_object_set_data_full(G_OBJECT(gesture), "press", press, g_free);
    g_signal_connect(gesture, "drag-begin", G_CALLBACK(on_pressed), press);
    g_signal_connect(gesture, "drag-update", G_CALLBACK(on_dragged), press);
    g_signal_connect(gesture, "drag-end", G_CALLBACK(on_released), press);
    gtk_widget_add_controller(grid->content, GTK_EVENT_CONTROLLER(gesture));
}

/* Returns the child that is shown last, or NULL. */
static const QpNodeView *last_slot(const QpNodeView *grid)
{
    for (guint i = 0; i < grid->children->len; i++) {
        const QpNodeView *slot = grid->children->pdata[i];
        if (slot->position >= 0 && (guint)slot->position + 1 == qp_node_count_children(grid->node))
            return slot;
    }
    return NULL;
}

QpDragAnchor qp_hand_locate_next_card(QpNodeView *page)
{
    const QpNodeView *grid = qp_node_view_find(page, "cards");
    const QpNodeView *slot = grid != NULL ? last_slot(grid) : NULL;
    const QpNodeView *button = qp_node_view_find(page, qp_command_info(QP_COMMAND_TOGGLE_HAND)->id);

    if (slot != NULL)
        return anchor_on(slot, (float)gtk_widget_get_height(slot->widget));
    return anchor_on(button != NULL ? button : page, HEIGHT_ON_BUTTON);
}
