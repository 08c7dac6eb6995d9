/* Writes a new campaign: a game.xml, a library of its own, and a first level. */
#pragma once

#include "model/game-type.h"

/* Returns a playable level, from the game type's first template that places pieces. */
QpLevel *qp_new_campaign_first_level(const QpGameType *game_type);

/*
 * Writes the three files, with the level's definitions in the library. The folder is made if need
 * be, and its name is the title. No file is ever replaced.
 */
bool qp_new_campaign_write(const QpLevel *first_level, const char *folder, GError **error);
