/* Keeps a seat's position in the player's progress, and brings it back. */
#pragma once

#include "formats/progress.h"
#include "play/controller.h"

typedef struct QpAutosave QpAutosave;
typedef void (*QpAutosaveFailed)(gpointer data, const GError *error);

/* The progress must last as long as the keeper. */
QpAutosave *qp_autosave_new(QpPlayController *controller, QpProgress *progress,
                            QpAutosaveFailed on_failure, gpointer data);
void qp_autosave_free(QpAutosave *self);

/* For the game that the seat has just been started on. `card_rewards` holds QpCardReward, or is
 * NULL. */
void qp_autosave_start(QpAutosave *self, const char *game, const char *level,
                       const GArray *card_rewards);

/* Writes at once what is due. After the second it follows nothing until it is told to again. */
void qp_autosave_flush(QpAutosave *self);
void qp_autosave_stop(QpAutosave *self);

/* Whether the level is as it was, and every action still legal. */
bool qp_bookmark_fits(const QpSavedMatch *self, const QpSetup *setup);

/* For a seat that has been started on a setup that it fits. */
void qp_bookmark_resume(const QpSavedMatch *self, QpPlayController *controller);
