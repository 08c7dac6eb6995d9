/* Keeps a controller's unfinished match in the player's progress, and resumes it later. */
#pragma once

#include "formats/progress.h"
#include "play/controller.h"

typedef struct QpAutosave QpAutosave;
typedef void (*QpAutosaveFailed)(gpointer data, const GError *error);

/* The progress must outlive the autosave. */
QpAutosave *qp_autosave_new(QpPlayController *controller, QpProgress *progress,
                            QpAutosaveFailed on_failure, gpointer data);

/* Writes pending changes first. */
void qp_autosave_free(QpAutosave *self);

/*
 * Starts saving the match that the controller has just begun, under a campaign's id and a level's
 * key. `card_rewards` holds the QpCardReward that its deck was chosen from, or is NULL.
 */
void qp_autosave_start(QpAutosave *self, const char *campaign, const char *level,
                       const GArray *card_rewards);

/* Writes pending changes, and saves nothing more until it is started again. */
void qp_autosave_stop(QpAutosave *self);

/* A change is pending until a fraction of a second has been ticked, or until a flush. */
bool qp_autosave_is_pending(const QpAutosave *self);
void qp_autosave_tick(QpAutosave *self, float seconds);

/* Writes pending changes, and any earlier progress that could not be saved at the time. */
void qp_autosave_flush(QpAutosave *self);

/* Returns the match that is being saved, or NULL unless it has begun and is not over. */
const QpSavedMatch *qp_autosave_unfinished_match(const QpAutosave *self);

/* Returns whether the progress holds another match for the level than this one. Flush first. */
bool qp_autosave_differs_from_stored(const QpAutosave *self);

/* Returns whether two matches have had the same actions from the same seed. */
bool qp_saved_match_same_actions(const QpSavedMatch *self, const QpSavedMatch *other);

/*
 * Returns whether every action is legal, and the level is not known to have changed since the match
 * was saved.
 */
bool qp_saved_match_fits(const QpSavedMatch *self, const QpSetup *setup);

/* Replays a saved match. The controller must have been started on a setup that it fits. */
void qp_saved_match_resume(const QpSavedMatch *self, QpPlayController *controller);
