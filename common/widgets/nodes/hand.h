/* The pointer input and the geometry of the grid that shows a hand of cards. */
#pragma once

#include "widgets/nodes/node-view.h"

/* Passes presses and drags in the grid to the session. */
void qp_hand_take_input(QpNodeView *grid);

/* Where a card that joins the hand will lie, or the hand's button if the hand is hidden. */
QpDragAnchor qp_hand_locate_next_card(QpNodeView *page);
