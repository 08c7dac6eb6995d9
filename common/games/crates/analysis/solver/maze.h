/* A Crates position as the solver sees it: only the cells that matter, numbered from 1. */
#pragma once

#include "analysis/budget.h"
#include "games/crates/rules/crates.h"

enum {
    QP_MAX_SQUARES = 60000,
    QP_MAX_SEARCHED_CRATES = 400, /* that can be measured, and so searched */
    QP_UNREACHABLE = 0xffff,
};

/* A cell's number. 0 stands for every wall. */
typedef guint16 QpSquare;

/* A search pushes crates from the start to the goals, or pulls them from the goals to the start. */
typedef enum {
    QP_PUSHING,
    QP_PULLING,
} QpSearchMode;

typedef struct {
    QpSquare *targets;  /* sorted: where this way takes the crates */
    int *target_at;     /* for each spot, a position among those, or -1 */
    guint16 *distances; /* for each spot and then each target: moves of a lone crate, or
                           QP_UNREACHABLE */
    bool *is_live;      /* for each spot: whether any of those is not QP_UNREACHABLE */
} QpTargetSet;

typedef struct {
    int n_squares; /* with the wall */
    int n_directions;
    int n_crates;
    QpSquare (*next)[8];
    QpCell *cells;
    QpSquare pusher;
    QpTargetSet target_sets[2]; /* by QpSearchMode. The crates start on the targets of pulling. */
} QpMaze;

/*
 * NULL if `verdict` is plain at once: a crate is out of reach, or the level passes the limits. The
 * crates on the QpCell of `fixed`, which may be NULL, count as walls.
 */
QpMaze *qp_maze_new(const QpState *state, const GArray *fixed, QpVerdict *verdict);
void qp_maze_free(QpMaze *self);

/* Finds `distances` and `is_live`. Returns false for too many crates, or if the budget runs out. */
bool qp_maze_measure(QpMaze *self, QpBudget budget);

/* The memory that the distances take. */
static inline gsize qp_maze_bytes(const QpMaze *self)
{
    return 2 * (gsize)self->n_squares * (gsize)self->n_crates * sizeof(guint16);
}

static inline int qp_maze_opposite(const QpMaze *self, int direction)
{
    int half = self->n_directions / 2;
    return direction < half ? direction + half : direction - half;
}

static inline const guint16 *qp_maze_distances(const QpMaze *self, QpSearchMode mode,
                                               QpSquare square)
{
    return self->target_sets[mode].distances + (gsize)square * (gsize)self->n_crates;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpMaze, qp_maze_free)
