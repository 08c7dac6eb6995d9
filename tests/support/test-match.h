/* A match under test, and assertions about it. */
#pragma once

#include "games/tactics/rules/tactics.h"

typedef struct {
    QpSetup *setup;
    QpState *state;
} TestMatch;

/* Starts a match, and frees the level. */
TestMatch test_match_on(QpLevel *level, guint32 seed);
void test_match_clear(TestMatch *match);

/* These return -1 where there is no unit. */
int hp_at(TestMatch match, int x, int y);
int stat_at(TestMatch match, int x, int y, QpStat stat);

/* Asserts that an action changes nothing, and is refused with a message that contains `reason`. */
void assert_refused(TestMatch match, const char *action, const char *reason);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TestMatch, test_match_clear)
