/*
 * Opens any file that holds levels: one level or library, a game.xml, a pack or a Sokoban
 * collection.
 */
#pragma once

#include "formats/level-file.h"
#include "formats/sokoban/puzzle.h"
#include "rules/setup.h"

typedef enum {
    QP_COLLECTION_SINGLE,
    QP_COLLECTION_CAMPAIGN,
    QP_COLLECTION_SOKOBAN,
} QpCollectionKind;

typedef struct QpCollection QpCollection;

/*
 * Loads a file, whose contents decide its kind; a folder means the game.xml in it. Returns NULL if
 * the whole file is refused. Each level is read only when it is opened, so a bad one does not
 * affect the others.
 */
QpCollection *qp_collection_load(const char *path, QpProblems *problems);

/* Like qp_collection_load(), but returns NULL for anything other than a Sokoban file. */
QpCollection *qp_collection_load_sokoban(const char *path, QpProblems *problems);

/* Reads Sokoban text, as from the clipboard. Returns NULL if it has no board. */
QpCollection *qp_collection_from_text(const char *text);

/* Wraps a level whose paths are relative to `path`, and takes ownership of it. */
QpCollection *qp_collection_for_level(QpLevel *level, const char *path);

/* Wraps a campaign whose levels' paths are relative to `path`. */
QpCollection *qp_collection_for_campaign(const QpCampaign *campaign, const char *path);

/* Loads a built-in campaign (see formats/builtin.h). */
QpCollection *qp_collection_load_builtin(const char *path);

QpCollection *qp_collection_ref(const QpCollection *self);
void qp_collection_unref(QpCollection *self);

QpCollectionKind qp_collection_kind(const QpCollection *self);
guint qp_collection_count(const QpCollection *self);

/*
 * Returns the line of the first comment in a Sokoban file that belongs to no level's notes, or 0.
 */
int qp_collection_first_comment_line(const QpCollection *self);

/* Returns the file that was read: for a folder or a pack, the game.xml in it. */
const char *qp_collection_path(const QpCollection *self);

/*
 * Returns a campaign's list as a level with no board, the form in which it is edited and checked.
 */
QpLevel *qp_collection_as_list_level(const QpCollection *self);

/* Returns the title, author and notes, and for a campaign its id. Each of those may be NULL. */
const QpCampaign *qp_collection_metadata(const QpCollection *self);

/*
 * Opens a level, or returns NULL and adds the causes to `problems`. In a campaign, the problems
 * name the level's own file.
 */
QpLevel *qp_collection_open(const QpCollection *self, guint index, QpProblems *problems);

/* Makes a campaign's entry open as a copy of this level, whatever its file holds. */
void qp_collection_override_level(QpCollection *self, guint index, const QpLevel *level);

/* Return a level's briefing and the path of the cover image. Either may be NULL. */
const char *qp_collection_briefing_of(const QpCollection *self, guint index);
char *qp_collection_cover(const QpCollection *self);

/* Opens a level that is to be played. `number` counts from 1, and a library is refused. */
QpLevel *qp_collection_open_numbered(const QpCollection *self, guint64 number,
                                     QpProblems *problems);

/* Opens a level in the same way and compiles it for play. Returns NULL on failure. */
QpSetup *qp_collection_new_setup(const QpCollection *self, guint64 number, QpProblems *problems);

/* Returns the level's own file, as an interned string, or NULL if it has none. */
const char *qp_collection_path_of(const QpCollection *self, guint index);

/* Returns the name to show for a level in a list, which is never NULL. */
char *qp_collection_title_of(const QpCollection *self, guint index);

/*
 * Returns the key of a level's progress: its id in a campaign, and otherwise a digest of its
 * content.
 */
char *qp_collection_key_of(const QpCollection *self, guint index);

/* Returns a digest of the keys of all its levels. */
char *qp_collection_digest(const QpCollection *self);

/* Returns the level or library of a single file, or NULL for any other kind of collection. */
const QpLevel *qp_collection_lone_level(const QpCollection *self);

/* Returns the boards of a Sokoban collection, or NULL for any other kind. */
const QpPuzzleSet *qp_collection_puzzles(const QpCollection *self);

/* Returns a note if Sokoban text was assumed to be Windows-1252, and otherwise NULL. */
const char *qp_collection_encoding_note(const QpCollection *self);

/* Prints that note, if there is one, on standard error. `self` may be NULL. */
void qp_collection_print_note(const QpCollection *self);

/* Returns whether a file's contents include playable Sokoban boards. */
bool qp_file_has_boards(GBytes *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpCollection, qp_collection_unref)
