/* The two searches that run during play: for the computer's turn, and for a hint. */
#pragma once

#include "analysis/hint.h"

typedef enum {
    QP_SEARCH_TURN,
    QP_SEARCH_HINT,
} QpSearchKind;

typedef struct {
    QpSearchKind kind;
    QpStrength strength; /* the computer's; a hint ignores it */
    QpHint *found;       /* the position, and then the actions; a turn has no verdict */
} QpSearch;

/* Copies the state. */
QpSearch *qp_search_new(QpSearchKind kind, const QpState *state, QpStrength strength);
void qp_search_free(QpSearch *self);

/* Searches on this thread, and fills in `found`. `cancel` may be NULL. */
void qp_search_run(QpSearch *self, const QpCancelFlag *cancel);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpSearch, qp_search_free)
