/* A new game on disk: a game.xml, a copy of the starter library, and a level that can be played. */
#pragma once

#include "rules/ruleset.h"

/* The folder is made if need be, and gives the title. No file is ever replaced. */
bool qp_new_game_write(const QpRuleset *ruleset, const char *folder, GError **error);
