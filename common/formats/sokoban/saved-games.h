/*
 * Keeps a puzzle's saved games in a level. One that wins, or claims to, becomes a <solution>. The
 * others, and all titles and notes, become XML in a separate namespace, which the level keeps as it
 * is.
 */
#pragma once

#include "formats/sokoban/puzzle.h"

/* Returns the moves in the form that a <solution> holds. */
char *qp_saved_game_actions(const QpSavedGame *self);

/* Returns an upper bound on the number of moves, once run lengths are expanded. */
gsize qp_saved_game_count_moves(const QpSavedGame *self);

/* Adds a puzzle's saved games to a level, which must already have its board and pieces. */
void qp_saved_games_import(QpLevel *level, const QpPuzzle *puzzle);

void qp_saved_games_export(QpPuzzle *puzzle, const QpLevel *level, QpExportStyle style);

/* Replaces the saved games of a level that are not solutions with those of `source`. */
void qp_saved_games_copy(QpLevel *level, const QpLevel *source);
