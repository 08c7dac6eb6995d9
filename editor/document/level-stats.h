/* What the levels of a collection come to, side by side. It may be taken on another thread. */
#pragma once

#include "analysis/difficulty.h"
#include "analysis/fingerprint.h"
#include "document/workspace.h"
#include "formats/collection.h"

typedef struct {
    QpSimilarity similarity; /* to an earlier level */
    guint twin;              /* which that is */
    int difficulty;
    guint key; /* the same for as long as the level is */
} QpLevelStatsEntry;

typedef struct {
    QpCollection *collection;
    GPtrArray *open; /* by position: a copy of the QpLevel if it is open, or NULL */
    bool rates;
    int n_done; /* counted atomically */
    QpLevelStatsEntry *entries;
} QpLevelStats;

/* Levels that are open count as they are now. Unless it `rates`, it only looks for twins. */
QpLevelStats *qp_level_stats_new(const QpCollection *collection, const QpWorkspace *workspace,
                                 bool rates);
void qp_level_stats_free(QpLevelStats *self);
void qp_level_stats_compute(QpLevelStats *self, const QpCancelFlag *cancel);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpLevelStats, qp_level_stats_free)
