/* The panel that shows the viewer's cards, or a tray of shapes. */
#pragma once

#include "play/hand.h"
#include "play/screen.h"

QpNode *qp_hand_panel_node(const QpHand *hand);

/* Returns the card that is shown large beside the panel, or NULL if none is. */
QpNode *qp_enlarged_card_node(const QpHand *hand);
