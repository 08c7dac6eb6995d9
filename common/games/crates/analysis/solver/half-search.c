#include "games/crates/analysis/solver/half-search.h"

#include "games/crates/analysis/solver/deadlock.h"
#include "games/crates/analysis/solver/hotspots.h"
#include "games/crates/analysis/solver/macro-move.h"
#include "games/crates/analysis/solver/matching.h"
#include "games/crates/analysis/solver/open-list.h"
#include "games/crates/analysis/solver/packing-order.h"
#include "games/crates/analysis/solver/packing-plan.h"

#include <string.h>

/* Penalties for a macro move, by how little it achieves. They add up along a line of play. */
enum {
    PENALTY_NO_PROGRESS = 7,
    PENALTY_PACKS_BUT_SPLITS = 2,
    PENALTY_JOINS = 1,
    PENALTY_ADDS_MOBILITY = 3,
    PENALTY_UNPACKS = 5,
    PENALTY_SPLITS = 1,
};

/* The terms of a move's priority, or the weights that one open list gives them. */
typedef struct {
    int penalty, distance, immobility, hotspot, revisits, disorder;
} Weights;

static const Weights packing_weights = {
    .penalty = 6, .distance = 1, .immobility = 7, .hotspot = 3, .revisits = 2, .disorder = 20};
static const Weights plan_weights = {
    .penalty = 3, .distance = 7, .immobility = 2, .hotspot = 16, .revisits = 2, .disorder = 3};
static const Weights mobility_weights = {
    .penalty = 1, .immobility = 12, .hotspot = 3, .revisits = 2, .disorder = 20};

/* On a large floor, expanding one position can use up the budget, so it is polled during that. */
enum {
    WORK_BETWEEN_POLLS = 50000,
};

/* A flag in a node's `cost`, whose other bits hold its penalty. */
enum {
    TRIED = 0x8000,
};

struct QpHalfSearch {
    const QpMaze *maze;
    QpSearchMode mode;
    bool seeks_mobility;
    QpSearchTree *tree;
    QpFloor *floor;
    QpSquare *crates; /* the crates on `floor` */
    QpMacroFinder *finder;
    QpRegionSplit *region_splits; /* for each macro move of `finder` */
    QpCorrals *corrals;           /* NULL when pulling, to which corrals do not apply */
    QpMatching *matching;
    QpPackingOrder packing;
    GArray *plan;
    guint8 *hotspot;

    /*
     * Every move is in both lists, since each measure of progress fails on some levels. The
     * mobility half uses only the first.
     */
    QpOpenList by_packing, by_plan;
    guint n_taken;

    /* The next three have an entry for each square. */
    int *shares;         /* qp_matching_share() in the current position, or -1 until needed */
    int *done_with;      /* how many steps of the plan would be done with a crate there */
    guint16 *n_arrivals; /* how often a crate was moved there, for each count of packed crates */
};

/* The heuristic features of a position, possibly with one crate taken off. */
typedef struct {
    guint64 filled; /* a bit for each filled target that has a packing order */
    int n_loose;    /* crates on the other targets */
    int n_packed, n_done;
    int distance, hotspot;
    int n_regions, mobility;
} Features;

static guint16 *arrivals_at(const QpHalfSearch *self, int n_packed, QpSquare square)
{
    return &self->n_arrivals[(gsize)n_packed * (gsize)self->maze->n_squares + square];
}

/*
 * Updates the features for a crate that is put on a square if `sign` is 1, or taken off if it is
 * -1.
 */
static inline void count_crate(QpHalfSearch *self, Features *features, QpSquare square, int sign)
{
    int target = self->maze->target_sets[self->mode].target_at[square];

    if (self->shares[square] < 0)
        self->shares[square] = qp_matching_share(self->matching, square);
    features->distance += sign * self->shares[square];
    features->hotspot += sign * self->hotspot[square];
    if (target < 0)
        return;
    if (target < QP_MAX_ORDERED)
        features->filled ^= (guint64)1 << target;
    else
        features->n_loose += sign;
    features->n_packed =
        qp_packing_order_count(&self->packing, features->filled) + features->n_loose;
}

static int count_regions_beside(const QpFloor *floor, QpSquare crate)
{
    const QpSquare *next = floor->maze->next[crate];
    int count = 0;

    for (int direction = 0; direction < floor->maze->n_directions; direction++) {
        bool is_new = floor->regions[next[direction]] != 0;
        for (int earlier = 0; earlier < direction; earlier++)
            is_new &= floor->regions[next[earlier]] != floor->regions[next[direction]];
        count += is_new;
    }
    return count;
}

static Features features_without(QpHalfSearch *self, Features features, QpSquare crate)
{
    QpFloor *floor = self->floor;

    count_crate(self, &features, crate, -1);
    features.n_regions -= count_regions_beside(floor, crate);
    floor->contents[crate] = QP_SQUARE_FREE;
    features.n_done = qp_packing_plan_count_done(self->plan, floor, self->done_with);
    floor->contents[crate] = QP_SQUARE_CRATE;
    return features;
}

static int penalty_between(const Features *before, const Features *after)
{
    bool splits = after->n_regions > before->n_regions;
    bool unpacks = after->n_packed < before->n_packed;

    if (after->n_packed > before->n_packed || after->n_done > before->n_done)
        return splits ? PENALTY_PACKS_BUT_SPLITS : 0;
    if (!unpacks && after->n_regions < before->n_regions)
        return PENALTY_JOINS;
    if (!unpacks && after->mobility > before->mobility + 1)
        return PENALTY_ADDS_MOBILITY;
    return PENALTY_NO_PROGRESS + unpacks * PENALTY_UNPACKS + splits * PENALTY_SPLITS;
}

static guint32 weighted_sum(Weights weights, Weights terms)
{
    return (guint32)(weights.penalty * terms.penalty + weights.distance * terms.distance +
                     weights.immobility * terms.immobility + weights.hotspot * terms.hotspot +
                     weights.revisits * terms.revisits + weights.disorder * terms.disorder);
}

static void queue_move(QpHalfSearch *self, int node, const Features *after)
{
    QpCrateMove move = g_array_index(self->tree->nodes, QpCrateMove, node);
    Weights terms = {
        .penalty = move.cost,
        .distance = MAX(after->distance, 0),
        .immobility = self->maze->n_squares - after->mobility,
        .hotspot = after->hotspot,
        .revisits = (int)g_bit_storage(*arrivals_at(self, after->n_packed, move.to)),
        .disorder = __builtin_popcountll(after->filled) + after->n_loose - after->n_packed,
    };

    qp_open_list_push(
        &self->by_packing,
        weighted_sum(self->seeks_mobility ? mobility_weights : packing_weights, terms), node,
        after->n_packed, after->n_regions);
    if (self->seeks_mobility)
        return;
    terms.disorder += MAX(after->n_packed - after->n_done, 0);
    qp_open_list_push(&self->by_plan, weighted_sum(plan_weights, terms), node, after->n_done,
                      after->n_regions);
}

/*
 * Queues every macro move of one crate, and returns the work done. `from` holds the parent node,
 * the crate and the penalty so far.
 */
static gint64 queue_macros(QpHalfSearch *self, const Features *before, QpCrateMove from)
{
    const QpMacroFinder *finder = self->finder;
    const bool *is_live = self->maze->target_sets[self->mode].is_live;

    qp_macro_finder_run(self->finder, self->floor,
                        (QpMacroQuery){self->mode, from.from, true, is_live});
    for (int i = 1; i < finder->n_macros; i++) {
        self->region_splits[i] = qp_macro_finder_split(finder, &finder->macros[i]);
        qp_search_tree_prefetch(self->tree,
                                (QpCrateMove){from.parent, from.from, finder->macros[i].crate,
                                              self->region_splits[i].first});
    }

    Features without = features_without(self, *before, from.from);
    for (int i = 1; i < finder->n_macros; i++) {
        QpSquare to = finder->macros[i].crate;
        int node = qp_search_tree_add_node(
            self->tree, (QpCrateMove){from.parent, from.from, to, self->region_splits[i].first});
        if (node < 0)
            continue;

        Features after = without;
        count_crate(self, &after, to, 1);
        after.n_regions += self->region_splits[i].n_parts;
        after.mobility = self->region_splits[i].mobility;
        after.n_done = MAX(after.n_done, self->done_with[to]);
        g_array_index(self->tree->nodes, QpCrateMove, node).cost =
            (guint16)MIN(from.cost + penalty_between(before, &after), TRIED - 1);
        queue_move(self, node, &after);
    }
    return finder->n_visited + 4 * finder->n_macros;
}

static Features compute_features(QpHalfSearch *self)
{
    Features features = {.n_regions = self->floor->n_regions};

    memset(self->shares, 0xff, (gsize)self->maze->n_squares * sizeof *self->shares);
    for (int i = 0; i < self->maze->n_crates; i++)
        count_crate(self, &features, self->crates[i], 1);
    features.n_done = qp_packing_plan_count_done(self->plan, self->floor, self->done_with);
    return features;
}

/* Sets up the position after a move, and computes its features. Returns false for a deadlock. */
static bool enter_node(QpHalfSearch *self, QpCrateMove move, Features *features)
{
    QpFloor *floor = self->floor;

    qp_search_tree_crates_after(self->tree, move, self->crates);
    qp_floor_set_crates(floor, self->crates, self->maze->n_crates);
    if (self->mode == QP_PUSHING && qp_is_freeze_deadlock(floor, move.to))
        return false;

    qp_floor_visit_pusher_region(floor, move.pusher);
    int mobility = floor->n_visited;
    qp_floor_find_regions(floor);
    if (self->mode == QP_PUSHING && qp_corrals_are_deadlocked(self->corrals, floor, move.to))
        return false;

    int distance = qp_matching_solve(self->matching, self->crates);
    if (distance < 0)
        return false;
    *features = compute_features(self);
    features->distance = distance;
    features->mobility = mobility;
    return true;
}

static gsize count_own_bytes(const QpHalfSearch *self)
{
    return qp_half_search_bytes(self) + qp_search_tree_bytes(self->tree);
}

static gint64 expand(QpHalfSearch *self, int node, const Features *features, QpBudget budget,
                     gsize bytes)
{
    QpCrateMove arrival = g_array_index(self->tree->nodes, QpCrateMove, node);
    gsize other_bytes = bytes - count_own_bytes(self);
    const bool *pi_corral =
        self->mode == QP_PUSHING ? qp_corrals_find_pi_corral(self->corrals, self->floor) : NULL;
    bool is_root = node < self->tree->n_roots;
    int expanded = qp_search_tree_add_expanded(self->tree, node, self->mode, self->crates);
    guint16 *n_arrivals = arrivals_at(self, features->n_packed, arrival.to);
    gint64 work = 0;

    *n_arrivals += *n_arrivals < G_MAXUINT16;
    for (const QpSquare *crate = self->crates; crate < self->crates + self->maze->n_crates;
         crate++) {
        /* Skip the crate that moved last: its macro moves are already siblings of this node. */
        if ((is_root || *crate != arrival.to) && (pi_corral == NULL || pi_corral[*crate]) &&
            qp_floor_can_move(self->floor, self->mode, *crate))
            work += queue_macros(self, features,
                                 (QpCrateMove){expanded, *crate, .cost = arrival.cost & ~TRIED});
        if (work > WORK_BETWEEN_POLLS &&
            !qp_budget_allows(budget, other_bytes + count_own_bytes(self)))
            return QP_OUT_OF_BUDGET;
    }
    return work;
}

static void queue_roots(QpHalfSearch *self)
{
    for (int node = 0; node < self->tree->n_roots; node++) {
        if (g_array_index(self->tree->nodes, QpCrateMove, node).parent == (int)self->mode)
            queue_move(self, node, &(Features){.n_regions = 1});
    }
}

QpHalfSearch *qp_half_search_new(const QpMaze *maze, QpHalfSearchRole role, QpSearchTree *tree,
                                 guint32 seed, QpBudget budget)
{
    QpHalfSearch *self = g_new0(QpHalfSearch, 1);

    QpSearchMode mode = role == QP_HALF_BACKWARD ? QP_PULLING : QP_PUSHING;

    self->maze = maze;
    self->seeks_mobility = role == QP_HALF_MOBILITY;
    self->mode = mode;
    self->tree = tree;
    self->floor = qp_floor_new(maze);
    self->crates = g_new(QpSquare, maze->n_crates);
    self->finder = qp_macro_finder_new(maze);
    self->region_splits = g_new(QpRegionSplit, (gsize)maze->n_squares * (gsize)maze->n_directions);
    self->corrals = mode == QP_PUSHING ? qp_corrals_new(maze) : NULL;
    self->matching = qp_matching_new(maze, mode);
    self->packing = qp_packing_order_find(maze, mode, budget);
    self->plan = self->seeks_mobility ? g_array_new(FALSE, FALSE, sizeof(QpPackingStep))
                                      : qp_packing_plan_find(maze, mode, budget);
    self->hotspot = qp_hotspots_find(maze, mode, budget);
    self->by_packing = qp_open_list_init(maze->n_crates, seed);
    self->by_plan = qp_open_list_init((int)self->plan->len, seed);
    self->shares = g_new(int, maze->n_squares);
    self->done_with = g_new0(int, maze->n_squares);
    self->n_arrivals = g_new0(guint16, (gsize)maze->n_squares * (gsize)(maze->n_crates + 1));
    queue_roots(self);
    return self;
}

void qp_half_search_free(QpHalfSearch *self)
{
    qp_floor_free(self->floor);
    g_free(self->crates);
    qp_macro_finder_free(self->finder);
    g_free(self->region_splits);
    g_clear_pointer(&self->corrals, qp_corrals_free);
    qp_matching_free(self->matching);
    g_array_unref(self->plan);
    g_free(self->hotspot);
    qp_open_list_clear(&self->by_packing);
    qp_open_list_clear(&self->by_plan);
    g_free(self->shares);
    g_free(self->done_with);
    g_free(self->n_arrivals);
    g_free(self);
}

gint64 qp_half_search_advance(QpHalfSearch *self, QpBudget budget, gsize bytes)
{
    const QpMaze *maze = self->maze;
    QpOpenList *open_list =
        !self->seeks_mobility && self->n_taken++ % 2 == 0 ? &self->by_plan : &self->by_packing;

    while (open_list->n_waiting > 0) {
        int node = qp_open_list_pop(open_list);
        QpCrateMove move = g_array_index(self->tree->nodes, QpCrateMove, node);
        Features features;
        if ((move.cost & TRIED) != 0)
            continue;
        g_array_index(self->tree->nodes, QpCrateMove, node).cost |= TRIED;
        if (!enter_node(self, move, &features))
            return maze->n_squares;

        gint64 work = expand(self, node, &features, budget, bytes);
        return work != QP_OUT_OF_BUDGET ? maze->n_squares + maze->n_crates * maze->n_crates + work
                                        : work;
    }
    return 0;
}

gsize qp_half_search_bytes(const QpHalfSearch *self)
{
    return (self->by_packing.n_slots + self->by_plan.n_slots) * sizeof(guint64);
}
