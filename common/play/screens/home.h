/* The player's first page: a tile for each recent game, each installed game and the samples. */
#pragma once

#include "formats/progress.h"
#include "play/screen.h"

typedef struct {
    QpNode *page;
    GPtrArray *paths; /* of each tile's game, by the `index` of its command; NULL for the samples */
} QpHome;

/* Looks for the games afresh. A file that no longer opens gets no tile. */
QpHome *qp_home_new(const QpProgress *progress);
void qp_home_free(QpHome *self);
