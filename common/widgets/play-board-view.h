/*
 * The board of a game, with what floats over it. It animates a seat's actions, and gives it clicks.
 *
 *   "pointed"  qp_stage_piece(), or a number of the game, may have changed
 *   "fell"     a piece (int) starts to leave the board
 *   "hinted"   what to do next (const char *)
 */
#pragma once

#include "widgets/board-view.h"
#include "play/controller.h"

/* Its "speed" property is a multiple of normal, or 0 for no animation. */
#define QP_TYPE_STAGE (qp_stage_get_type())
G_DECLARE_FINAL_TYPE(QpStage, qp_stage, QP, STAGE, GtkBox)

void qp_stage_follow(QpStage *self, QpSeat *seat);
QpBoardView *qp_stage_board(QpStage *self);
int qp_stage_speed(QpStage *self);

/* The piece with a card that is pointed at, or else the selected one, or -1. */
int qp_stage_piece(QpStage *self);

/* Where a piece is drawn, in the stage's coordinates. */
graphene_point_t qp_stage_locate(QpStage *self, int piece);

/* In pixels, in the middle of the view. */
float qp_stage_cell_size(QpStage *self);

/* `direction` is as it looks on screen. */
void qp_stage_steer(QpStage *self, int direction);
void qp_stage_choose_pointed(QpStage *self);

/* Gives what a key has taken up a place on the board, unless the cursor is on it already. */
void qp_stage_point_where_it_fits(QpStage *self);
