#include "games/crates/analysis/solver/greedy.h"

#include "games/crates/analysis/solver/step-writer.h"

#include <string.h>

enum {
    MAX_ATTEMPTS = 4,
    MAX_CRATES_TRIED = 12, /* for one goal */
    MACROS_PER_CRATE = 8,  /* how many macro-move searches are allowed, on average */
    LONGEST_STRAIGHT_PUSH = 4,
    HARD_RADIUS = 12, /* in steps, around a goal that stayed empty or a crate that was left over */
};

typedef struct {
    const QpMaze *maze;
    QpBudget budget;
    QpStepWriter *writer;
    QpMacroFinder *finder;
    const bool *is_off_limits; /* for each square: whether its goal and its crate are left alone */
    bool *is_done;             /* for each square: whether it is a goal that is filled for good */
    int macros_left;
} Greedy;

static GArray *new_squares(void)
{
    return g_array_new(FALSE, FALSE, sizeof(QpSquare));
}

static bool has_room_to_pull(const QpFloor *floor, QpSquare crate)
{
    const QpMaze *maze = floor->maze;

    for (int direction = 0; direction < maze->n_directions; direction++) {
        QpSquare to = maze->next[crate][direction];
        if (floor->contents[to] == QP_SQUARE_FREE &&
            floor->contents[maze->next[to][direction]] == QP_SQUARE_FREE)
            return true;
    }
    return false;
}

/*
 * Orders the goals, innermost first, by removing the crates from the filled goals layer by layer.
 */
static GArray *order_goals(const QpMaze *maze, QpBudget budget)
{
    g_autoptr(QpFloor) floor = qp_floor_new(maze);
    const QpSquare *goals = maze->target_sets[QP_PUSHING].targets;
    GArray *order = new_squares();

    qp_floor_set_crates(floor, goals, maze->n_crates);
    for (bool is_last = false; !is_last;) {
        g_autoptr(GArray) layer = new_squares();
        for (int i = 0; i < maze->n_crates; i++) {
            if (floor->contents[goals[i]] == QP_SQUARE_CRATE && has_room_to_pull(floor, goals[i]))
                g_array_append_vals(layer, &goals[i], 1);
        }
        is_last = layer->len == 0 || qp_budget_is_spent(budget);
        for (guint i = 0; i < layer->len; i++)
            floor->contents[g_array_index(layer, QpSquare, i)] = QP_SQUARE_FREE;
        g_array_prepend_vals(order, layer->data, layer->len);
    }
    for (int i = maze->n_crates; i-- > 0;) {
        if (floor->contents[goals[i]] == QP_SQUARE_CRATE)
            g_array_prepend_vals(order, &goals[i], 1);
    }
    return order;
}

static bool is_goal(const Greedy *self, QpSquare square)
{
    return self->maze->target_sets[QP_PUSHING].target_at[square] >= 0;
}

/* Returns the square `length` steps away in a direction, or 0 if something is in between. */
static QpSquare look_along(const Greedy *self, QpSquare square, int direction, int length)
{
    for (; length > 0; length--) {
        if (self->writer->floor->contents[square] != QP_SQUARE_FREE)
            return 0;
        square = self->maze->next[square][direction];
    }
    return square;
}

/*
 * Tries to fill a goal with a short straight push, which needs no pass over the whole floor. Crates
 * above and to the left are preferred: goals come in reading order, so later ones need those less.
 */
static bool push_straight(Greedy *self, QpSquare goal)
{
    const QpMaze *maze = self->maze;

    for (int length = 1; length <= LONGEST_STRAIGHT_PUSH; length++) {
        for (int i = 0; i < 2 * maze->n_directions; i++) {
            int direction = i % maze->n_directions;
            QpSquare crate = look_along(self, goal, qp_maze_opposite(maze, direction), length);
            if (self->writer->floor->contents[crate] != QP_SQUARE_CRATE || is_goal(self, crate) ||
                self->is_off_limits[crate] || (crate < goal) != (i < maze->n_directions))
                continue;
            while (crate != goal && qp_step_writer_push(self->writer, crate, direction))
                crate = maze->next[crate][direction];
            if (crate == goal)
                return true;
        }
    }
    return false;
}

/* Pushes a crate to a goal by the macro move that leaves the pusher the largest region, if any. */
static bool push_to_goal(Greedy *self, QpSquare crate, QpSquare goal)
{
    QpMacroFinder *finder = self->finder;
    int best = -1;
    int best_mobility = 0;

    self->macros_left--;
    qp_macro_finder_run(finder, self->writer->floor, (QpMacroQuery){QP_PUSHING, crate, true});
    qp_budget_count_nodes(self->budget, finder->n_visited + finder->n_macros);
    for (int i = 0; i < finder->n_macros; i++) {
        int mobility = finder->macros[i].crate == goal
                           ? qp_macro_finder_split(finder, &finder->macros[i]).mobility
                           : 0;
        best = mobility > best_mobility ? i : best;
        best_mobility = MAX(best_mobility, mobility);
    }
    if (best >= 0)
        qp_step_writer_macro(self->writer, finder, best);
    return best >= 0;
}

static bool can_be_pushed(const QpFloor *floor, QpSquare crate)
{
    const QpMaze *maze = floor->maze;

    for (int direction = 0; direction < maze->n_directions; direction++) {
        if (qp_floor_reaches(floor, qp_pusher_before(maze, QP_PUSHING, crate, direction)) &&
            floor->contents[maze->next[crate][direction]] == QP_SQUARE_FREE)
            return true;
    }
    return false;
}

/*
 * Lists the crates that can be pushed now, nearest to `goal` first: those on other goals if
 * `from_goals`, and otherwise those on none.
 */
static GArray *list_crates_near(const Greedy *self, QpSquare goal, bool from_goals)
{
    const QpMaze *maze = self->maze;
    const QpFloor *floor = self->writer->floor;
    g_autofree bool *is_seen = g_new0(bool, maze->n_squares);
    g_autoptr(GArray) visited = g_array_append_vals(new_squares(), &goal, 1);
    GArray *crates = new_squares();

    is_seen[0] = is_seen[goal] = true;
    for (guint i = 0; i < visited->len && crates->len < MAX_CRATES_TRIED; i++) {
        for (int direction = 0; direction < maze->n_directions; direction++) {
            QpSquare near = maze->next[g_array_index(visited, QpSquare, i)][direction];
            if (is_seen[near])
                continue;
            is_seen[near] = true;
            if (floor->contents[near] == QP_SQUARE_FREE)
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
    return self->macros_left > 0 && !qp_budget_is_spent(self->budget);
}

static bool fill(Greedy *self, QpSquare goal)
{
    if (self->writer->floor->contents[goal] == QP_SQUARE_CRATE || push_straight(self, goal))
        return true;

    qp_floor_visit_pusher_region(self->writer->floor, self->writer->pusher);
    for (int from_goals = 0; from_goals <= 1; from_goals++) {
        g_autoptr(GArray) crates = list_crates_near(self, goal, from_goals);
        for (guint i = 0; i < crates->len && goes_on(self); i++) {
            if (push_to_goal(self, g_array_index(crates, QpSquare, i), goal))
                return true;
        }
    }
    return false;
}

/* Passes over the goals until a pass fills none. Returns the goals that stay empty. */
static GArray *fill_all(Greedy *self, GArray *order)
{
    GArray *left = g_array_copy(order);

    for (guint n_before = G_MAXUINT; left->len < n_before;) {
        guint n_kept = 0;
        n_before = left->len;
        for (guint i = 0; i < n_before; i++) {
            QpSquare goal = g_array_index(left, QpSquare, i);
            self->is_done[goal] = !self->is_off_limits[goal] && goes_on(self) && fill(self, goal);
            if (!self->is_done[goal])
                g_array_index(left, QpSquare, n_kept++) = goal;
        }
        g_array_set_size(left, n_kept);
    }
    return left;
}

/*
 * Tries to fill every goal from the first position. Those that stay empty move to the front of
 * `order`.
 */
static bool attempt(Greedy *self, GArray *order, GArray *actions)
{
    g_clear_pointer(&self->writer, qp_step_writer_free);
    self->writer = qp_step_writer_new(self->maze, g_array_set_size(actions, 0));
    memset(self->is_done, 0, (gsize)self->maze->n_squares);

    g_autoptr(GArray) left = fill_all(self, order);
    if (left->len == 0)
        return true;
    for (guint i = 0; i < order->len; i++) {
        if (self->is_done[g_array_index(order, QpSquare, i)])
            g_array_append_vals(left, &g_array_index(order, QpSquare, i), 1);
    }
    g_array_append_vals(g_array_set_size(order, 0), left->data, left->len);
    return false;
}

/*
 * Marks the squares around the goals that the last attempt left empty, and around its spare crates.
 */
static void mark_hard_parts(const Greedy *self, bool *is_hard)
{
    const QpMaze *maze = self->maze;
    g_autoptr(GArray) marked = new_squares();
    guint next = 0;

    is_hard[0] = true;
    for (int square = 1; square < maze->n_squares; square++) {
        is_hard[square] = is_goal(self, (QpSquare)square) !=
                          (self->writer->floor->contents[square] == QP_SQUARE_CRATE);
        g_array_append_vals(marked, &(QpSquare){(QpSquare)square}, is_hard[square]);
    }
    for (int radius = 0; radius < HARD_RADIUS; radius++) {
        for (guint end = marked->len; next < end; next++) {
            const QpSquare *near = maze->next[g_array_index(marked, QpSquare, next)];
            for (int direction = 0; direction < maze->n_directions; direction++) {
                g_array_append_vals(marked, &near[direction], !is_hard[near[direction]]);
                is_hard[near[direction]] = true;
            }
        }
    }
}

void qp_fill_goals_greedily(const QpMaze *maze, QpBudget budget, GArray *actions, GArray *filled)
{
    g_autoptr(QpMacroFinder) finder = qp_macro_finder_new(maze);
    g_autoptr(GArray) order = order_goals(maze, budget);
    g_autoptr(GArray) first_order = g_array_copy(order);
    g_autoptr(GArray) steps = qp_actions_new();
    g_autofree bool *is_hard = g_new0(bool, maze->n_squares);
    g_autofree bool *is_done = g_new0(bool, maze->n_squares);
    Greedy self = {maze, budget, NULL, finder, is_hard, is_done, MACROS_PER_CRATE * maze->n_crates};
    bool is_solved = attempt(&self, order, steps);

    for (int i = 1;
         i < MAX_ATTEMPTS && !is_solved && self.macros_left > MACROS_PER_CRATE * maze->n_crates / 2;
         i++)
        is_solved = attempt(&self, order, steps);
    if (!is_solved) {
        mark_hard_parts(&self, is_hard);
        self.macros_left = MACROS_PER_CRATE * maze->n_crates / 2;
        attempt(&self, first_order, steps);
    }
    g_array_append_vals(actions, steps->data, steps->len);
    for (int square = 1; square < maze->n_squares; square++)
        g_array_append_vals(filled, &maze->cells[square], is_done[square]);
    qp_step_writer_free(self.writer);
}
