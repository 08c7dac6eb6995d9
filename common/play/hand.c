#include "play/hand.h"

#include "base/destroy.h"
#include "play/tray-slots.h"

QpHand *qp_hand_new(QpPlayController *controller)
{
    QpHand *self = g_new0(QpHand, 1);

    self->controller = controller;
    self->orders = g_hash_table_new_full(NULL, NULL, NULL, qp_destroy_array);
    self->slots = qp_tray_slots_new(0);
    self->pressed = QP_NO_PLACE;
    return self;
}

void qp_hand_free(QpHand *self)
{
    g_clear_pointer(&self->dragged, qp_face_unref);
    g_clear_pointer(&self->offers, g_array_unref);
    g_hash_table_unref(self->orders);
    g_array_unref(self->slots);
    g_free(self->caption);
    g_free(self);
}

QpHandStyle qp_hand_style(const QpHand *self)
{
    QpHandStyle style = qp_controller_controls(self->controller)->hand_style;

    return style == QP_HAND_SELECTED && qp_controller_is_touch_screen(self->controller)
               ? QP_HAND_DIRECT
               : style;
}

bool qp_hand_is_tray(const QpHand *self)
{
    return qp_hand_style(self) == QP_HAND_TRAY;
}

int qp_hand_count(const QpHand *self)
{
    return (int)self->order->len;
}

const QpHandCard *qp_hand_card(const QpHand *self, int place)
{
    return &g_array_index(self->order, QpHandCard, place);
}

const QpOffer *qp_hand_offer(const QpHand *self, int place)
{
    return &g_array_index(self->offers, QpOffer, qp_hand_card(self, place)->offer);
}

static bool has_place(const QpHand *self, int place)
{
    return place >= 0 && place < qp_hand_count(self);
}

static int find_selected(const QpHand *self, bool must_be_available)
{
    for (int place = 0; place < qp_hand_count(self); place++) {
        if (qp_hand_card(self, place)->is_selected &&
            (!must_be_available || qp_hand_offer(self, place)->is_available))
            return place;
    }
    return QP_NO_PLACE;
}

static void select_place(QpHand *self, int place, QpSelectMode mode)
{
    qp_hand_order_select(self->order, has_place(self, place) ? (guint)place : self->order->len,
                         mode);
    self->is_enlarged = self->is_enlarged && find_selected(self, false) != QP_NO_PLACE;
}

static void pick(QpHand *self, int place)
{
    qp_controller_pick_offer(self->controller, QP_OFFER_CARD, qp_hand_card(self, place)->ref);
}

/* Selects the card that a click on the board would play, unless a copy of it is selected. */
static void select_picked(QpHand *self)
{
    const QpIntent *intent = qp_controller_intent(self->controller);
    const QpControls *controls = qp_controller_controls(self->controller);
    int picked = intent->offer == QP_OFFER_CARD ? intent->ref : -1;
    int first = QP_NO_PLACE;

    if (controls->has_default_card && qp_controller_takes_input(self->controller))
        picked = controls->default_card(qp_controller_state(self->controller), intent);
    for (int place = 0; picked >= 0 && place < qp_hand_count(self); place++) {
        if (qp_hand_card(self, place)->ref != picked)
            continue;
        if (qp_hand_card(self, place)->is_selected)
            return;
        first = first == QP_NO_PLACE ? place : first;
    }
    if (first != QP_NO_PLACE)
        select_place(self, first, QP_SELECT_ONLY);
}

void qp_hand_reset(QpHand *self)
{
    const QpSetup *setup = qp_controller_state(self->controller)->setup;
    bool is_dealt_shapes = qp_hand_is_tray(self) && qp_setup_side(setup, 0)->deck != NULL;

    g_hash_table_remove_all(self->orders);
    g_clear_pointer(&self->dragged, qp_face_unref);
    self->order = NULL;
    g_array_unref(self->slots);
    self->slots = qp_tray_slots_new(is_dealt_shapes ? qp_setup_side(setup, 0)->hand : 0);
    self->pressed = QP_NO_PLACE;
}

void qp_hand_update(QpHand *self)
{
    gpointer side = GINT_TO_POINTER(qp_controller_viewer(self->controller));

    if (!g_hash_table_contains(self->orders, side))
        g_hash_table_insert(self->orders, side, qp_hand_order_new());
    self->order = g_hash_table_lookup(self->orders, side);
    g_clear_pointer(&self->offers, g_array_unref);
    g_free(self->caption);
    self->offers = qp_controller_offers(self->controller, QP_OFFER_CARD, -1, &self->caption);
    qp_hand_order_update(self->order, self->offers);
    if (qp_hand_is_tray(self))
        qp_tray_slots_assign(self->slots, self->order);
    select_picked(self);
    self->is_enlarged = false;
}

/* Of several equal shapes, the selected one was played, or else the first. */
static void empty_slot_of(QpHand *self, int ref)
{
    int place = find_selected(self, false);

    if (place == QP_NO_PLACE || qp_hand_card(self, place)->ref != ref) {
        for (place = 0; has_place(self, place) && qp_hand_card(self, place)->ref != ref;)
            place++;
    }
    if (has_place(self, place))
        g_array_index(self->slots, QpTraySlot, qp_hand_card(self, place)->slot).is_filled = false;
}

/* A tray does not wait for the animation, so that the next shape can be taken. */
void qp_hand_note_action(QpHand *self, QpAction action)
{
    if (!qp_hand_is_tray(self))
        return;

    empty_slot_of(self, action.ref);
    qp_hand_update(self);
    qp_hand_deselect(self);
}

int qp_hand_place_in_slot(const QpHand *self, int slot)
{
    for (int place = 0; place < qp_hand_count(self); place++) {
        if (qp_hand_card(self, place)->slot == slot)
            return place;
    }
    return QP_NO_PLACE;
}

const QpFace *qp_hand_enlarged_face(const QpHand *self)
{
    int place = self->is_enlarged ? find_selected(self, false) : QP_NO_PLACE;
    return place != QP_NO_PLACE ? qp_hand_offer(self, place)->face : NULL;
}

void qp_hand_toggle_enlarged(QpHand *self)
{
    self->is_enlarged =
        !self->is_enlarged && !qp_hand_is_tray(self) && find_selected(self, false) != QP_NO_PLACE;
}

bool qp_hand_can_place(const QpHand *self)
{
    return qp_hand_style(self) == QP_HAND_SELECTED && find_selected(self, true) != QP_NO_PLACE;
}

bool qp_hand_would_cast(const QpHand *self)
{
    int place = qp_hand_can_place(self) ? find_selected(self, true) : QP_NO_PLACE;
    const QpSetup *setup = qp_controller_state(self->controller)->setup;

    return place != QP_NO_PLACE &&
           qp_setup_card(setup, qp_hand_offer(self, place)->ref)->casts != NULL;
}

const char *qp_hand_refusal(const QpHand *self)
{
    int place = self->order != NULL ? find_selected(self, false) : QP_NO_PLACE;
    return place != QP_NO_PLACE ? qp_hand_offer(self, place)->refusal : NULL;
}

void qp_hand_place(QpHand *self)
{
    pick(self, find_selected(self, true));
}

void qp_hand_deselect(QpHand *self)
{
    select_place(self, QP_NO_PLACE, QP_SELECT_ONLY);
}

void qp_hand_press_number(QpHand *self, int number)
{
    int place = qp_hand_place_in_slot(self, number - 1);

    if (!qp_hand_is_tray(self)) {
        qp_hand_order_group(self->order, number);
    } else if (place != QP_NO_PLACE) {
        select_place(self, place, QP_SELECT_ONLY);
        pick(self, place);
    }
}

static QpSelectMode select_mode(const QpHand *self, int place, QpModifiers modifiers)
{
    if (qp_hand_is_tray(self))
        return QP_SELECT_ONLY;
    if (has_place(self, place) && (modifiers & QP_MODIFIER_SHIFT))
        return QP_SELECT_RANGE;
    return modifiers & QP_MODIFIER_CONTROL ? QP_SELECT_TOGGLE : QP_SELECT_ONLY;
}

void qp_hand_press(QpHand *self, int place, QpModifiers modifiers)
{
    QpSelectMode mode = select_mode(self, place, modifiers);

    self->was_selected = has_place(self, place) && mode == QP_SELECT_ONLY && !self->is_enlarged &&
                         qp_hand_card(self, place)->is_selected &&
                         qp_hand_order_count_selected(self->order) == 1;

    /* This skips any animation, after which the hand may have fewer cards. */
    qp_controller_deselect(self->controller);
    self->pressed = has_place(self, place) ? place : QP_NO_PLACE;
    select_place(self, self->pressed, mode);
    if (self->pressed != QP_NO_PLACE && qp_hand_style(self) != QP_HAND_SELECTED &&
        qp_hand_card(self, place)->is_selected)
        pick(self, place);
}

bool qp_hand_drag(QpHand *self)
{
    if (self->dragged == NULL && has_place(self, self->pressed) &&
        qp_hand_offer(self, self->pressed)->is_available) {
        self->dragged = qp_face_ref(qp_hand_offer(self, self->pressed)->face);
        pick(self, self->pressed);
    }
    return self->dragged != NULL;
}

void qp_hand_release(QpHand *self)
{
    if (self->dragged == NULL && self->pressed != QP_NO_PLACE && self->was_selected)
        qp_hand_toggle_enlarged(self);
    g_clear_pointer(&self->dragged, qp_face_unref);
    self->pressed = QP_NO_PLACE;
}
