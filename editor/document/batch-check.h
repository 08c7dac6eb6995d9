/*
 * Plans and runs the editor's Check command, including unsaved changes. Items may be checked on
 * other threads.
 */
#pragma once

#include "analysis/validate.h"
#include "document/workspace.h"

typedef enum {
    QP_BATCH_CAMPAIGN_FILE, /* a game.xml */
    QP_BATCH_LEVEL,         /* a level of a campaign or a collection */
    QP_BATCH_TAB,           /* another open document */
} QpBatchItemKind;

/* One thing to check, and its results. It is reference-counted. */
typedef struct {
    QpBatchItemKind subject;
    QpCollection *source;
    guint position;
    QpDocument *document; /* of a tab; only for the main thread */
    const char *path;     /* interned, or NULL */
    GPtrArray *tabs;      /* for a campaign file: the interned paths of the tabs in the plan */
    char *title;          /* This and the next two are complete once the item has been checked. */
    QpProblems *problems;
    QpSolutionTally tally;
    QpReplayLimit *replay_limit; /* shared by the levels of `source`, or NULL */
} QpBatchItem;

/*
 * Returns the QpBatchItem to check: the document's campaign and its levels, and then the other tabs
 * that belong with it. Outside a campaign, the levels are those of `foreign`, which may be NULL.
 * Returns NULL if the campaign cannot be read.
 */
GPtrArray *qp_batch_check_plan(const QpWorkspace *workspace, const QpDocument *document,
                               const QpCollection *foreign, QpProblems *problems);

void qp_batch_item_check(QpBatchItem *self, const QpCancelFlag *cancel);
bool qp_batch_item_lacks_solution(const QpBatchItem *self);

QpBatchItem *qp_batch_item_ref(QpBatchItem *self);
void qp_batch_item_unref(QpBatchItem *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpBatchItem, qp_batch_item_unref)
