/* The Hungarian algorithm, by shortest augmenting paths. */
#include "games/crates/analysis/solver/matching.h"

#include <string.h>

/* Larger than any total, but small enough to add without overflow. */
static const gint64 impossible = G_GINT64_CONSTANT(1) << 40;

struct QpMatching {
    const QpMaze *maze;
    QpSearchMode mode;
    const QpSquare *crates;

    /* Each of these arrays has an entry for each target. */
    gint64 *potentials, *slacks;
    int *owners;  /* the crate that is assigned to it, or -1 */
    int *sources; /* the target before it on the augmenting path, or -1 */
    bool *is_settled;
};

QpMatching *qp_matching_new(const QpMaze *maze, QpSearchMode mode)
{
    int n = maze->n_crates;
    return g_memdup2(&(QpMatching){maze, mode, NULL, g_new(gint64, n), g_new(gint64, n),
                                   g_new(int, n), g_new(int, n), g_new(bool, n)},
                     sizeof(QpMatching));
}

void qp_matching_free(QpMatching *self)
{
    g_free(self->potentials);
    g_free(self->slacks);
    g_free(self->owners);
    g_free(self->sources);
    g_free(self->is_settled);
    g_free(self);
}

/*
 * Relaxes the edges from a crate to every unsettled target. Returns the nearest, preferring a free
 * one.
 */
static int relax_edges(QpMatching *self, int crate, int source, gint64 base)
{
    const guint16 *distances = qp_maze_distances(self->maze, self->mode, self->crates[crate]);
    gint64 least = G_MAXINT64;
    int nearest = 0;

    for (int target = 0; target < self->maze->n_crates; target++) {
        if (self->is_settled[target])
            continue;
        gint64 slack = base + distances[target] + self->potentials[target];
        if (distances[target] != QP_UNREACHABLE && slack < self->slacks[target]) {
            self->slacks[target] = slack;
            self->sources[target] = source;
        }
        gint64 rank = 2 * self->slacks[target] + (self->owners[target] >= 0);
        nearest = rank < least ? target : nearest;
        least = MIN(least, rank);
    }
    return nearest;
}

static bool assign(QpMatching *self, int crate)
{
    int n = self->maze->n_crates;

    for (int target = 0; target < n; target++) {
        self->slacks[target] = impossible;
        self->is_settled[target] = false;
    }

    int end = relax_edges(self, crate, -1, 0);
    while (self->slacks[end] < impossible && self->owners[end] >= 0) {
        int owner = self->owners[end];
        gint64 paid = qp_maze_distances(self->maze, self->mode, self->crates[owner])[end] +
                      self->potentials[end];
        self->is_settled[end] = true;
        end = relax_edges(self, owner, end, self->slacks[end] - paid);
    }
    if (self->slacks[end] == impossible)
        return false;

    for (int target = 0; target < n; target++)
        self->potentials[target] +=
            self->is_settled[target] ? self->slacks[end] - self->slacks[target] : 0;
    for (; self->sources[end] >= 0; end = self->sources[end])
        self->owners[end] = self->owners[self->sources[end]];
    self->owners[end] = crate;
    return true;
}

int qp_matching_solve(QpMatching *self, const QpSquare *crates)
{
    const int *target_at = self->maze->target_sets[self->mode].target_at;
    int n = self->maze->n_crates;
    int total = 0;

    self->crates = crates;
    for (int target = 0; target < n; target++) {
        self->potentials[target] = 0;
        self->owners[target] = -1;
    }
    for (int crate = 0; crate < n; crate++) {
        if (target_at[crates[crate]] >= 0)
            self->owners[target_at[crates[crate]]] = crate;
    }
    for (int crate = 0; crate < n; crate++) {
        if (target_at[crates[crate]] < 0 && !assign(self, crate))
            return -1;
    }
    for (int target = 0; target < n; target++)
        total += qp_maze_distances(self->maze, self->mode, crates[self->owners[target]])[target];
    return total;
}

int qp_matching_share(const QpMatching *self, QpSquare square)
{
    const guint16 *distances = qp_maze_distances(self->maze, self->mode, square);
    gint64 least = G_MAXINT / 2;

    for (int target = 0; target < self->maze->n_crates; target++) {
        if (distances[target] != QP_UNREACHABLE)
            least = MIN(least, distances[target] + self->potentials[target]);
    }
    return (int)least;
}
