/* Finds duplicates among the levels of a collection, and rates their difficulty, on any thread. */
#pragma once

#include "analysis/difficulty.h"
#include "analysis/fingerprint.h"
#include "document/workspace.h"
#include "formats/collection.h"

typedef struct {
    QpSimilarity similarity; /* to an earlier level */
    guint twin;              /* the position of that level */
    int difficulty;
    guint key; /* a hash of the level, which tells whether it has changed */
} QpLevelStatsEntry;

typedef struct {
    QpCollection *collection;
    GPtrArray *open; /* by position: a copy of the QpLevel if it is open in the editor, or NULL */
    bool rates;
    int n_done; /* counted atomically */
    QpLevelStatsEntry *entries;
} QpLevelStats;

/* Open levels count with their unsaved changes. Difficulty is rated only if `rates` is set. */
QpLevelStats *qp_level_stats_new(const QpCollection *collection, const QpWorkspace *workspace,
                                 bool rates);
void qp_level_stats_free(QpLevelStats *self);
void qp_level_stats_compute(QpLevelStats *self, const QpCancelFlag *cancel);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpLevelStats, qp_level_stats_free)
