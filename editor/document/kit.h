/* What the editor offers for one game: a constant table, like the game's ruleset. */
#pragma once

#include "model/level.h"

/* What a record that is made in a form starts with, so that it can be played at once. */
typedef struct {
    const QpRecordType *type;
    const char *field, *text;
} QpPreset;

typedef struct {
    const char *rules;
    const char *trial;       /* the template on which a skill is tried, or NULL */
    const QpPreset *presets; /* ends with a NULL type */

    /* Appends a QpRecord for each piece that can be placed. `side` is an id, or NULL for none. */
    void (*list_models)(const QpLevel *level, const char *side, GPtrArray *models);

    bool casts_active_skills; /* In a trial, an active skill is a card: pieces cannot use one. */
    bool is_walled_in;        /* so the generator should leave the outermost cells */
} QpKit;

/* Every ruleset has a kit. A library gets the first one. */
const QpKit *qp_kit_for(const QpLevel *level);
