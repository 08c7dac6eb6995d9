/* Levels for tests: from text, from a sketch, or at random. */
#pragma once

#include "formats/level-file.h"
#include "rules/state.h"

#include <string.h>

/* The level must load. */
QpLevel *level_from_xml(const char *xml);
char *level_to_xml(const QpLevel *level);

/*
 * A level with the terrain . (cost 1), "," (2), * (3) and # (rock), the sides a, b and c, and the
 * cards below. `rows` are separated by spaces. `pieces` is like "0,0:a:archer 2,1", where a cell
 * alone is a crate.
 *
 *           hp attack speed range
 *   knight   5   3      3     1
 *   archer   4   2      2     2
 *   dummy    3   0      0     1
 */
char *sketch_xml(const char *grid, const char *rows, const char *pieces);
QpLevel *sketch_level(const char *grid, const char *rows, const char *pieces);

/* A playable level of that kind, with holes, rocks, crates and up to three sides. */
QpLevel *random_level(GRand *random, QpGridKind kind);

/* The level must have no error. */
QpSetup *setup_for(const QpLevel *level);

/* Plays lines of actions. Returns NULL, or the message for the first that is refused. */
char *try_actions(QpState *state, const char *actions);
void play_actions(QpState *state, const char *actions);

/* Each problem as "line:check", separated by spaces. */
char *summarise_problems(const QpProblems *problems);

/* A path below the project's root. */
char *project_path(const char *relative);
char *read_text(const char *path);
void write_text(const char *path, const char *text);

/* `text` with the first `old`, which must be there, replaced. */
char *replaced(const char *text, const char *old, const char *new);

/* A path in a folder that goes when the test ends. */
char *scratch_path(const char *name);

/* Removes a folder with all that it holds. */
void remove_folder(const char *path);

/* These are for files in that folder. */
void put(const char *name, const char *text);
char *get(const char *name);

#define assert_contains(text, part)                                           \
    do {                                                                      \
        if (strstr((text), (part)) == NULL)                                   \
            g_error("%s: \"%s\" is not in \"%s\"", G_STRLOC, (part), (text)); \
    } while (0)
