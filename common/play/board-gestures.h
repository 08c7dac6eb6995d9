/* Carries out gestures on the board of a match: it plays, previews, or moves the camera. */
#pragma once

#include "play/gestures.h"
#include "play/play-board.h"

/* What a drag with one finger does. */
typedef enum {
    QP_BOARD_DRAG_PANS,
    QP_BOARD_DRAG_MOVES_PIECE,
    QP_BOARD_DRAG_MOVES_SHAPE,
    QP_BOARD_DRAG_STEPS,
} QpBoardDrag;

/* The owner sets the first two fields. */
typedef struct {
    QpPlayController *controller;
    QpPlayBoard *board;
    QpBoardDrag drag;
    bool may_be_tap; /* The drag is still so short that it may be a careless tap. */
} QpBoardGestures;

/* A QpGestureFunc, whose owner is a QpBoardGestures. */
void qp_board_gestures_handle(gpointer board_gestures, const QpGesture *gesture);
