/*
 * The cards of a seat's viewer, to be selected, grouped, enlarged and played.
 *
 *   "enlarged"  a QpFace to show large, or NULL for none
 *   "carried"   a card is being dragged: its QpFace, and the point (two doubles) in the hand
 *   "dropped"   at the last such point, with the QpDragAnchor that it came from
 */
#pragma once

#include "play/controller.h"
#include "widgets/drag-layer-view.h"

#define QP_TYPE_HAND (qp_hand_get_type())
G_DECLARE_FINAL_TYPE(QpHand, qp_hand, QP, HAND, GtkBox)

void qp_hand_follow(QpHand *self, QpPlayController *controller);

/* Where a card that joins the hand will lie. */
QpDragAnchor qp_hand_next_perch(QpHand *self);

/* A multiple of normal, or 0 for no animation. */
void qp_hand_set_speed(QpHand *self, int speed);

/* Makes or selects a group. In a tray it takes up that shape. */
void qp_hand_view_press_number(QpHand *self, int number);
void qp_hand_view_deselect(QpHand *self);

/* Enlarges the selected card, or puts it back. */
void qp_hand_toggle_zoom(QpHand *self);
