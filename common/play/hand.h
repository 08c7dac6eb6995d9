/*
 * The viewer's hand as it is shown: the order of its cards, and which of them are selected,
 * enlarged or being dragged. A card's place is its position in that order.
 */
#pragma once

#include "play/controller.h"
#include "play/hand-order.h"
#include "play/input.h"

enum {
    QP_NO_PLACE = -1,
};

/* Screens read these fields. Only the functions below change them. */
typedef struct {
    QpPlayController *controller;
    GArray *offers;     /* QpOffer, as they were when the last animation ended */
    char *caption;      /* or NULL */
    GHashTable *orders; /* side → GArray of QpHandCard */
    GArray *order;      /* the viewer's */
    bool is_enlarged;   /* The first selected card is also shown large. */
    GArray *slots;      /* QpTraySlot, for a tray; it is empty for any other hand */

    int pressed;       /* the place that the pointer's button went down on, or QP_NO_PLACE */
    bool was_selected; /* That card was already the only selected one. */
    QpFace *dragged;   /* or NULL */
} QpHand;

QpHand *qp_hand_new(QpPlayController *controller);
void qp_hand_free(QpHand *self);

/* The owner passes on the controller's `started`, `changed` and `played`. */
void qp_hand_reset(QpHand *self);
void qp_hand_update(QpHand *self);
void qp_hand_note_action(QpHand *self, QpAction action);

/* The game's style, except that on a touch screen a tap always picks a card. */
QpHandStyle qp_hand_style(const QpHand *self);
bool qp_hand_is_tray(const QpHand *self);
int qp_hand_count(const QpHand *self);
const QpHandCard *qp_hand_card(const QpHand *self, int place);
const QpOffer *qp_hand_offer(const QpHand *self, int place);

/* Returns the place of the shape in a slot of the tray, or QP_NO_PLACE if that is empty. */
int qp_hand_place_in_slot(const QpHand *self, int slot);

/* Returns the face to show large, or NULL. */
const QpFace *qp_hand_enlarged_face(const QpHand *self);
void qp_hand_toggle_enlarged(QpHand *self);

/* The Place button picks the first selected card that can be played. */
bool qp_hand_can_place(const QpHand *self);

/* Whether the card that would be played is an action card. */
bool qp_hand_would_cast(const QpHand *self);
void qp_hand_place(QpHand *self);

/* Returns why the selected card cannot be played, or NULL. */
const char *qp_hand_refusal(const QpHand *self);

void qp_hand_deselect(QpHand *self);

/* Puts the selection in a numbered group, or selects that group. In a tray, picks that slot. */
void qp_hand_press_number(QpHand *self, int number);

/* Selects the card at a place. Control toggles it, and Shift extends the selection to it. */
void qp_hand_press(QpHand *self, int place, QpModifiers modifiers);

/* Starts dragging the pressed card, if it can be played. Returns whether a card is being dragged.
 */
bool qp_hand_drag(QpHand *self);

/* Ends a press or a drag. A click on the only selected card enlarges it. */
void qp_hand_release(QpHand *self);
