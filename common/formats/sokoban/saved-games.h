/*
 * Saved games in a level. One that wins, or claims to, is a <solution>. The others, and the titles
 * and notes of all, are XML of their own namespace, which a level keeps without reading it.
 */
#pragma once

#include "formats/sokoban/puzzle.h"

/* The moves as a <solution> has them. */
char *qp_saved_game_actions(const QpSavedGame *self);

/* How many moves it plays at most, once its run lengths are expanded. */
gsize qp_saved_game_count_moves(const QpSavedGame *self);

/* The level must have its board and pieces already. */
void qp_saved_games_import(QpLevel *level, const QpPuzzle *puzzle);

void qp_saved_games_export(QpPuzzle *puzzle, const QpLevel *level, QpExportStyle style);

/* Replaces the saved games of a level that are not solutions with those of `source`. */
void qp_saved_games_copy(QpLevel *level, const QpLevel *source);
