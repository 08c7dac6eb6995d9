#include "games/crates/analysis/solver/greedy.h"

#include "games/crates/analysis/solver/step-writer.h"

#include <string.h>

enum {
    MOST_ATTEMPTS = 4,
    MOST_CRATES_TRIED = 12, /* for one goal */
    HAULS_FOR_A_CRATE = 8,  /* that may be searched for in all, on average */
    LONGEST_STRAIGHT_PUSH = 4,
    HARD_RADIUS = 12, /* in steps, around a goal that stayed empty or a crate that was left over */
};

typedef struct {
    const QpMaze *maze;
    QpBudget budget;
    QpWalker *walker;
    QpHauler *hauler;
    const bool *is_off_limits; /* for each spot: its goal and its crate are left alone */
    bool *is_done;             /* for each spot: it is a goal whose crate stays */
    int hauls_left;
} Greedy;

static GArray *new_spots(void)
{
    return g_array_new(FALSE, FALSE, sizeof(QpSpot));
}

static bool has_room_to_pull(const QpFloor *floor, QpSpot crate)
{
    const QpMaze *maze = floor->maze;

    for (int direction = 0; direction < maze->n_directions; direction++) {
        QpSpot to = maze->next[crate][direction];
        if (floor->contents[to] == QP_FREE && floor->contents[maze->next[to][direction]] == QP_FREE)
            return true;
    }
    return false;
}

/* Takes the crates off the filled goals layer by layer. The innermost goals are to be filled first.
 */
static GArray *order_goals(const QpMaze *maze, QpBudget budget)
{
    g_autoptr(QpFloor) floor = qp_floor_new(maze);
    const QpSpot *goals = maze->aims[QP_PUSHING].targets;
    GArray *order = new_spots();

    qp_floor_set_crates(floor, goals, maze->n_crates);
    for (bool is_last = false; !is_last;) {
        g_autoptr(GArray) layer = new_spots();
        for (int i = 0; i < maze->n_crates; i++) {
            if (floor->contents[goals[i]] == QP_CRATE && has_room_to_pull(floor, goals[i]))
                g_array_append_vals(layer, &goals[i], 1);
        }
        is_last = layer->len == 0 || qp_budget_is_spent(budget);
        for (guint i = 0; i < layer->len; i++)
            floor->contents[g_array_index(layer, QpSpot, i)] = QP_FREE;
        g_array_prepend_vals(order, layer->data, layer->len);
    }
    for (int i = maze->n_crates; i-- > 0;) {
        if (floor->contents[goals[i]] == QP_CRATE)
            g_array_prepend_vals(order, &goals[i], 1);
    }
    return order;
}

static bool is_goal(const Greedy *self, QpSpot spot)
{
    return self->maze->aims[QP_PUSHING].target_at[spot] >= 0;
}

/* The spot so many steps from a goal, or 0 if something is in between. */
static QpSpot look_along(const Greedy *self, QpSpot spot, int direction, int length)
{
    for (; length > 0; length--) {
        if (self->walker->floor->contents[spot] != QP_FREE)
            return 0;
        spot = self->maze->next[spot][direction];
    }
    return spot;
}

/*
 * This needs no pass over the whole floor. Goals come in reading order, so crates above and to the
 * left go first: the later goals have less use for them.
 */
static bool push_straight(Greedy *self, QpSpot goal)
{
    const QpMaze *maze = self->maze;

    for (int length = 1; length <= LONGEST_STRAIGHT_PUSH; length++) {
        for (int i = 0; i < 2 * maze->n_directions; i++) {
            int direction = i % maze->n_directions;
            QpSpot crate = look_along(self, goal, qp_maze_opposite(maze, direction), length);
            if (self->walker->floor->contents[crate] != QP_CRATE || is_goal(self, crate) ||
                self->is_off_limits[crate] || (crate < goal) != (i < maze->n_directions))
                continue;
            while (crate != goal && qp_walker_push(self->walker, crate, direction))
                crate = maze->next[crate][direction];
            if (crate == goal)
                return true;
        }
    }
    return false;
}

/* Of the ways to the goal, it takes the one that leaves the pusher the most room. */
static bool haul(Greedy *self, QpSpot crate, QpSpot goal)
{
    QpHauler *hauler = self->hauler;
    int best = -1;
    int most_room = 0;

    self->hauls_left--;
    qp_hauler_find(hauler, self->walker->floor, (QpHaulOrder){QP_PUSHING, crate, true});
    qp_budget_count_work(self->budget, hauler->n_visited + hauler->n_hauls);
    for (int i = 0; i < hauler->n_hauls; i++) {
        int room =
            hauler->hauls[i].crate == goal ? qp_hauler_cut(hauler, &hauler->hauls[i]).room : 0;
        best = room > most_room ? i : best;
        most_room = MAX(most_room, room);
    }
    if (best >= 0)
        qp_walker_haul(self->walker, hauler, best);
    return best >= 0;
}

static bool can_be_pushed(const QpFloor *floor, QpSpot crate)
{
    const QpMaze *maze = floor->maze;

    for (int direction = 0; direction < maze->n_directions; direction++) {
        if (qp_floor_reaches(floor, qp_stand_for(maze, QP_PUSHING, crate, direction)) &&
            floor->contents[maze->next[crate][direction]] == QP_FREE)
            return true;
    }
    return false;
}

/* The crates that can be pushed now, nearest to a goal first. They are on other goals, or on none.
 */
static GArray *list_crates_near(const Greedy *self, QpSpot goal, bool from_goals)
{
    const QpMaze *maze = self->maze;
    const QpFloor *floor = self->walker->floor;
    g_autofree bool *is_seen = g_new0(bool, maze->n_spots);
    g_autoptr(GArray) visited = g_array_append_vals(new_spots(), &goal, 1);
    GArray *crates = new_spots();

    is_seen[0] = is_seen[goal] = true;
    for (guint i = 0; i < visited->len && crates->len < MOST_CRATES_TRIED; i++) {
        for (int direction = 0; direction < maze->n_directions; direction++) {
            QpSpot near = maze->next[g_array_index(visited, QpSpot, i)][direction];
            if (is_seen[near])
                continue;
            is_seen[near] = true;
            if (floor->contents[near] == QP_FREE)
                g_array_append_val(visited, near);
            else if (!self->is_done[near] && !self->is_off_limits[near] &&
                     is_goal(self, near) == from_goals && can_be_pushed(floor, near))
                g_array_append_val(crates, near);
        }
    }
    return crates;
}

static bool goes_on(const Greedy *self)
{
    return self->hauls_left > 0 && !qp_budget_is_spent(self->budget);
}

static bool fill(Greedy *self, QpSpot goal)
{
    if (self->walker->floor->contents[goal] == QP_CRATE || push_straight(self, goal))
        return true;

    qp_floor_walk(self->walker->floor, self->walker->pusher);
    for (int from_goals = 0; from_goals <= 1; from_goals++) {
        g_autoptr(GArray) crates = list_crates_near(self, goal, from_goals);
        for (guint i = 0; i < crates->len && goes_on(self); i++) {
            if (haul(self, g_array_index(crates, QpSpot, i), goal))
                return true;
        }
    }
    return false;
}

/* Goes through the goals for as long as that fills any. Returns those that stay empty. */
static GArray *fill_all(Greedy *self, GArray *order)
{
    GArray *left = g_array_copy(order);

    for (guint n_before = G_MAXUINT; left->len < n_before;) {
        guint n_kept = 0;
        n_before = left->len;
        for (guint i = 0; i < n_before; i++) {
            QpSpot goal = g_array_index(left, QpSpot, i);
            self->is_done[goal] = !self->is_off_limits[goal] && goes_on(self) && fill(self, goal);
            if (!self->is_done[goal])
                g_array_index(left, QpSpot, n_kept++) = goal;
        }
        g_array_set_size(left, n_kept);
    }
    return left;
}

/* Starts from the first position. The goals that stay empty move to the front of `order`. */
static bool attempt(Greedy *self, GArray *order, GArray *actions)
{
    g_clear_pointer(&self->walker, qp_walker_free);
    self->walker = qp_walker_new(self->maze, g_array_set_size(actions, 0));
    memset(self->is_done, 0, (gsize)self->maze->n_spots);

    g_autoptr(GArray) left = fill_all(self, order);
    if (left->len == 0)
        return true;
    for (guint i = 0; i < order->len; i++) {
        if (self->is_done[g_array_index(order, QpSpot, i)])
            g_array_append_vals(left, &g_array_index(order, QpSpot, i), 1);
    }
    g_array_append_vals(g_array_set_size(order, 0), left->data, left->len);
    return false;
}

/* Marks the spots near the goals and the crates that the last attempt could not bring together. */
static void mark_hard_parts(const Greedy *self, bool *is_hard)
{
    const QpMaze *maze = self->maze;
    g_autoptr(GArray) marked = new_spots();
    guint next = 0;

    is_hard[0] = true;
    for (int spot = 1; spot < maze->n_spots; spot++) {
        is_hard[spot] =
            is_goal(self, (QpSpot)spot) != (self->walker->floor->contents[spot] == QP_CRATE);
        g_array_append_vals(marked, &(QpSpot){(QpSpot)spot}, is_hard[spot]);
    }
    for (int radius = 0; radius < HARD_RADIUS; radius++) {
        for (guint end = marked->len; next < end; next++) {
            const QpSpot *near = maze->next[g_array_index(marked, QpSpot, next)];
            for (int direction = 0; direction < maze->n_directions; direction++) {
                g_array_append_vals(marked, &near[direction], !is_hard[near[direction]]);
                is_hard[near[direction]] = true;
            }
        }
    }
}

void qp_fill_goals_greedily(const QpMaze *maze, QpBudget budget, GArray *actions, GArray *filled)
{
    g_autoptr(QpHauler) hauler = qp_hauler_new(maze);
    g_autoptr(GArray) order = order_goals(maze, budget);
    g_autoptr(GArray) first_order = g_array_copy(order);
    g_autoptr(GArray) steps = qp_actions_new();
    g_autofree bool *is_hard = g_new0(bool, maze->n_spots);
    g_autofree bool *is_done = g_new0(bool, maze->n_spots);
    Greedy self = {
        maze, budget, NULL, hauler, is_hard, is_done, HAULS_FOR_A_CRATE * maze->n_crates};
    bool is_solved = attempt(&self, order, steps);

    for (int i = 1; i < MOST_ATTEMPTS && !is_solved &&
                    self.hauls_left > HAULS_FOR_A_CRATE * maze->n_crates / 2;
         i++)
        is_solved = attempt(&self, order, steps);
    if (!is_solved) {
        mark_hard_parts(&self, is_hard);
        self.hauls_left = HAULS_FOR_A_CRATE * maze->n_crates / 2;
        attempt(&self, first_order, steps);
    }
    g_array_append_vals(actions, steps->data, steps->len);
    for (int spot = 1; spot < maze->n_spots; spot++)
        g_array_append_vals(filled, &maze->cells[spot], is_done[spot]);
    qp_walker_free(self.walker);
}
