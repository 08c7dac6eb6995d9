/*
 * Makes levels of Crates, Blocks and Reversi from pictures in text, and checks positions against
 * them.
 */
#pragma once

#include "analysis/computer.h"

/* Returns the first level in some Sokoban text. */
QpLevel *crates_level(const char *text);

/*
 * These make a level from `rows`, which are separated by spaces. "." is a cell, "#" a wall, "_" a
 * hole, "B" a preset block, "$" a crate, "@" a pusher, and "X" and "O" are discs of the sides x and
 * o. `body` is XML.
 */
char *picture_xml(const char *attributes, const char *grid, const char *rows, const char *body);
QpLevel *picture_level(const char *attributes, const char *grid, const char *rows,
                       const char *body);

#define PLAIN_SIDES "<side id='x'/><side id='o'/>"

/* Returns an 8×8 level from 64 characters, or the usual start for NULL. X plays first. */
QpLevel *classic_reversi(const char *squares);

/* Counts the leaves of the game tree to a depth. */
guint64 count_leaves(const QpState *state, int depth);

/* Returns an unsolvable level that is too large for a brief search to prove it so. */
QpLevel *hopeless_crates_level(void);

/* Loads a level from data/samples. */
QpLevel *sample_level(const char *name);

/* Returns a random playable level with holes and walls, for any game but Tactics. */
QpLevel *random_level_of(const char *rules, GRand *random, QpGridKind kind);

/* Asserts that a state looks like a picture for picture_xml(). */
void assert_picture(const QpState *state, const char *expected);

/*
 * Validates a level and frees it. Asserts that its problems have the names in `checks`, separated
 * by spaces, and that their text contains `cause`.
 */
void assert_checks(QpLevel *level, const char *checks, const char *cause);

/*
 * Takes the level, and validates it with a search of `nodes`, or without one for 0. It ignores the
 * two warnings that nearly every small test level gets.
 */
void assert_warnings(QpLevel *level, gint64 nodes, const char *checks, const char *cause);
