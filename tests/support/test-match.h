/* A game under test, and assertions about it. */
#pragma once

#include "games/tactics/rules/tactics.h"

typedef struct {
    QpSetup *setup;
    QpState *state;
} TestMatch;

/* Takes the level. */
TestMatch test_match_on(QpLevel *level, guint32 seed);
void test_match_clear(TestMatch *game);

/* -1 where there is no unit. */
int hp_at(TestMatch game, int x, int y);
int stat_at(TestMatch game, int x, int y, QpStat stat);

/* The action must be refused with that in its reason, and change nothing. */
void assert_refused(TestMatch game, const char *action, const char *reason);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TestMatch, test_match_clear)
