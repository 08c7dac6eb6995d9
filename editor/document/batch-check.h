/* What Check looks at, with every unsaved change. Each finding may be made on another thread. */
#pragma once

#include "analysis/validate.h"
#include "document/workspace.h"

typedef enum {
    QP_SUBJECT_LIST,  /* a game's own file */
    QP_SUBJECT_LEVEL, /* of a game or a collection */
    QP_SUBJECT_TAB,   /* another open document */
} QpSubject;

/* It is counted. */
typedef struct {
    QpSubject subject;
    QpCollection *source;
    guint position;
    QpDocument *document; /* of a tab; only for the main thread */
    const char *path;     /* interned, or NULL */
    GPtrArray *tabs;      /* of a game's own file: the interned paths of the tabs in the plan */
    char *title;          /* This and the rest are whole once it has been made. */
    QpProblems *problems;
    QpSolutionTally tally;
    QpReplayLimit *replay_limit; /* that the levels of `source` share, or NULL */
} QpFinding;

/*
 * The QpFinding to make: for a document's game and its levels, or in no game for the levels of
 * `foreign`, which may be NULL; then for the other tabs that belong with it. NULL if the game is
 * refused.
 */
GPtrArray *qp_audit_plan(const QpWorkspace *workspace, const QpDocument *document,
                         const QpCollection *foreign, QpProblems *problems);

void qp_finding_make(QpFinding *self, GCancellable *cancellable);
bool qp_finding_lacks_solution(const QpFinding *self);

QpFinding *qp_finding_ref(QpFinding *self);
void qp_finding_unref(QpFinding *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpFinding, qp_finding_unref)
