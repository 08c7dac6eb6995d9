/*
 * The player's results and unfinished matches, kept in one file. docs/player.md gives its format.
 *
 * A change that cannot be saved stays in memory, even when the file is read again, and is written
 * by the next save that works.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct QpProgress QpProgress;

/*
 * The help that a player has had in one attempt at a level. If there were several kinds, the last
 * in this list is recorded.
 */
typedef enum {
    QP_ASSISTANCE_NONE,
    QP_ASSISTANCE_HINT,
    QP_ASSISTANCE_SOLUTION, /* The player watched a solution, or played on from one. */
    QP_ASSISTANCE_OPPONENT, /* A person moved for an enemy that the computer should play. */
    QP_ASSISTANCE_COMPUTER, /* The computer moved for the player. */
} QpAssistance;

typedef struct {
    bool is_done;
    gint64 best;             /* or -1 */
    gint64 seed;             /* of the endless match that was last begun, or -1 */
    const GPtrArray *awards; /* a QpAward for each card, or NULL; only for recording */
} QpLevelResult;

/* `path` may be NULL for the default location. The file need not exist, and is not read yet. */
QpProgress *qp_progress_new(const char *path);

/* Returns progress that is never loaded or saved. */
QpProgress *qp_progress_new_in_memory(void);
void qp_progress_free(QpProgress *self);

/*
 * Reads the file again. A damaged file is renamed, and any progress in memory takes its place. One
 * from a newer version is left alone. In both cases nothing is loaded, and the error is meant for
 * the player.
 */
bool qp_progress_load(QpProgress *self, GError **error);

/* Tries again to write any changes that could not be saved. */
bool qp_progress_save_pending(QpProgress *self, GError **error);

/* Notes an error of these functions. Returns false if it has been noted since the last save. */
bool qp_progress_note_error(QpProgress *self, const GError *error);

/* Returns a level's result. Here and below, `campaign` is NULL for a level outside any campaign. */
QpLevelResult qp_progress_get(const QpProgress *self, const char *campaign, const char *level);

/*
 * Records a result and saves. It reloads the file first, since another window may have written it.
 */
bool qp_progress_record(QpProgress *self, const char *campaign, const char *level,
                        QpLevelResult result, bool high_score_is_best, GError **error);

/* Returns the highest number of copies of a card that a level has awarded. */
int qp_progress_count_won(const QpProgress *self, const char *campaign, const char *level,
                          const char *card);

/*
 * Returns the ids of the cards that a level offered when it was won, in order. They are valid until
 * the progress changes.
 */
GPtrArray *qp_progress_list_awards(const QpProgress *self, const char *campaign, const char *level);

/*
 * If a campaign has no progress, copies that of the first of its former ids that has any. If the
 * file cannot be read now, this happens once it can.
 */
bool qp_progress_inherit(QpProgress *self, const char *campaign, const char *former_ids,
                         GError **error);

/*
 * Returns the deck that the player last chose for a level, as a new table from each card's saved id
 * to its copies. It is empty if they have never changed the deck.
 */
GHashTable *qp_progress_chosen_deck(const QpProgress *self, const char *campaign,
                                    const char *level);
bool qp_progress_set_chosen_deck(QpProgress *self, const char *campaign, const char *level,
                                 GHashTable *deck, GError **error);

/* A match that was left unfinished. It owns its members, and its ids are saved ids. */
typedef struct {
    char *setup_digest;  /* a digest of the level as it was played */
    bool has_old_digest; /* An earlier release made it, so it may cover notes and comments. */
    guint32 seed;
    char *actions;
    GArray *people;   /* int: the sides that the computer does not play */
    GHashTable *deck; /* a card's id → the copies chosen; empty if there was no choice */
    QpAssistance assistance;
} QpSavedMatch;

QpSavedMatch *qp_saved_match_new(void);
void qp_saved_match_free(QpSavedMatch *self);

/* Returns the saved match of a level, or NULL. */
QpSavedMatch *qp_progress_saved_match(const QpProgress *self, const char *campaign,
                                      const char *level);

/* Saves a match and makes its level the campaign's current one. NULL deletes the saved match. */
bool qp_progress_set_saved_match(QpProgress *self, const char *campaign, const char *level,
                                 const QpSavedMatch *saved_match, GError **error);

/*
 * Returns the key of the level whose match was saved last, or NULL if that match has been deleted.
 */
const char *qp_progress_current_level(const QpProgress *self, const char *campaign);

/*
 * The number of the level that was last played in a Sokoban file, or 0. Such files have no id, so
 * they share one current level. The number is written by the next save.
 */
guint qp_progress_collection_level(const QpProgress *self, const char *digest);
void qp_progress_set_collection_level(QpProgress *self, const char *digest, guint number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpSavedMatch, qp_saved_match_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpProgress, qp_progress_free)
