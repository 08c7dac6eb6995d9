/*
 * The <heights> element. The heights themselves are in the board, so a level keeps this record only
 * for its comments and other foreign XML.
 */
#pragma once

#include "model/level.h"

QP_DECLARE_RECORD(QpRecord, heights)
QP_DECLARE_RECORD(QpRecord, height_row)

/* Returns the <heights> that a level was read with, or NULL. It may have too few rows. */
const QpRecord *qp_level_heights_record(const QpLevel *level);

/* Moves the rows of that record `down`, and drops those that are then not among `n_rows` rows. */
void qp_level_move_height_rows(QpLevel *level, int down, int n_rows);

/* Whether the level has heights, and its game type has rules for them. */
bool qp_level_heights_affect_play(const QpLevel *level);

/* Gives every cell the height 0, and removes the <heights> record. */
void qp_level_remove_heights(QpLevel *level);
