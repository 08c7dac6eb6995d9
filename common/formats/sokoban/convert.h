/* Writes levels as a Sokoban file. */
#pragma once

#include "formats/collection.h"
#include "model/game-type.h"

/*
 * Writes the levels from `first` up to `end`, in the format that the extension of `path` names. A
 * level that the format cannot hold is reported and left out. Returns NULL if none is left.
 */
GBytes *qp_collection_to_sokoban(const QpCollection *source, guint first, guint end,
                                 const char *path, QpProblems *problems);

/* Checks that a Sokoban file can hold the levels of a game type. NULL, for any type, passes. */
bool qp_sokoban_accepts(const QpGameType *game_type, GError **error);
