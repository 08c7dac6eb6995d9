#include "games/crates/analysis/solver/search-tree.h"

#include <string.h>

enum {
    FIRST_SLOTS = 1024,
};

/*
 * Adds the roots of one mode. Pulling has one for each region, since the last push may end in any.
 */
static void add_roots(QpSearchTree *self, QpFloor *floor, QpSearchMode mode)
{
    const QpMaze *maze = floor->maze;
    const QpSquare *crates = maze->target_sets[!mode].targets;
    QpCrateMove root = {qp_search_tree_add_expanded(self, -1, mode, crates), crates[0], crates[0]};
    g_autofree bool *is_walked = g_new0(bool, maze->n_squares);

    qp_floor_set_crates(floor, crates, maze->n_crates);
    for (int i = 0; i < (mode == QP_PUSHING ? 1 : maze->n_crates * maze->n_directions); i++) {
        QpSquare pusher = mode == QP_PUSHING
                              ? maze->pusher
                              : maze->next[crates[i / maze->n_directions]][i % maze->n_directions];
        if (floor->contents[pusher] != QP_SQUARE_FREE || is_walked[pusher])
            continue;
        root.pusher = qp_floor_visit_pusher_region(floor, pusher);
        for (int j = 0; j < floor->n_visited; j++)
            is_walked[floor->visited[j]] = true;
        qp_search_tree_add_node(self, root);
    }
}

QpSearchTree *qp_search_tree_new(const QpMaze *maze)
{
    g_autoptr(QpFloor) floor = qp_floor_new(maze);
    int n_crates = maze->n_crates;
    QpSearchTree *self = g_new(QpSearchTree, 1);

    *self = (QpSearchTree){n_crates,
                           0,
                           g_array_new(FALSE, FALSE, sizeof(QpCrateMove)),
                           g_array_new(FALSE, FALSE, sizeof(QpExpandedNode)),
                           g_array_new(FALSE, FALSE, sizeof(QpSquare)),
                           g_new0(QpBucket, FIRST_SLOTS),
                           FIRST_SLOTS - 1,
                           g_new(QpSquare, 2 * (gsize)n_crates)};
    add_roots(self, floor, QP_PUSHING);
    add_roots(self, floor, QP_PULLING);
    self->n_roots = (int)self->nodes->len;
    return self;
}

void qp_search_tree_free(QpSearchTree *self)
{
    g_array_unref(self->nodes);
    g_array_unref(self->expanded_nodes);
    g_array_unref(self->crates);
    g_free(self->slots);
    g_free(self->scratch);
    g_free(self);
}

static const QpExpandedNode *parent_of(const QpSearchTree *self, QpCrateMove move)
{
    return &g_array_index(self->expanded_nodes, QpExpandedNode, move.parent);
}

static guint64 scramble(guint64 value)
{
    value *= G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    return (value ^ value >> 32) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
}

static guint32 hash_after(const QpSearchTree *self, QpCrateMove move)
{
    guint64 crates = parent_of(self, move)->hash - scramble(move.from) + scramble(move.to);
    return (guint32)((crates + scramble(move.pusher + QP_UNREACHABLE)) >> 32);
}

int qp_search_tree_add_expanded(QpSearchTree *self, int node, QpSearchMode mode,
                                const QpSquare *crates)
{
    QpExpandedNode expanded = {node, mode};

    for (int i = 0; i < self->n_crates; i++)
        expanded.hash += scramble(crates[i]);
    g_array_append_vals(self->crates, crates, (guint)self->n_crates);
    g_array_append_val(self->expanded_nodes, expanded);
    return (int)self->expanded_nodes->len - 1;
}

void qp_search_tree_crates_after(const QpSearchTree *self, QpCrateMove move, QpSquare *crates)
{
    gsize count = (gsize)self->n_crates;

    memcpy(crates, &g_array_index(self->crates, QpSquare, (gsize)move.parent * count),
           count * sizeof *crates);
    qp_crates_replace(crates, self->n_crates, move.from, move.to);
}

static bool lead_to_the_same(QpSearchTree *self, QpCrateMove a, QpCrateMove b)
{
    QpSquare *other = self->scratch + self->n_crates;

    qp_search_tree_crates_after(self, a, self->scratch);
    qp_search_tree_crates_after(self, b, other);
    return a.pusher == b.pusher &&
           memcmp(self->scratch, other, (gsize)self->n_crates * sizeof *other) == 0;
}

static void grow(QpSearchTree *self)
{
    g_autofree QpBucket *old = self->slots;
    gsize old_count = (gsize)self->mask + 1;

    self->slots = g_new0(QpBucket, 2 * old_count);
    self->mask = 2 * self->mask + 1;
    for (gsize i = 0; i < old_count; i++) {
        guint32 slot = old[i].hash & self->mask;
        while (old[i].node != 0 && self->slots[slot].node != 0)
            slot = (slot + 1) & self->mask;
        if (old[i].node != 0)
            self->slots[slot] = old[i];
    }
}

void qp_search_tree_prefetch(const QpSearchTree *self, QpCrateMove move)
{
    __builtin_prefetch(&self->slots[hash_after(self, move) & self->mask]);
}

int qp_search_tree_add_node(QpSearchTree *self, QpCrateMove move)
{
    guint32 hash = hash_after(self, move);
    guint32 slot = hash & self->mask;

    for (; self->slots[slot].node != 0; slot = (slot + 1) & self->mask) {
        if (self->slots[slot].hash != hash)
            continue;
        QpCrateMove known = g_array_index(self->nodes, QpCrateMove, self->slots[slot].node - 1);
        if (!lead_to_the_same(self, move, known))
            continue;

        QpSearchMode mode = parent_of(self, move)->mode;
        if (parent_of(self, known)->mode != mode && !self->has_met) {
            self->has_met = true;
            self->meeting[mode] = move;
            self->meeting[!mode] = known;
        }
        return -1;
    }
    g_array_append_val(self->nodes, move);
    self->slots[slot] = (QpBucket){hash, (int)self->nodes->len};
    if (self->nodes->len > self->mask / 3 * 2)
        grow(self);
    return (int)self->nodes->len - 1;
}

void qp_search_tree_trace(const QpSearchTree *self, GArray *positions)
{
    guint length = (guint)self->n_crates + 1;
    g_autofree QpSquare *position = g_new(QpSquare, length);

    for (QpSearchMode mode = QP_PUSHING; mode <= QP_PULLING; mode++) {
        QpCrateMove move = self->meeting[mode];
        for (bool is_middle = true;; is_middle = false) {
            qp_search_tree_crates_after(self, move, position);
            position[self->n_crates] = move.pusher;
            if (mode == QP_PUSHING || !is_middle)
                g_array_insert_vals(positions, mode == QP_PUSHING ? 0 : positions->len, position,
                                    length);
            if (parent_of(self, move)->node < 0)
                break;
            move = g_array_index(self->nodes, QpCrateMove, parent_of(self, move)->node);
        }
    }
}

gsize qp_search_tree_bytes(const QpSearchTree *self)
{
    /* The slots count three times, to allow for doubling the table. */
    return self->nodes->len * sizeof(QpCrateMove) +
           self->expanded_nodes->len * sizeof(QpExpandedNode) +
           self->crates->len * sizeof(QpSquare) + 3 * (gsize)self->mask * sizeof(QpBucket);
}
