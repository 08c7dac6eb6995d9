/* A new game on disk: a game.xml, a library of its own, and a first level. */
#pragma once

#include "rules/ruleset.h"

/* A level that can be played, from the game's first template that lays out a board. */
QpLevel *qp_new_campaign_first_level(const QpGameType *game_type);

/*
 * The level's definitions become the library. The folder is made if need be, and gives the title.
 * No file is ever replaced.
 */
bool qp_new_campaign_write(const QpLevel *first_level, const char *folder, GError **error);
