/* A game under test, and assertions about it. */
#pragma once

#include "games/tactics/rules/tactics.h"

typedef struct {
    QpSetup *setup;
    QpState *state;
} Game;

/* Takes the level. */
Game game_on(QpLevel *level, guint32 seed);
void game_clear(Game *game);

/* -1 where there is no unit. */
int hp_at(Game game, int x, int y);
int stat_at(Game game, int x, int y, QpStat stat);

/* The action must be refused with that in its reason, and change nothing. */
void assert_refused(Game game, const char *action, const char *reason);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Game, game_clear)
