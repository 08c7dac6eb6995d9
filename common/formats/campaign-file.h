/* A game.xml: a title, and levels in playing order. */
#pragma once

#include "model/level.h"
#include "model/problem.h"

#define QP_GAME_FILE "game.xml"

/* NULL, with the causes in `problems`, for a file that is refused. */
QpGame *qp_game_read(GBytes *bytes, QpProblems *problems);

/* A level, a library or a game.xml, whose list becomes a level with no board. It is not linked. */
QpLevel *qp_level_or_game_read(GBytes *bytes, QpProblems *problems);

/* The faults of the list itself. A game with these still opens. */
void qp_game_check(const QpGame *game, QpProblems *problems);

GBytes *qp_game_write(const QpGame *game);

/* For a game that is not shared yet. */
QpChapter *qp_game_insert(QpGame *game, guint position, const char *id, const char *href);
