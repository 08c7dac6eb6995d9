#include "games/crates/analysis/solver/half-search.h"

#include "games/crates/analysis/solver/open-list.h"
#include "games/crates/analysis/solver/deadlock.h"
#include "games/crates/analysis/solver/macro-move.h"
#include "games/crates/analysis/solver/hotspots.h"
#include "games/crates/analysis/solver/matching.h"
#include "games/crates/analysis/solver/packing-order.h"
#include "games/crates/analysis/solver/packing-plan.h"

#include <string.h>

/* A haul that gets nowhere is a detour, and detours add up along a line of play. */
enum {
    DETOUR_IDLE = 7,
    DETOUR_PACKS_BUT_SPLITS = 2,
    DETOUR_JOINS = 1,
    DETOUR_MAKES_ROOM = 3,
    DETOUR_UNPACKS = 5,
    DETOUR_SPLITS = 1,
};

/* What a move's key is the sum of, in one agenda. */
typedef struct {
    int detour, distance, cramp, heat, staleness, disorder;
} Weights;

static const Weights packing_weights = {
    .detour = 6, .distance = 1, .cramp = 7, .heat = 3, .staleness = 2, .disorder = 20};
static const Weights plan_weights = {
    .detour = 3, .distance = 7, .cramp = 2, .heat = 16, .staleness = 2, .disorder = 3};
static const Weights scouting_weights = {
    .detour = 1, .cramp = 12, .heat = 3, .staleness = 2, .disorder = 20};

/* On a large floor, the hauls of one position alone can use up the time or the memory. */
enum {
    WORK_BETWEEN_POLLS = 50000,
};

/* In a branch's cost, beside its detours. */
enum {
    TRIED = 0x8000,
};

struct QpFront {
    const QpMaze *maze;
    QpWay way;
    bool is_scout;
    QpTree *tree;
    QpFloor *floor;
    QpSpot *crates; /* that are on it */
    QpHauler *hauler;
    QpCut *cuts;        /* for each of its hauls */
    QpCorrals *corrals; /* NULL for pulling, which they say nothing about */
    QpMatching *matching;
    QpPacking packing;
    GArray *plan;
    guint8 *heat;

    /* Every move is in both, since each is blind where the other sees. A scout has only the first.
     */
    QpAgenda by_packing, by_plan;
    guint n_taken;

    /* For each spot. */
    int *shares;         /* of the position in hand, or -1 */
    int *done_with;      /* the steps of the plan that would be done with a crate there */
    guint16 *n_arrivals; /* and before that for each count of packed crates */
};

/* How a position stands, with or without one of its crates. */
typedef struct {
    guint64 filled; /* a bit for each ordered target */
    int n_loose;    /* crates on the other targets */
    int n_packed, n_done;
    int distance, heat;
    int n_regions, room;
} Standing;

static guint16 *arrivals_at(const QpFront *self, int n_packed, QpSpot spot)
{
    return &self->n_arrivals[(gsize)n_packed * (gsize)self->maze->n_spots + spot];
}

/* Puts a crate on a spot if `sign` is 1, and takes it away if that is -1. */
static inline void count_crate(QpFront *self, Standing *standing, QpSpot spot, int sign)
{
    int target = self->maze->aims[self->way].target_at[spot];

    if (self->shares[spot] < 0)
        self->shares[spot] = qp_matching_share(self->matching, spot);
    standing->distance += sign * self->shares[spot];
    standing->heat += sign * self->heat[spot];
    if (target < 0)
        return;
    if (target < QP_MOST_ORDERED)
        standing->filled ^= (guint64)1 << target;
    else
        standing->n_loose += sign;
    standing->n_packed = qp_packing_count(&self->packing, standing->filled) + standing->n_loose;
}

static int count_regions_beside(const QpFloor *floor, QpSpot crate)
{
    const QpSpot *next = floor->maze->next[crate];
    int count = 0;

    for (int direction = 0; direction < floor->maze->n_directions; direction++) {
        bool is_new = floor->regions[next[direction]] != 0;
        for (int earlier = 0; earlier < direction; earlier++)
            is_new &= floor->regions[next[earlier]] != floor->regions[next[direction]];
        count += is_new;
    }
    return count;
}

static Standing lift(QpFront *self, Standing standing, QpSpot crate)
{
    QpFloor *floor = self->floor;

    count_crate(self, &standing, crate, -1);
    standing.n_regions -= count_regions_beside(floor, crate);
    floor->contents[crate] = QP_FREE;
    standing.n_done = qp_plan_count_done(self->plan, floor, self->done_with);
    floor->contents[crate] = QP_CRATE;
    return standing;
}

static int detour_between(const Standing *before, const Standing *after)
{
    bool splits = after->n_regions > before->n_regions;
    bool unpacks = after->n_packed < before->n_packed;

    if (after->n_packed > before->n_packed || after->n_done > before->n_done)
        return splits ? DETOUR_PACKS_BUT_SPLITS : 0;
    if (!unpacks && after->n_regions < before->n_regions)
        return DETOUR_JOINS;
    if (!unpacks && after->room > before->room + 1)
        return DETOUR_MAKES_ROOM;
    return DETOUR_IDLE + unpacks * DETOUR_UNPACKS + splits * DETOUR_SPLITS;
}

static guint32 weigh(Weights weights, Weights faults)
{
    return (guint32)(weights.detour * faults.detour + weights.distance * faults.distance +
                     weights.cramp * faults.cramp + weights.heat * faults.heat +
                     weights.staleness * faults.staleness + weights.disorder * faults.disorder);
}

static void queue_move(QpFront *self, int branch, const Standing *after)
{
    QpMove move = g_array_index(self->tree->branches, QpMove, branch);
    Weights faults = {
        .detour = move.cost,
        .distance = MAX(after->distance, 0),
        .cramp = self->maze->n_spots - after->room,
        .heat = after->heat,
        .staleness = (int)g_bit_storage(*arrivals_at(self, after->n_packed, move.to)),
        .disorder = __builtin_popcountll(after->filled) + after->n_loose - after->n_packed,
    };

    qp_agenda_add(&self->by_packing,
                  weigh(self->is_scout ? scouting_weights : packing_weights, faults), branch,
                  after->n_packed, after->n_regions);
    if (self->is_scout)
        return;
    faults.disorder += MAX(after->n_packed - after->n_done, 0);
    qp_agenda_add(&self->by_plan, weigh(plan_weights, faults), branch, after->n_done,
                  after->n_regions);
}

/* `from` has the parent, the crate and the detours so far. */
static gint64 queue_hauls(QpFront *self, const Standing *before, QpMove from)
{
    const QpHauler *hauler = self->hauler;
    const bool *is_live = self->maze->aims[self->way].is_live;

    qp_hauler_find(self->hauler, self->floor, (QpHaulOrder){self->way, from.from, true, is_live});
    for (int i = 1; i < hauler->n_hauls; i++) {
        self->cuts[i] = qp_hauler_cut(hauler, &hauler->hauls[i]);
        qp_tree_prefetch(self->tree, (QpMove){from.parent, from.from, hauler->hauls[i].crate,
                                              self->cuts[i].first});
    }

    Standing without = lift(self, *before, from.from);
    for (int i = 1; i < hauler->n_hauls; i++) {
        QpSpot to = hauler->hauls[i].crate;
        int branch = qp_tree_add_branch(self->tree,
                                        (QpMove){from.parent, from.from, to, self->cuts[i].first});
        if (branch < 0)
            continue;

        Standing after = without;
        count_crate(self, &after, to, 1);
        after.n_regions += self->cuts[i].n_parts;
        after.room = self->cuts[i].room;
        after.n_done = MAX(after.n_done, self->done_with[to]);
        g_array_index(self->tree->branches, QpMove, branch).cost =
            (guint16)MIN(from.cost + detour_between(before, &after), TRIED - 1);
        queue_move(self, branch, &after);
    }
    return hauler->n_visited + 4 * hauler->n_hauls;
}

static Standing survey(QpFront *self)
{
    Standing standing = {.n_regions = self->floor->n_regions};

    memset(self->shares, 0xff, (gsize)self->maze->n_spots * sizeof *self->shares);
    for (int i = 0; i < self->maze->n_crates; i++)
        count_crate(self, &standing, self->crates[i], 1);
    standing.n_done = qp_plan_count_done(self->plan, self->floor, self->done_with);
    return standing;
}

/* Sets out a move's position. Returns false for a deadlock. */
static bool arrive(QpFront *self, QpMove move, Standing *standing)
{
    QpFloor *floor = self->floor;

    qp_tree_spell(self->tree, move, self->crates);
    qp_floor_set_crates(floor, self->crates, self->maze->n_crates);
    if (self->way == QP_PUSHING && qp_is_frozen_astray(floor, move.to))
        return false;

    qp_floor_walk(floor, move.pusher);
    int room = floor->n_visited;
    qp_floor_find_regions(floor);
    if (self->way == QP_PUSHING && qp_corrals_are_shut(self->corrals, floor, move.to))
        return false;

    int distance = qp_matching_solve(self->matching, self->crates);
    if (distance < 0)
        return false;
    *standing = survey(self);
    standing->distance = distance;
    standing->room = room;
    return true;
}

static gsize count_own_bytes(const QpFront *self)
{
    return qp_front_bytes(self) + qp_tree_bytes(self->tree);
}

static gint64 expand(QpFront *self, int branch, const Standing *standing, QpBudget budget,
                     gsize bytes)
{
    QpMove arrival = g_array_index(self->tree->branches, QpMove, branch);
    gsize other_bytes = bytes - count_own_bytes(self);
    const bool *urgent =
        self->way == QP_PUSHING ? qp_corrals_find_urgent(self->corrals, self->floor) : NULL;
    bool is_root = branch < self->tree->n_roots;
    int fork = qp_tree_add_fork(self->tree, branch, self->way, self->crates);
    guint16 *n_arrivals = arrivals_at(self, standing->n_packed, arrival.to);
    gint64 work = 0;

    *n_arrivals += *n_arrivals < G_MAXUINT16;
    for (const QpSpot *crate = self->crates; crate < self->crates + self->maze->n_crates; crate++) {
        /* The hauls of the crate that moved last are siblings of this position already. */
        if ((is_root || *crate != arrival.to) && (urgent == NULL || urgent[*crate]) &&
            qp_floor_can_move(self->floor, self->way, *crate))
            work +=
                queue_hauls(self, standing, (QpMove){fork, *crate, .cost = arrival.cost & ~TRIED});
        if (work > WORK_BETWEEN_POLLS &&
            !qp_budget_allows(budget, other_bytes + count_own_bytes(self)))
            return QP_OUT_OF_BUDGET;
    }
    return work;
}

static void queue_roots(QpFront *self)
{
    for (int branch = 0; branch < self->tree->n_roots; branch++) {
        if (g_array_index(self->tree->branches, QpMove, branch).parent == (int)self->way)
            queue_move(self, branch, &(Standing){.n_regions = 1});
    }
}

QpFront *qp_front_new(const QpMaze *maze, QpRole role, QpTree *tree, guint32 seed, QpBudget budget)
{
    QpFront *self = g_new0(QpFront, 1);

    QpWay way = role == QP_ROLE_PULLER ? QP_PULLING : QP_PUSHING;

    self->maze = maze;
    self->is_scout = role == QP_ROLE_SCOUT;
    self->way = way;
    self->tree = tree;
    self->floor = qp_floor_new(maze);
    self->crates = g_new(QpSpot, maze->n_crates);
    self->hauler = qp_hauler_new(maze);
    self->cuts = g_new(QpCut, (gsize)maze->n_spots * (gsize)maze->n_directions);
    self->corrals = way == QP_PUSHING ? qp_corrals_new(maze) : NULL;
    self->matching = qp_matching_new(maze, way);
    self->packing = qp_packing_find(maze, way, budget);
    self->plan = self->is_scout ? g_array_new(FALSE, FALSE, sizeof(QpPlanStep))
                                : qp_plan_find(maze, way, budget);
    self->heat = qp_hotspots_find(maze, way, budget);
    self->by_packing = qp_agenda_begin(maze->n_crates, seed);
    self->by_plan = qp_agenda_begin((int)self->plan->len, seed);
    self->shares = g_new(int, maze->n_spots);
    self->done_with = g_new0(int, maze->n_spots);
    self->n_arrivals = g_new0(guint16, (gsize)maze->n_spots * (gsize)(maze->n_crates + 1));
    queue_roots(self);
    return self;
}

void qp_front_free(QpFront *self)
{
    qp_floor_free(self->floor);
    g_free(self->crates);
    qp_hauler_free(self->hauler);
    g_free(self->cuts);
    g_clear_pointer(&self->corrals, qp_corrals_free);
    qp_matching_free(self->matching);
    g_array_unref(self->plan);
    g_free(self->heat);
    qp_agenda_clear(&self->by_packing);
    qp_agenda_clear(&self->by_plan);
    g_free(self->shares);
    g_free(self->done_with);
    g_free(self->n_arrivals);
    g_free(self);
}

gint64 qp_front_advance(QpFront *self, QpBudget budget, gsize bytes)
{
    const QpMaze *maze = self->maze;
    QpAgenda *agenda =
        !self->is_scout && self->n_taken++ % 2 == 0 ? &self->by_plan : &self->by_packing;

    while (agenda->n_waiting > 0) {
        int branch = qp_agenda_take(agenda);
        QpMove move = g_array_index(self->tree->branches, QpMove, branch);
        Standing standing;
        if ((move.cost & TRIED) != 0)
            continue;
        g_array_index(self->tree->branches, QpMove, branch).cost |= TRIED;
        if (!arrive(self, move, &standing))
            return maze->n_spots;

        gint64 work = expand(self, branch, &standing, budget, bytes);
        return work != QP_OUT_OF_BUDGET ? maze->n_spots + maze->n_crates * maze->n_crates + work
                                        : work;
    }
    return 0;
}

gsize qp_front_bytes(const QpFront *self)
{
    return (self->by_packing.n_slots + self->by_plan.n_slots) * sizeof(guint64);
}
