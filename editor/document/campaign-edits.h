/* Finds a file's campaign, and edits a campaign's list of levels. Errors are whole sentences. */
#pragma once

#include "document/workspace.h"
#include "formats/collection.h"

/* Returns the game.xml in a file's folder or in one of the three above it, or NULL. */
char *qp_campaign_file_near(const char *path);

/* Returns the file of the campaign that a document is or belongs to, or NULL. */
char *qp_campaign_file_of(const QpDocument *document);

/*
 * Returns a campaign as its open document lists it, or else as its file does. NULL if it is
 * refused.
 */
QpCollection *qp_campaign_as_listed(const QpWorkspace *workspace, const char *path,
                                    QpProblems *problems);

/*
 * Does the same for the campaign that qp_campaign_file_near() finds. Returns NULL if there is none.
 */
QpCollection *qp_campaign_listed_near(const QpWorkspace *workspace, const char *path);

/* Is like qp_campaign_as_listed(), but includes the unsaved changes to its levels and libraries. */
QpCollection *qp_campaign_as_edited(const QpWorkspace *workspace, const char *path,
                                    QpProblems *problems);

/* Returns the position at which a campaign lists a file, or -1. */
int qp_campaign_position_of(const QpCollection *campaign, const char *path);

/* Returns the folder of a file's campaign, or the file's own folder if it has no campaign. */
char *qp_campaign_folder_of(const char *path);

/* Returns the level file that an entry of an open campaign names. */
char *qp_campaign_entry_path(const QpDocument *campaign, guint position);

/*
 * Takes a template's level, and returns a document that includes the same libraries as the
 * campaign's last level of that game type.
 */
QpDocument *qp_campaign_new_level(const QpDocument *campaign, QpLevel *level);

/*
 * The rest must be called within a command. `list` is the campaign's level that the command edits.
 */

void qp_campaign_move_entry(QpLevel *list, guint from, guint to);
void qp_campaign_sort_entries(QpLevel *list, const GArray *order); /* of guint old positions */
bool qp_campaign_remove_entry(QpLevel *list, guint position, GError **error);
bool qp_campaign_list_file(QpDocument *campaign, QpLevel *list, guint position, const char *path,
                           GError **error);

/* Lists `new_path` wherever `old_path` is listed. The ids stay, so players keep their progress. */
bool qp_campaign_replace_file(QpDocument *campaign, QpLevel *list, const char *old_path,
                              const char *new_path, GError **error);

/* Writes the level into the campaign's folder under an unused name, and lists that file. */
bool qp_campaign_add_level(QpDocument *campaign, QpLevel *list, guint position,
                           const QpDocument *level, GError **error);
