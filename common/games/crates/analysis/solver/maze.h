/*
 * The solver's compact model of a Crates position: the cells that matter, as squares numbered from
 * 1.
 */
#pragma once

#include "analysis/budget.h"
#include "games/crates/rules/crates.h"

enum {
    QP_MAX_SQUARES = 60000,
    QP_MAX_SEARCHED_CRATES = 400, /* A maze with more cannot be measured or searched. */
    QP_UNREACHABLE = 0xffff,
};

/* The number of a cell. Every wall is square 0. */
typedef guint16 QpSquare;

/* A search pushes crates from the start to the goals, or pulls them from the goals to the start. */
typedef enum {
    QP_PUSHING,
    QP_PULLING,
} QpSearchMode;

typedef struct {
    QpSquare *targets; /* sorted: where this mode takes the crates */
    int *target_at;    /* for each square, its index in `targets`, or -1 */

    /* For each square and target: the moves of a lone crate, or QP_UNREACHABLE. */
    guint16 *distances;

    bool *is_live; /* for each square: whether a crate there can reach any target */
} QpTargetSet;

typedef struct {
    int n_squares; /* including square 0 */
    int n_directions;
    int n_crates;
    QpSquare (*next)[8];
    QpCell *cells;
    QpSquare pusher;
    QpTargetSet target_sets[2]; /* by QpSearchMode. The crates start on the targets of pulling. */
} QpMaze;

/*
 * Creates a maze. Returns NULL, with `verdict` set, if the position is plainly unsolvable or too
 * large to search. The crates on the QpCell in `fixed`, which may be NULL, count as walls.
 */
QpMaze *qp_maze_new(const QpState *state, const GArray *fixed, QpVerdict *verdict);
void qp_maze_free(QpMaze *self);

/*
 * Computes `distances` and `is_live`. Returns false for too many crates, or if the budget runs out.
 */
bool qp_maze_measure(QpMaze *self, QpBudget budget);

/* Returns the memory that the distances take. */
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
