/* Makes Tactics levels from the starter library, and plays matches between computers. */
#pragma once

#include "analysis/computer.h"

enum {
    RANDOM_PLAYER = -1, /* in place of a QpStrength */
};

/*
 * Returns a level with the starter library's definitions, the template's legend, and two more
 * cards: "post" (20 HP and nothing else) and "fighter" (10 HP, 9 MP, attack 2, speed 6). `body` is
 * XML. The sides a and b are added unless it has sides of its own.
 */
QpLevel *starter_level(const char *attributes, const char *grid, const char *rows,
                       const char *body);

/* Returns a random level that looks the same from both ends, with equal armies of starter cards. */
QpLevel *mirrored_battle(guint32 seed, int side, int n_units, bool with_decks);

/* Plays one turn for a QpStrength or RANDOM_PLAYER, and asserts that every action is legal. */
void play_turn(QpState *state, int player, GRand *random);

/* Plays a whole match. Returns the side that wins, or -1. */
int play_out(const QpSetup *setup, guint32 seed, int first_player, int second_player);
