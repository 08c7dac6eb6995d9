/* What the editor offers for one game: a constant table, like the game's ruleset. */
#pragma once

#include "model/level.h"

typedef struct {
    const char *rules;
    const char *template; /* the resource that new levels start from */

    /* Appends a QpRecord for each piece that can be placed. `side` is an id, or NULL for none. */
    void (*list_models)(const QpLevel *level, const char *side, GPtrArray *models);
} QpKit;

/* The game that a new level is for. */
const QpKit *qp_kit_default(void);

/* Every ruleset has a kit. A library gets the default one. */
const QpKit *qp_kit_for(const QpLevel *level);

QpLevel *qp_kit_new_level(const QpKit *self, const char *title, QpGrid grid);
