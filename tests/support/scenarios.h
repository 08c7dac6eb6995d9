/* Tactics matches with level events, on the cards and terrain of sketch_xml(). */
#pragma once

#include "games/tactics/rules/tactics.h"

typedef struct {
    QpSetup *setup;
    QpState *state;
} Scenario;

/* The sides a and c are one team if `body` says "ALLIES" in a comment. */
char *scenario_xml(const char *grid, const char *rows, const char *body);
Scenario scenario_begin(const char *grid, const char *rows, const char *body);
void scenario_clear(Scenario *scenario);

/* Plays actions, and asserts what is said in them, with "|" after each line. */
void assert_says(QpState *state, const char *actions, const char *lines);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scenario, scenario_clear)
