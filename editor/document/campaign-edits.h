/* A game's folder, and the edits to its list of levels. Errors are sentences for the designer. */
#pragma once

#include "document/workspace.h"
#include "formats/collection.h"

/* The game.xml in a file's folder or in one of the three above, or NULL. */
char *qp_campaign_file_near(const char *path);

/* The file of the game that a document is, or is in; or NULL. */
char *qp_campaign_file_of(const QpDocument *document);

/* A game as its tab has it, or else its file. NULL if it is refused. */
QpCollection *qp_campaign_as_listed(const QpWorkspace *workspace, const char *path,
                                    QpProblems *problems);

/* The same for the game that a file is near, or NULL. */
QpCollection *qp_campaign_listed_near(const QpWorkspace *workspace, const char *path);

/* A game as its tab has it, with every unsaved change to its levels and libraries. */
QpCollection *qp_campaign_as_edited(const QpWorkspace *workspace, const char *path,
                                    QpProblems *problems);

/* The position at which a game lists a file, or -1. */
int qp_campaign_position_of(const QpCollection *game, const char *path);

/* Where a file's art and neighbours belong: its game's folder, or else its own. */
char *qp_campaign_folder_of(const char *path);

/* The file of a chapter of an open game. */
char *qp_campaign_entry_path(const QpDocument *game, guint position);

/* Takes a template's level, and has it share the libraries of a chapter with the same rules. */
QpDocument *qp_campaign_new_level(const QpDocument *game, QpLevel *level);

/* The rest are only within a command, which `list` is the game's level in. */

void qp_campaign_move_entry(QpLevel *list, guint from, guint to);
void qp_campaign_sort_entries(QpLevel *list, const GArray *order); /* guint: each old position */
bool qp_campaign_remove_entry(QpLevel *list, guint position, GError **error);
bool qp_campaign_list_file(QpDocument *game, QpLevel *list, guint position, const char *path,
                           GError **error);

/* Lists another file wherever `old_path` is listed. The ids stay, and so does players' progress. */
bool qp_campaign_replace_file(QpDocument *game, QpLevel *list, const char *old_path,
                              const char *new_path, GError **error);

/* Writes the level beside the game under a name that is free, and lists that. */
bool qp_campaign_add_level(QpDocument *game, QpLevel *list, guint position, const QpDocument *level,
                           GError **error);
