/*
 * The board of a game, with what floats over it. It animates a seat's actions, and gives it clicks.
 *
 *   "pointed"  qp_play_board_view_piece(), or a number of the game, may have changed
 *   "fell"     a piece (int) starts to leave the board
 *   "hinted"   what to do next (const char *)
 */
#pragma once

#include "play/controller.h"
#include "widgets/board-view.h"

/* Its "speed" property is a multiple of normal, or 0 for no animation. */
#define QP_TYPE_PLAY_BOARD_VIEW (qp_play_board_view_get_type())
G_DECLARE_FINAL_TYPE(QpPlayBoardView, qp_play_board_view, QP, PLAY_BOARD_VIEW, GtkBox)

void qp_play_board_view_follow(QpPlayBoardView *self, QpPlayController *controller);
QpBoardView *qp_play_board_view_board(QpPlayBoardView *self);
int qp_play_board_view_speed(QpPlayBoardView *self);

/* The piece with a card that is pointed at, or else the selected one, or -1. */
int qp_play_board_view_piece(QpPlayBoardView *self);

/* Where a piece is drawn, in the stage's coordinates. */
graphene_point_t qp_play_board_view_locate(QpPlayBoardView *self, int piece);

/* In pixels, in the middle of the view. */
float qp_play_board_view_cell_size(QpPlayBoardView *self);

/* `direction` is as it looks on screen. */
void qp_play_board_view_steer(QpPlayBoardView *self, int direction);
void qp_play_board_view_choose_pointed(QpPlayBoardView *self);

/* Gives what a key has taken up a place on the board, unless the cursor is on it already. */
void qp_play_board_view_point_where_it_fits(QpPlayBoardView *self);
