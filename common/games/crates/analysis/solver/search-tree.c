#include "games/crates/analysis/solver/search-tree.h"

#include <string.h>

enum {
    FIRST_SLOTS = 1024,
};

/* The last push may leave the pusher in any region. */
static void plant(QpTree *self, QpFloor *floor, QpWay way)
{
    const QpMaze *maze = floor->maze;
    const QpSpot *crates = maze->aims[!way].targets;
    QpMove root = {qp_tree_add_fork(self, -1, way, crates), crates[0], crates[0]};
    g_autofree bool *is_walked = g_new0(bool, maze->n_spots);

    qp_floor_set_crates(floor, crates, maze->n_crates);
    for (int i = 0; i < (way == QP_PUSHING ? 1 : maze->n_crates * maze->n_directions); i++) {
        QpSpot pusher = way == QP_PUSHING
                            ? maze->pusher
                            : maze->next[crates[i / maze->n_directions]][i % maze->n_directions];
        if (floor->contents[pusher] != QP_FREE || is_walked[pusher])
            continue;
        root.pusher = qp_floor_walk(floor, pusher);
        for (int j = 0; j < floor->n_visited; j++)
            is_walked[floor->visited[j]] = true;
        qp_tree_add_branch(self, root);
    }
}

QpTree *qp_tree_new(const QpMaze *maze)
{
    g_autoptr(QpFloor) floor = qp_floor_new(maze);
    int n_crates = maze->n_crates;
    QpTree *self = g_new(QpTree, 1);

    *self = (QpTree){n_crates,
                     0,
                     g_array_new(FALSE, FALSE, sizeof(QpMove)),
                     g_array_new(FALSE, FALSE, sizeof(QpFork)),
                     g_array_new(FALSE, FALSE, sizeof(QpSpot)),
                     g_new0(QpBucket, FIRST_SLOTS),
                     FIRST_SLOTS - 1,
                     g_new(QpSpot, 2 * (gsize)n_crates)};
    plant(self, floor, QP_PUSHING);
    plant(self, floor, QP_PULLING);
    self->n_roots = (int)self->branches->len;
    return self;
}

void qp_tree_free(QpTree *self)
{
    g_array_unref(self->branches);
    g_array_unref(self->forks);
    g_array_unref(self->crates);
    g_free(self->slots);
    g_free(self->scratch);
    g_free(self);
}

static const QpFork *fork_of(const QpTree *self, QpMove move)
{
    return &g_array_index(self->forks, QpFork, move.parent);
}

static guint64 scramble(guint64 value)
{
    value *= G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    return (value ^ value >> 32) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
}

static guint32 hash_after(const QpTree *self, QpMove move)
{
    guint64 crates = fork_of(self, move)->hash - scramble(move.from) + scramble(move.to);
    return (guint32)((crates + scramble(move.pusher + QP_FAR)) >> 32);
}

int qp_tree_add_fork(QpTree *self, int branch, QpWay way, const QpSpot *crates)
{
    QpFork fork = {branch, way};

    for (int i = 0; i < self->n_crates; i++)
        fork.hash += scramble(crates[i]);
    g_array_append_vals(self->crates, crates, (guint)self->n_crates);
    g_array_append_val(self->forks, fork);
    return (int)self->forks->len - 1;
}

void qp_tree_spell(const QpTree *self, QpMove move, QpSpot *crates)
{
    gsize count = (gsize)self->n_crates;

    memcpy(crates, &g_array_index(self->crates, QpSpot, (gsize)move.parent * count),
           count * sizeof *crates);
    qp_crates_replace(crates, self->n_crates, move.from, move.to);
}

static bool lead_to_the_same(QpTree *self, QpMove a, QpMove b)
{
    QpSpot *other = self->scratch + self->n_crates;

    qp_tree_spell(self, a, self->scratch);
    qp_tree_spell(self, b, other);
    return a.pusher == b.pusher &&
           memcmp(self->scratch, other, (gsize)self->n_crates * sizeof *other) == 0;
}

static void grow(QpTree *self)
{
    g_autofree QpBucket *old = self->slots;
    gsize old_count = (gsize)self->mask + 1;

    self->slots = g_new0(QpBucket, 2 * old_count);
    self->mask = 2 * self->mask + 1;
    for (gsize i = 0; i < old_count; i++) {
        guint32 slot = old[i].hash & self->mask;
        while (old[i].branch != 0 && self->slots[slot].branch != 0)
            slot = (slot + 1) & self->mask;
        if (old[i].branch != 0)
            self->slots[slot] = old[i];
    }
}

void qp_tree_prefetch(const QpTree *self, QpMove move)
{
    __builtin_prefetch(&self->slots[hash_after(self, move) & self->mask]);
}

int qp_tree_add_branch(QpTree *self, QpMove move)
{
    guint32 hash = hash_after(self, move);
    guint32 slot = hash & self->mask;

    for (; self->slots[slot].branch != 0; slot = (slot + 1) & self->mask) {
        if (self->slots[slot].hash != hash)
            continue;
        QpMove known = g_array_index(self->branches, QpMove, self->slots[slot].branch - 1);
        if (!lead_to_the_same(self, move, known))
            continue;

        QpWay way = fork_of(self, move)->way;
        if (fork_of(self, known)->way != way && !self->has_met) {
            self->has_met = true;
            self->meeting[way] = move;
            self->meeting[!way] = known;
        }
        return -1;
    }
    g_array_append_val(self->branches, move);
    self->slots[slot] = (QpBucket){hash, (int)self->branches->len};
    if (self->branches->len > self->mask / 3 * 2)
        grow(self);
    return (int)self->branches->len - 1;
}

void qp_tree_trace(const QpTree *self, GArray *positions)
{
    guint length = (guint)self->n_crates + 1;
    g_autofree QpSpot *position = g_new(QpSpot, length);

    for (QpWay way = QP_PUSHING; way <= QP_PULLING; way++) {
        QpMove move = self->meeting[way];
        for (bool is_middle = true;; is_middle = false) {
            qp_tree_spell(self, move, position);
            position[self->n_crates] = move.pusher;
            if (way == QP_PUSHING || !is_middle)
                g_array_insert_vals(positions, way == QP_PUSHING ? 0 : positions->len, position,
                                    length);
            if (fork_of(self, move)->branch < 0)
                break;
            move = g_array_index(self->branches, QpMove, fork_of(self, move)->branch);
        }
    }
}

gsize qp_tree_bytes(const QpTree *self)
{
    /* The slots count with the next, larger set of them. */
    return self->branches->len * sizeof(QpMove) + self->forks->len * sizeof(QpFork) +
           self->crates->len * sizeof(QpSpot) + 3 * (gsize)self->mask * sizeof(QpBucket);
}
