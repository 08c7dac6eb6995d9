/* Works out which cells look different from the last frame, so that only those are rebuilt. */
#pragma once

#include "render/scene.h"

/* Initialise it with zeros. */
typedef struct {
    QpBoard *board; /* as it was last seen, or NULL */
    QpThemeStyle theme;
    bool shows_editing_aids;
    guint looks_serial;
    GHashTable *looks; /* symbol → how it was drawn */
} QpDrawnBoard;

/* Returns a GArray of QpBox around the changes, or NULL if everything must be rebuilt. */
GArray *qp_drawn_board_update(QpDrawnBoard *self, const QpScene *scene);
void qp_drawn_board_clear(QpDrawnBoard *self);
