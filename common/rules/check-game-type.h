/*
 * Checks that a level uses only the elements, keywords and number of sides that its game type has.
 */
#pragma once

#include "model/game-type.h"
#include "model/index.h"

void qp_check_game_type(const QpGameType *game_type, const QpLevel *level, const QpIndex *index,
                        QpProblems *problems);

/*
 * Checks that a board could be filled with pieces within the limit, for a game in which that can
 * happen. Returns whether it could.
 */
bool qp_check_fillable(const QpLevel *level, const QpIndex *index, QpProblems *problems);
