/* Changes levels in a Sokoban file. Only their own lines change, and all other bytes stay. */
#pragma once

#include "formats/sokoban/puzzle.h"

/*
 * Finds the level that equals `wanted`. `index` holds its old position, and receives its new one.
 */
bool qp_puzzle_set_find_level(const QpPuzzleSet *set, const QpLevel *wanted, guint *index);

/*
 * Reads the file again, and writes what differs in `edited` into the level at `index`. Fails
 * without writing if that level does not equal `as_read`, or if the file cannot hold `edited`.
 */
bool qp_collection_save_level(const char *path, guint index, const QpLevel *as_read,
                              const QpLevel *edited, GError **error);

/* Returns whether the level has floor outside its walls, which a Sokoban file does not keep. */
bool qp_level_has_outside_floor(const QpLevel *level);

typedef struct {
    guint index; /* in the set that was solved */
    char *moves;
    bool is_orphaned; /* Set if the file no longer has that board. */
} QpNewSolution;

/*
 * Reads the file again, and adds each QpNewSolution to its board of `solved`, unless the board
 * already has it. Returns how many were added, or -1 on failure.
 */
int qp_sokoban_add_solutions(const char *path, const QpPuzzleSet *solved, GArray *solutions,
                             GError **error);
