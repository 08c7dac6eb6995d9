/* Keeps a seat's position in the player's progress, and brings it back. */
#pragma once

#include "formats/progress.h"
#include "play/controller.h"

typedef struct QpKeeper QpKeeper;
typedef void (*QpKeeperComplaint)(gpointer data, const GError *error);

/* The progress must last as long as the keeper. */
QpKeeper *qp_keeper_new(QpSeat *seat, QpProgress *progress, QpKeeperComplaint complain,
                        gpointer data);
void qp_keeper_free(QpKeeper *self);

/* For the game that the seat has just been started on. `spoils` holds QpSpoil, or is NULL. */
void qp_keeper_follow(QpKeeper *self, const char *game, const char *level, const GArray *spoils);

/* Writes at once what is due. After the second it follows nothing until it is told to again. */
void qp_keeper_write(QpKeeper *self);
void qp_keeper_let_go(QpKeeper *self);

/* Whether the level is as it was, and every action still legal. */
bool qp_bookmark_fits(const QpBookmark *self, const QpSetup *setup);

/* For a seat that has been started on a setup that it fits. */
void qp_bookmark_resume(const QpBookmark *self, QpSeat *seat);
