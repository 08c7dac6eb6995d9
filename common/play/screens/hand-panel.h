/* The hand of cards or the tray of shapes, and the card that is shown large. */
#pragma once

#include "play/screens/hud-layout.h"

QpNode *qp_hand_panel_node(const QpHand *hand, QpHandPosition position, QpScreenLayout layout);

/* Returns NULL if no card is enlarged. */
QpNode *qp_enlarged_card_node(const QpHand *hand);
