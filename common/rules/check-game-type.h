/* The checks that follow from a ruleset's table: what a level of that game may hold. */
#pragma once

#include "rules/ruleset.h"

void qp_check_game_type(const QpGameType *game_type, const QpLevel *level, const QpIndex *index,
                        QpProblems *problems);

/* For a game that may fill every cell with a piece. Returns whether the board is small enough. */
bool qp_check_fillable(const QpLevel *level, const QpIndex *index, QpProblems *problems);
