/*
 * Where the parts of the HUD go, and how much of the window they keep from the board. Both depend
 * only on the window and the level, so nothing that happens in a match can move the board.
 */
#pragma once

#include "play/level-play.h"

typedef enum {
    QP_HAND_BELOW_BOARD,  /* in a row */
    QP_HAND_BESIDE_BOARD, /* in one or two columns, on the right */
} QpHandPosition;

QpHandPosition qp_hud_hand_position(const QpLevelPlay *play);

/* The style sheets of both front ends keep each part of the HUD within these. */
QpHudInsets qp_hud_insets(const QpLevelPlay *play);
