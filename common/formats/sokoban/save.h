/* Changes levels in a Sokoban file. Only their own lines change, and all other bytes stay. */
#pragma once

#include "formats/sokoban/puzzle.h"

/*
 * Whether the set has a level that equals `wanted`. `index` says where it was, and then where it
 * is.
 */
bool qp_puzzle_set_find_level(const QpPuzzleSet *set, const QpLevel *wanted, guint *index);

/*
 * Reads the file again, finds the level that equals `as_read`, and changes what differs in
 * `edited`. `index` says where the level was, and then where it is. It refuses, and writes nothing,
 * if the file's level has changed or cannot hold `edited`.
 */
bool qp_collection_save_level(const char *path, guint *index, const QpLevel *as_read,
                              const QpLevel *edited, GError **error);

/* Whether the level has floor that walls shut out, which a Sokoban file does not keep. */
bool qp_level_has_outside_floor(const QpLevel *level);

typedef struct {
    guint index; /* in the set that was solved */
    char *moves;
    bool is_orphaned; /* Set if the file no longer has that board. */
} QpNewSolution;

/*
 * Reads the file again, and adds each QpNewSolution to the board of `solved` that it is for, unless
 * that has it already. Returns how many it added, or -1.
 */
int qp_sokoban_add_solutions(const char *path, const QpPuzzleSet *solved, GArray *solutions,
                             GError **error);
