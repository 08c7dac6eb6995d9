/*
 * One recorded solution in the solutions panel, with what its replay showed. Its buttons emit
 * "watch", "continue" and "delete", each with the QpSolution.
 */
#pragma once

#include "model/level.h"
#include "tools/list-item.h"

#include <adwaita.h>

typedef enum {
    QP_REPLAY_WINS,
    QP_REPLAY_UNCHECKED, /* It wins, but its replies are not yet compared with the computer's. */
    QP_REPLAY_STALE,     /* It wins, but only with another seed or with other replies. */
    QP_REPLAY_FAILS,
    QP_REPLAY_UNTRIED,
} QpReplayStatus;

typedef struct {
    QpReplayStatus status;
    char *description;
    QpRecord *solution;
    guint number; /* counted from 1 */
} QpReplayResult;

#define QP_TYPE_SOLUTION_ROW (qp_solution_row_get_type())
G_DECLARE_FINAL_TYPE(QpSolutionRow, qp_solution_row, QP, SOLUTION_ROW, AdwActionRow)

/* `item` holds a QpReplayResult. The row follows it as it changes. */
GtkWidget *qp_solution_row_new(QpListItem *item);
