/* Any file that holds levels: one level or library, a game.xml, a pack or a Sokoban collection. */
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
 * Content decides the kind, and a folder stands for its game.xml. NULL if the file as a whole is
 * refused. Levels are read when they are opened, so one bad level spoils no other.
 */
QpCollection *qp_collection_load(const char *path, QpProblems *problems);

/* The same, but NULL for any other kind of file than a Sokoban one. */
QpCollection *qp_collection_load_sokoban(const char *path, QpProblems *problems);

/* Sokoban text, as from the clipboard. NULL if it has no board. */
QpCollection *qp_collection_from_text(const char *text);

/* Takes a level that is in memory, and whose paths are relative to `path`. */
QpCollection *qp_collection_for_level(QpLevel *level, const char *path);

/* A game that is in memory, and whose chapters are relative to `path`. */
QpCollection *qp_collection_for_campaign(const QpCampaign *campaign, const char *path);

/* A game that is compiled into the program, by its resource path. */
QpCollection *qp_collection_load_builtin(const char *path);

QpCollection *qp_collection_ref(const QpCollection *self);
void qp_collection_unref(QpCollection *self);

QpCollectionKind qp_collection_kind(const QpCollection *self);
guint qp_collection_count(const QpCollection *self);

/* The line of the first comment in a Sokoban file that belongs to no level's notes, or 0. */
int qp_collection_first_comment_line(const QpCollection *self);

/* The file that was read: for a folder or a pack, the game.xml in it. */
const char *qp_collection_path(const QpCollection *self);

/* A game's list as a level with no board, which is how it is edited and checked. */
QpLevel *qp_collection_as_list_level(const QpCollection *self);

/* Its title, author and notes; and for a game, its id. Each may be NULL. */
const QpCampaign *qp_collection_metadata(const QpCollection *self);

/* NULL, with the causes in `problems`. Those of a game's level name that level's file. */
QpLevel *qp_collection_open(const QpCollection *self, guint index, QpProblems *problems);

/* From now on a game's chapter opens as this level, whatever its file holds. */
void qp_collection_override_level(QpCollection *self, guint index, const QpLevel *level);

/* Either may be NULL. The cover is a path. */
const char *qp_collection_briefing_of(const QpCollection *self, guint index);
char *qp_collection_cover(const QpCollection *self);

/*
 * The same as opening, for a level that is to be played: `number` counts from 1, and a library is
 * refused.
 */
QpLevel *qp_collection_open_numbered(const QpCollection *self, guint64 number,
                                     QpProblems *problems);

/* That level compiled for play, or NULL. */
QpSetup *qp_collection_new_setup(const QpCollection *self, guint64 number, QpProblems *problems);

/* The level's own file, as an interned string, or NULL if it has none. */
const char *qp_collection_path_of(const QpCollection *self, guint index);

/* What a list calls a level. Never NULL. */
char *qp_collection_title_of(const QpCollection *self, guint index);

/* What keys a level's progress: its id in a game, and otherwise a digest of its content. */
char *qp_collection_key_of(const QpCollection *self, guint index);

/* The boards of a Sokoban collection, or NULL for any other kind. */
const QpPuzzleSet *qp_collection_puzzles(const QpCollection *self);

/* Says that Sokoban text was read as Windows-1252 for want of a named encoding; or NULL. */
const char *qp_collection_encoding_note(const QpCollection *self);

/* Prints that note, if there is one, on standard error. `self` may be NULL. */
void qp_collection_print_note(const QpCollection *self);

/* Whether a file that is not named as a collection has Sokoban boards in it. */
bool qp_file_has_boards(GBytes *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpCollection, qp_collection_unref)
