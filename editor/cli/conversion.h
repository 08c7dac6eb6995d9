/* One run of `qipan convert`, and the steps that its output formats share. */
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

/* Opens one level of the source. If it has to be skipped, adds a problem and returns NULL. */
QpLevel *qp_conversion_open_level(const QpConversion *self, guint index);

/*
 * Returns a level's file, with its paths made relative to `folder`. If it has to be skipped, adds a
 * problem and returns NULL.
 */
GBytes *qp_conversion_level_bytes(const QpConversion *self, guint index, const QpLevel *level,
                                  const char *folder);

/* Adds a game.xml and a file for each level to the output, in the folder `out`. */
bool qp_conversion_to_campaign(const QpConversion *self, GError **error);
