#include "widgets/hand.h"

#include "play/captions.h"
#include "play/hand-order.h"
#include "widgets/face-view.h"

enum {
    FACE_HEIGHT = 144,
    CROWDED_SHAPE_HEIGHT = 104,
    MOST_IN_ONE_COLUMN = 3,
    FINGER_CLEARANCE = 90, /* how far above a finger a face rides, so as to be seen */
};

/* Widgets are reused, since a press on one that has just been made would be lost. */
typedef struct {
    GtkWidget *frame;
    QpFaceView *view;
    GtkLabel *group_label;
} Slot;

struct _QpHand {
    GtkBox parent;
    GtkLabel *caption_label;
    GtkGrid *grid;
    GtkWidget *place_button;

    QpPlayController *controller;
    GArray *slots;
    GArray *offers;
    GHashTable *orders; /* side → GArray of QpHandCard */
    GArray *order;      /* the viewer's */
    bool is_zoomed;
    bool is_crowded; /* as the game starts, so that no shape changes its column */
    int speed;

    guint pressed;     /* a place, or G_MAXUINT */
    bool was_selected; /* alone, before the press */
    QpFace *carried;   /* or NULL */
};

G_DEFINE_FINAL_TYPE(QpHand, qp_hand, GTK_TYPE_BOX)

static guint enlarged_signal;
static guint carried_signal;
static guint dropped_signal;

static bool is_tray(QpHand *self)
{
    return qp_controller_controls(self->controller)->hand_style == QP_HAND_TRAY;
}

static int columns_of(QpHand *self)
{
    return is_tray(self) && !self->is_crowded ? 1 : 2;
}

static QpHandCard *card_at(QpHand *self, guint place)
{
    return &g_array_index(self->order, QpHandCard, place);
}

static const QpOffer *offer_at(QpHand *self, guint place)
{
    return &g_array_index(self->offers, QpOffer, card_at(self, place)->offer);
}

/* The first selected card, or one past the end. */
static guint find_selected(QpHand *self, bool must_be_available)
{
    guint place = 0;
    while (place < self->order->len &&
           !(card_at(self, place)->is_selected &&
             (!must_be_available || offer_at(self, place)->is_available)))
        place++;
    return place;
}

static int face_height_of(QpHand *self)
{
    return is_tray(self) && self->is_crowded ? CROWDED_SHAPE_HEIGHT : FACE_HEIGHT;
}

static void add_slot(QpHand *self)
{
    int place = (int)self->slots->len;
    Slot slot = {gtk_overlay_new(), qp_face_view_new(face_height_of(self)),
                 g_object_new(GTK_TYPE_LABEL, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START,
                              "css-classes", (const char *[]){"group", NULL}, NULL)};

    gtk_widget_set_halign(slot.frame, is_tray(self) ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
    gtk_overlay_set_child(GTK_OVERLAY(slot.frame), GTK_WIDGET(slot.view));
    gtk_overlay_add_overlay(GTK_OVERLAY(slot.frame), GTK_WIDGET(slot.group_label));
    gtk_grid_attach(self->grid, slot.frame, place % columns_of(self), place / columns_of(self), 1,
                    1);
    g_array_append_val(self->slots, slot);
}

static void show_slot(QpHand *self, const Slot *slot, guint place)
{
    const QpHandCard *held = card_at(self, place);
    const QpOffer *offer = offer_at(self, place);
    bool is_dim = !offer->is_available || (self->carried != NULL && place == self->pressed);

    qp_face_view_show(slot->view, offer->face);
    qp_label_take_text(slot->group_label,
                       g_strdup_printf("%d", is_tray(self) ? (int)place + 1 : held->group));
    gtk_widget_set_visible(GTK_WIDGET(slot->group_label), held->group > 0 || is_tray(self));
    gtk_widget_set_opacity(GTK_WIDGET(slot->view), is_dim ? (is_tray(self) ? 0.3 : 0.6) : 1);
    gtk_widget_set_tooltip_text(slot->frame, self->is_zoomed ? NULL : offer->description);
    gtk_widget_set_css_classes(
        slot->frame, (const char *[]){"slot", held->is_selected ? "selected" : NULL, NULL});
}

static void show_cards(QpHand *self)
{
    guint selected = find_selected(self, false);

    self->is_zoomed &= selected < self->order->len && !is_tray(self);
    while (self->slots->len < self->order->len)
        add_slot(self);
    for (guint place = 0; place < self->slots->len; place++) {
        const Slot *slot = &g_array_index(self->slots, Slot, place);
        gtk_widget_set_visible(slot->frame, place < self->order->len);
        if (place < self->order->len)
            show_slot(self, slot, place);
    }
    gtk_widget_set_sensitive(self->place_button, find_selected(self, true) < self->order->len);
    g_signal_emit(self, enlarged_signal, 0,
                  self->is_zoomed ? offer_at(self, selected)->face : NULL);
}

static void select_taken(QpHand *self)
{
    const QpIntent *intent = qp_controller_intent(self->controller);
    const QpControls *controls = qp_controller_controls(self->controller);
    int taken = intent->offer == QP_OFFER_CARD ? intent->ref : -1;
    guint first = G_MAXUINT;

    if (controls->default_card != NULL && qp_controller_takes_input(self->controller))
        taken = controls->default_card(qp_controller_state(self->controller), intent);
    for (guint place = 0; taken >= 0 && place < self->order->len; place++) {
        if (card_at(self, place)->ref == taken && card_at(self, place)->is_selected)
            return;
        if (card_at(self, place)->ref == taken)
            first = MIN(first, place);
    }
    if (first != G_MAXUINT)
        qp_hand_order_select(self->order, first, QP_SELECT_ONLY);
}

static void on_changed(QpHand *self)
{
    gpointer side = GINT_TO_POINTER(qp_controller_viewer(self->controller));
    g_autofree char *caption = NULL;

    if (!g_hash_table_contains(self->orders, side))
        g_hash_table_insert(self->orders, side, qp_hand_order_new());
    self->order = g_hash_table_lookup(self->orders, side);
    g_clear_pointer(&self->offers, g_array_unref);
    self->offers = qp_controller_offers(self->controller, QP_OFFER_CARD, -1, &caption);
    qp_hand_order_update(self->order, self->offers);
    if (self->slots->len == 0)
        self->is_crowded = self->order->len > MOST_IN_ONE_COLUMN;
    select_taken(self);
    self->is_zoomed = false;
    gtk_label_set_text(self->caption_label, caption != NULL ? caption : "");
    show_cards(self);
}

/* A tray moves up as soon as a shape has left it, so that the next can be taken at once. */
static void on_played(QpHand *self, const QpState *state, const QpAction *action)
{
    if (!is_tray(self))
        return;

    guint spent = 0;
    while (spent < self->order->len && card_at(self, spent)->ref != action->ref)
        spent++;
    on_changed(self);
    qp_hand_view_deselect(self);
    for (guint place = spent; self->speed > 0 && place < self->order->len; place++)
        qp_face_view_slide_in(g_array_index(self->slots, Slot, place).view,
                              0.25F / (float)self->speed);
}

static void on_started(QpHand *self)
{
    g_hash_table_remove_all(self->orders);
    for (GtkWidget *frame; (frame = gtk_widget_get_first_child(GTK_WIDGET(self->grid))) != NULL;)
        gtk_grid_remove(self->grid, frame);
    g_array_set_size(self->slots, 0);
    g_clear_pointer(&self->carried, qp_face_unref);
    gtk_widget_set_visible(self->place_button,
                           qp_controller_controls(self->controller)->hand_style ==
                               QP_HAND_SELECTED);
    gtk_widget_set_css_classes(GTK_WIDGET(self),
                               (const char *[]){"hand", is_tray(self) ? "tray" : NULL, NULL});
    self->pressed = G_MAXUINT;
}

static void on_place_clicked(QpHand *self)
{
    qp_controller_pick_offer(self->controller, QP_OFFER_CARD,
                             card_at(self, find_selected(self, true))->ref);
    gtk_widget_activate_action(GTK_WIDGET(self), "play.focus", NULL);
}

static guint place_at(QpHand *self, double x, double y)
{
    GtkWidget *picked = gtk_widget_pick(GTK_WIDGET(self->grid), x, y, GTK_PICK_DEFAULT);

    for (guint place = 0; picked != NULL && place < self->order->len; place++) {
        GtkWidget *frame = g_array_index(self->slots, Slot, place).frame;
        if (picked == frame || gtk_widget_is_ancestor(picked, frame))
            return place;
    }
    return G_MAXUINT;
}

static void on_press(QpHand *self, double x, double y, GtkEventController *gesture)
{
    GdkModifierType keys = gtk_event_controller_get_current_event_state(gesture);
    QpSelectMode mode = keys & GDK_CONTROL_MASK ? QP_SELECT_TOGGLE : QP_SELECT_ONLY;

    self->pressed = place_at(self, x, y);
    if (self->pressed != G_MAXUINT) {
        mode = keys & GDK_SHIFT_MASK ? QP_SELECT_RANGE : mode;
        self->was_selected = mode == QP_SELECT_ONLY && !self->is_zoomed &&
                             card_at(self, self->pressed)->is_selected &&
                             qp_hand_order_count_selected(self->order) == 1;
        gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    }

    /* Taking the focus keeps Shift from flying the camera. */
    gtk_widget_grab_focus(GTK_WIDGET(self));
    qp_controller_deselect(self->controller);
    if (self->pressed >= self->order->len) /* the hand may have caught up with an action */
        self->pressed = G_MAXUINT;
    qp_hand_order_select(self->order, self->pressed, is_tray(self) ? QP_SELECT_ONLY : mode);
    show_cards(self);
    if (self->pressed != G_MAXUINT &&
        qp_controller_controls(self->controller)->hand_style != QP_HAND_SELECTED &&
        card_at(self, self->pressed)->is_selected)
        qp_controller_pick_offer(self->controller, QP_OFFER_CARD,
                                 card_at(self, self->pressed)->ref);
}

static void on_drag(QpHand *self, double dx, double dy, GtkGestureDrag *gesture)
{
    double x = 0;
    double y = 0;

    if (self->carried == NULL && self->pressed < self->order->len &&
        offer_at(self, self->pressed)->is_available &&
        gtk_drag_check_threshold(GTK_WIDGET(self), 0, 0, (int)dx, (int)dy)) {
        self->carried = qp_face_ref(offer_at(self, self->pressed)->face);
        qp_controller_pick_offer(self->controller, QP_OFFER_CARD,
                                 card_at(self, self->pressed)->ref);
    }
    if (self->carried != NULL) {
        gtk_gesture_drag_get_start_point(gesture, &x, &y);
        gtk_widget_translate_coordinates(GTK_WIDGET(self->grid), GTK_WIDGET(self), x + dx, y + dy,
                                         &x, &y);
        GdkDevice *device = gtk_gesture_get_device(GTK_GESTURE(gesture));
        bool is_finger = device != NULL && gdk_device_get_source(device) == GDK_SOURCE_TOUCHSCREEN;
        g_signal_emit(self, carried_signal, 0, self->carried, x,
                      is_finger ? y - FINGER_CLEARANCE : y);
    }
}

static void on_release(QpHand *self, double dx, double dy, GtkGestureDrag *gesture)
{
    if (self->carried != NULL) {
        QpDragAnchor home = qp_drag_anchor_on(g_array_index(self->slots, Slot, self->pressed).frame,
                                              face_height_of(self));
        if (gtk_gesture_get_device(GTK_GESTURE(gesture)) != NULL)
            on_drag(self, dx, dy, gesture);
        g_clear_pointer(&self->carried, qp_face_unref);
        g_signal_emit(self, dropped_signal, 0, &home);
    } else if (is_tray(self)) {
        gtk_widget_activate_action(GTK_WIDGET(self), "play.focus", NULL);
    } else if (self->pressed < self->order->len && self->was_selected) {
        qp_hand_toggle_zoom(self);
    }
    self->pressed = G_MAXUINT;
}

static void dispose(GObject *object)
{
    QpHand *self = QP_HAND(object);
    g_clear_pointer(&self->carried, qp_face_unref);
    g_clear_pointer(&self->slots, g_array_unref);
    g_clear_pointer(&self->offers, g_array_unref);
    g_clear_pointer(&self->orders, g_hash_table_unref);
    g_clear_object(&self->controller);
    G_OBJECT_CLASS(qp_hand_parent_class)->dispose(object);
}

static void qp_hand_class_init(QpHandClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    enlarged_signal = g_signal_new("enlarged", QP_TYPE_HAND, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_POINTER);
    carried_signal = g_signal_new("carried", QP_TYPE_HAND, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
    dropped_signal = g_signal_new("dropped", QP_TYPE_HAND, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_POINTER);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/qipan/widgets/hand.ui");
    gtk_widget_class_bind_template_child(widget_class, QpHand, caption_label);
    gtk_widget_class_bind_template_child(widget_class, QpHand, grid);
    gtk_widget_class_bind_template_child(widget_class, QpHand, place_button);
    gtk_widget_class_bind_template_callback(widget_class, on_place_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_press);
    gtk_widget_class_bind_template_callback(widget_class, on_drag);
    gtk_widget_class_bind_template_callback(widget_class, on_release);
}

static void qp_hand_init(QpHand *self)
{
    self->slots = g_array_new(FALSE, FALSE, sizeof(Slot));
    self->orders = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    gtk_widget_init_template(GTK_WIDGET(self));
}

void qp_hand_follow(QpHand *self, QpPlayController *controller)
{
    self->controller = g_object_ref(controller);
    g_signal_connect_object(controller, "started", G_CALLBACK(on_started), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(controller, "played", G_CALLBACK(on_played), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(controller, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
}

QpDragAnchor qp_hand_next_perch(QpHand *self)
{
    GtkWidget *grid = GTK_WIDGET(self->grid);
    int columns = columns_of(self);
    int row = (int)self->order->len / columns;
    return (QpDragAnchor){
        grid, gtk_widget_get_width(grid) * ((int)self->order->len % columns + 0.5) / columns,
        MIN((row + 0.5) * FACE_HEIGHT, gtk_widget_get_height(grid)), FACE_HEIGHT};
}

void qp_hand_set_speed(QpHand *self, int speed)
{
    self->speed = speed;
}

void qp_hand_view_press_number(QpHand *self, int number)
{
    guint place = (guint)number - 1;

    if (!is_tray(self)) {
        qp_hand_order_group(self->order, number);
    } else if (place < self->order->len) {
        qp_hand_order_select(self->order, place, QP_SELECT_ONLY);
        qp_controller_pick_offer(self->controller, QP_OFFER_CARD, card_at(self, place)->ref);
    }
    show_cards(self);
}

void qp_hand_view_deselect(QpHand *self)
{
    qp_hand_order_select(self->order, G_MAXUINT, QP_SELECT_ONLY);
    show_cards(self);
}

void qp_hand_toggle_zoom(QpHand *self)
{
    self->is_zoomed = !self->is_zoomed;
    show_cards(self);
}
