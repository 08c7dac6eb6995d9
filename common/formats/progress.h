/* What the player has achieved, kept in one file. docs/player.md gives its format. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct QpProgress QpProgress;

/* The help that a player has had in an attempt at a level. Of several, the last here counts. */
typedef enum {
    QP_ASSISTANCE_NONE,
    QP_ASSISTANCE_HINT,
    QP_ASSISTANCE_SOLUTION, /* was watched, or played on from */
    QP_ASSISTANCE_OPPONENT, /* a person acted for an enemy that the level gives to the computer */
    QP_ASSISTANCE_COMPUTER, /* acted for the player */
} QpAssistance;

typedef struct {
    bool is_done;
    gint64 best;             /* or -1 */
    gint64 seed;             /* of the endless game that was last begun, or -1 */
    const GPtrArray *awards; /* a QpAward for each card, or NULL; only for recording */
} QpLevelResult;

/* `path` may be NULL for the usual place. It need not exist. */
QpProgress *qp_progress_new(const char *path);

/* One that reads and writes no file. */
QpProgress *qp_progress_new_in_memory(void);
void qp_progress_free(QpProgress *self);

/*
 * Reads the file afresh. A damaged one is set aside, and a newer one is left alone; either gives
 * an error for the player to read, and no progress.
 */
bool qp_progress_load(QpProgress *self, GError **error);

/* `campaign` is NULL for a level that is in none. */
QpLevelResult qp_progress_get(const QpProgress *self, const char *campaign, const char *level);

/* Merges with what the file holds now, since another window may have written it. */
bool qp_progress_record(QpProgress *self, const char *campaign, const char *level,
                        QpLevelResult result, bool high_score_is_best, GError **error);

/* How many of a card a level has awarded, at best. */
int qp_progress_count_won(const QpProgress *self, const char *campaign, const char *level,
                          const char *card);

/* The ids of the cards that a level offered when it was won, in order. Valid until the next change.
 */
GPtrArray *qp_progress_list_awards(const QpProgress *self, const char *campaign, const char *level);

/* Gives a game with no progress a copy of that of the first of its former ids that has any. */
bool qp_progress_inherit(QpProgress *self, const char *campaign, const char *former_ids,
                         GError **error);

/* A level that was left in the middle. It owns what it points to. Its ids are saved ids. */
typedef struct {
    char *setup_digest; /* a digest of the level as it was played */
    guint32 seed;
    char *actions;
    GArray *people;   /* int: the sides that the computer does not play */
    GHashTable *deck; /* a card's id → the copies chosen; empty if there was no choice */
    QpAssistance assistance;
} QpSavedMatch;

QpSavedMatch *qp_saved_match_new(void);
void qp_saved_match_free(QpSavedMatch *self);

/* NULL if there is none. */
QpSavedMatch *qp_progress_saved_match(const QpProgress *self, const char *campaign,
                                      const char *level);

/* A bookmark makes its level the one that the game is at. NULL drops it. */
bool qp_progress_set_saved_match(QpProgress *self, const char *campaign, const char *level,
                                 const QpSavedMatch *saved_match, GError **error);

/* The key of the level that was bookmarked last, if it still is; or NULL. */
const char *qp_progress_current_level(const QpProgress *self, const char *campaign);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpSavedMatch, qp_saved_match_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpProgress, qp_progress_free)
