/* Levels of Crates, Blocks and Reversi, from pictures. */
#pragma once

#include "analysis/computer.h"

/* The first board of some Sokoban text. */
QpLevel *crates_level(const char *text);

/*
 * `rows` are separated by spaces: "." is a cell, "#" a wall, "_" no cell, "B" a preset block, and
 * "X" and "O" discs of the sides x and o. `body` is XML.
 */
char *picture_xml(const char *attributes, const char *grid, const char *rows, const char *body);
QpLevel *picture_level(const char *attributes, const char *grid, const char *rows,
                       const char *body);

#define PLAIN_SIDES "<side id='x'/><side id='o'/>"

/* An 8×8 game from 64 characters, or from the usual start if that is NULL. X plays first. */
QpLevel *classic_reversi(const char *squares);
guint64 count_leaves(const QpState *state, int depth);

/* Two crates block each other in a passage, below a hall that is too large for a brief search. */
QpLevel *hopeless_crates_level(void);

/* A level of data/samples. */
QpLevel *sample_level(const char *name);

/* A playable level, with holes and walls, for any ruleset but tactics. */
QpLevel *random_level_of(const char *rules, GRand *random, QpGridKind kind);

/* The board as picture_xml() takes it, with "$" for a crate and "@" for a pusher. */
void assert_picture(const QpState *state, const char *expected);

/* Each problem's check, separated by spaces; and `cause` is in their messages. Takes the level. */
void assert_checks(QpLevel *level, const char *checks, const char *cause);
