/* What Check looks at, with every unsaved change. Each finding may be made on another thread. */
#pragma once

#include "analysis/validate.h"
#include "document/workspace.h"

typedef enum {
    QP_BATCH_CAMPAIGN_FILE, /* a game's own file */
    QP_BATCH_LEVEL,         /* of a game or a collection */
    QP_BATCH_TAB,           /* another open document */
} QpBatchItemKind;

/* It is counted. */
typedef struct {
    QpBatchItemKind subject;
    QpCollection *source;
    guint position;
    QpDocument *document; /* of a tab; only for the main thread */
    const char *path;     /* interned, or NULL */
    GPtrArray *tabs;      /* of a game's own file: the interned paths of the tabs in the plan */
    char *title;          /* This and the rest are whole once it has been made. */
    QpProblems *problems;
    QpSolutionTally tally;
    QpReplayLimit *replay_limit; /* that the levels of `source` share, or NULL */
} QpBatchItem;

/*
 * The QpBatchItem to make: for a document's game and its levels, or in no game for the levels of
 * `foreign`, which may be NULL; then for the other tabs that belong with it. NULL if the game is
 * refused.
 */
GPtrArray *qp_batch_check_plan(const QpWorkspace *workspace, const QpDocument *document,
                               const QpCollection *foreign, QpProblems *problems);

void qp_batch_item_check(QpBatchItem *self, const QpCancelFlag *cancel);
bool qp_batch_item_lacks_solution(const QpBatchItem *self);

QpBatchItem *qp_batch_item_ref(QpBatchItem *self);
void qp_batch_item_unref(QpBatchItem *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpBatchItem, qp_batch_item_unref)
