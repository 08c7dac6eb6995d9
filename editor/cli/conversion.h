/* What the parts of `qipan convert` share. */
#pragma once

#include "formats/collection.h"
#include "formats/output.h"
#include "rules/ruleset.h"

typedef struct {
    const char *in, *out;
    const QpGameType *game_type; /* that the levels must have, or NULL */
    bool is_forced;

    QpCollection *source;
    guint first, end; /* the positions of the levels to convert */
    QpOutput *output; /* Nothing is written until every file has been added to this. */
    QpProblems *problems;
} QpConversion;

/* NULL for a level that is skipped. That is reported, and the rest is converted all the same. */
QpLevel *qp_conversion_open_level(const QpConversion *self, guint index);

/* A level's file as it is to be in `folder`, or NULL if it is skipped. */
GBytes *qp_conversion_level_bytes(const QpConversion *self, guint index, const QpLevel *level,
                                  const char *folder);

/* Adds a game.xml and a file for each level, in the folder `out`. */
bool qp_conversion_to_campaign(const QpConversion *self, GError **error);
