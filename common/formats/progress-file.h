/* One game's progress as a file that a player can keep, and merge into their progress elsewhere. */
#pragma once

#include "formats/collection.h"
#include "formats/progress.h"

/* Returns a copy, in memory, of the progress in one game. */
QpProgress *qp_progress_extract(const QpProgress *self, const QpCollection *game);

/* Returns the contents of a progress file. */
char *qp_progress_file_write(const QpProgress *self);

/* Returns a file name made from a game's title, which is safe on any system. */
char *qp_progress_file_name(const char *title);

/*
 * Reads what a progress file holds for a game, under its id or else a former one, into progress in
 * memory. Returns NULL, with a sentence for the player, if the file is refused.
 */
QpProgress *qp_progress_file_read(GBytes *contents, const QpCollection *game, GError **error);

/*
 * These two merge `other` into the progress, for each level of the game, and save. If they fail,
 * it is only the saving that has failed.
 */

/* Combines wins, best results and awards, and takes the other's decks and seeds. */
bool qp_progress_merge_results(QpProgress *self, const QpProgress *other, const QpCollection *game,
                               GError **error);

/* Takes the other's saved matches and current level. Matches in other levels are kept. */
bool qp_progress_merge_saved_matches(QpProgress *self, const QpProgress *other,
                                     const QpCollection *game, GError **error);

/*
 * Gives a game the progress that is stored under a name that it used to have: a former id, or the
 * key that a lone level had in earlier releases. The progress must have been loaded.
 */
bool qp_progress_take_over(QpProgress *self, const QpCollection *game, GError **error);
