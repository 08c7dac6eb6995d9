#include "games/crates/analysis/solver/deadlock.h"

#include "games/crates/analysis/solver/visited-set.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEEPEST_FREEZE = 12,
    MAX_CRATES_TRIED = 11,
    MAX_POSITIONS_TRIED = 130,
    MAX_CACHED = 1 << 19,
};

/* Whether a crate is blocked on every axis. It counts as a wall while its neighbours are tested. */
static bool is_frozen(QpFloor *floor, QpSquare crate, int depth, bool *has_off_goal)
{
    const QpMaze *maze = floor->maze;
    const QpTargetSet *target_sets = &maze->target_sets[QP_PUSHING];
    bool is_off_goal = target_sets->target_at[crate] < 0;
    bool is_stuck = depth < DEEPEST_FREEZE;

    floor->contents[crate] = QP_SQUARE_WALL;
    for (int axis = 0; is_stuck && axis < maze->n_directions / 2; axis++) {
        QpSquare a = maze->next[crate][axis];
        QpSquare b = maze->next[crate][qp_maze_opposite(maze, axis)];
        is_stuck =
            floor->contents[a] == QP_SQUARE_WALL || floor->contents[b] == QP_SQUARE_WALL ||
            (!target_sets->is_live[a] && !target_sets->is_live[b]) ||
            (floor->contents[a] == QP_SQUARE_CRATE &&
             is_frozen(floor, a, depth + 1, &is_off_goal)) ||
            (floor->contents[b] == QP_SQUARE_CRATE && is_frozen(floor, b, depth + 1, &is_off_goal));
    }
    floor->contents[crate] = QP_SQUARE_CRATE;
    *has_off_goal |= is_stuck && is_off_goal;
    return is_stuck;
}

bool qp_is_freeze_deadlock(QpFloor *floor, QpSquare crate)
{
    const QpMaze *maze = floor->maze;
    bool has_off_goal = false;
    if (!is_frozen(floor, crate, 0, &has_off_goal))
        return false;

    for (int direction = 0; !has_off_goal && direction < maze->n_directions; direction++) {
        if (floor->contents[maze->next[crate][direction]] == QP_SQUARE_CRATE)
            is_frozen(floor, maze->next[crate][direction], 0, &has_off_goal);
    }
    return has_off_goal;
}

typedef struct {
    bool *has; /* for each square */
    QpSquare *squares;
    int n_squares;
} Corral;

/*
 * A position with only a corral's crates: those, padded with QP_UNREACHABLE, and then the pusher.
 */
typedef struct {
    QpSquare squares[MAX_CRATES_TRIED + 1];
} CorralPosition;

struct QpCorrals {
    const QpMaze *maze;
    Corral corral, pi_corral;
    QpFloor *scratch;
    QpVisitedSet *tried, *cache;
    GArray *verdicts; /* bool: whether each position in the cache is deadlocked */
};

QpCorrals *qp_corrals_new(const QpMaze *maze)
{
    QpCorrals *self = g_new(QpCorrals, 1);

    *self = (QpCorrals){maze,
                        {g_new0(bool, maze->n_squares), g_new(QpSquare, maze->n_squares)},
                        {g_new0(bool, maze->n_squares), g_new(QpSquare, maze->n_squares)},
                        qp_floor_new(maze),
                        qp_visited_set_new(MAX_CRATES_TRIED + 1),
                        qp_visited_set_new(MAX_CRATES_TRIED + 1),
                        g_array_new(FALSE, FALSE, sizeof(bool))};
    return self;
}

void qp_corrals_free(QpCorrals *self)
{
    g_free(self->corral.has);
    g_free(self->corral.squares);
    g_free(self->pi_corral.has);
    g_free(self->pi_corral.squares);
    qp_floor_free(self->scratch);
    qp_visited_set_free(self->tried);
    qp_visited_set_free(self->cache);
    g_array_unref(self->verdicts);
    g_free(self);
}

static bool touches_pusher(const QpFloor *floor, QpSquare square)
{
    bool touches = false;
    for (int direction = 0; direction < floor->maze->n_directions; direction++)
        touches |= qp_floor_reaches(floor, floor->maze->next[square][direction]);
    return touches;
}

/*
 * Flood-fills a corral. It stops at crates that the pusher can touch, unless `merges` joins it to
 * the corrals behind them.
 */
static void gather(Corral *corral, const QpFloor *floor, QpSquare start, bool merges)
{
    const QpMaze *maze = floor->maze;

    while (corral->n_squares > 0)
        corral->has[corral->squares[--corral->n_squares]] = false;
    corral->squares[corral->n_squares++] = start;
    corral->has[start] = true;
    for (int i = 0; i < corral->n_squares; i++) {
        QpSquare square = corral->squares[i];
        if (!merges && floor->contents[square] == QP_SQUARE_CRATE && touches_pusher(floor, square))
            continue;
        for (int direction = 0; direction < maze->n_directions; direction++) {
            QpSquare near = maze->next[square][direction];
            if (near != 0 && !corral->has[near] && !qp_floor_reaches(floor, near)) {
                corral->has[near] = true;
                corral->squares[corral->n_squares++] = near;
            }
        }
    }
}

static int count_crates(const CorralPosition *position)
{
    int count = 0;
    while (count < MAX_CRATES_TRIED && position->squares[count] != QP_UNREACHABLE)
        count++;
    return count;
}

static bool is_cleared(const QpCorrals *self, const CorralPosition *position, int count)
{
    for (int i = 0; i < count; i++) {
        if (self->maze->target_sets[QP_PUSHING].target_at[position->squares[i]] < 0)
            return false;
    }
    return true;
}

/*
 * Searches depth first for a way to clear the corral. A crate that is pushed out of it is removed,
 * which can only make that easier. Returns true if the search gives up.
 */
static bool could_clear(QpCorrals *self, CorralPosition position, QpSquare pushed)
{
    const QpMaze *maze = self->maze;
    QpFloor *floor = self->scratch;
    int count = count_crates(&position);
    QpSquare pushes[MAX_CRATES_TRIED * QP_MAX_DIRECTIONS][2];
    int n_pushes = 0;
    bool is_new = false;

    if (is_cleared(self, &position, count) ||
        qp_visited_set_count(self->tried) > MAX_POSITIONS_TRIED)
        return true;
    qp_floor_set_crates(floor, position.squares, count);
    if (pushed != 0 && pushed != QP_UNREACHABLE && qp_is_freeze_deadlock(floor, pushed))
        return false;
    position.squares[MAX_CRATES_TRIED] =
        qp_floor_visit_pusher_region(floor, position.squares[MAX_CRATES_TRIED]);
    qp_visited_set_add(self->tried, position.squares, &is_new);

    for (int i = 0; is_new && i < count * maze->n_directions; i++) {
        QpSquare crate = position.squares[i / maze->n_directions];
        QpSquare to = maze->next[crate][i % maze->n_directions];
        if (!qp_floor_allows(floor, QP_PUSHING, crate, i % maze->n_directions))
            continue;
        pushes[n_pushes][0] = crate;
        pushes[n_pushes++][1] = self->corral.has[to] ? to : QP_UNREACHABLE;
    }
    for (int vanishes = 1; vanishes >= 0; vanishes--) {
        for (int i = 0; i < n_pushes; i++) {
            CorralPosition next = position;
            qp_crates_replace(next.squares, count, pushes[i][0], pushes[i][1]);
            next.squares[MAX_CRATES_TRIED] = pushes[i][0];
            if ((pushes[i][1] == QP_UNREACHABLE) == vanishes &&
                could_clear(self, next, pushes[i][1]))
                return true;
        }
    }
    return false;
}

static bool is_deadlocked(QpCorrals *self, const QpFloor *floor)
{
    CorralPosition position;
    int count = 0;
    bool is_new = false;

    memset(&position, 0xff, sizeof position);
    for (int i = 0; i < self->corral.n_squares; i++) {
        if (floor->contents[self->corral.squares[i]] != QP_SQUARE_CRATE)
            continue;
        if (count == MAX_CRATES_TRIED)
            return false;
        qp_crates_replace(position.squares, ++count, QP_UNREACHABLE, self->corral.squares[i]);
    }
    qp_floor_set_crates(self->scratch, position.squares, count);
    position.squares[MAX_CRATES_TRIED] =
        qp_floor_visit_pusher_region(self->scratch, floor->visited[0]);
    if (self->verdicts->len == MAX_CACHED) {
        qp_visited_set_clear(self->cache);
        g_array_set_size(self->verdicts, 0);
    }

    int number = qp_visited_set_add(self->cache, position.squares, &is_new);
    if (is_new) {
        qp_visited_set_clear(self->tried);
        g_array_append_vals(self->verdicts, &(bool){!could_clear(self, position, 0)}, 1);
    }
    return g_array_index(self->verdicts, bool, number);
}

bool qp_corrals_are_deadlocked(QpCorrals *self, const QpFloor *floor, QpSquare crate)
{
    guint16 last_region = 1;

    for (int direction = 0; direction < self->maze->n_directions; direction++) {
        QpSquare near = self->maze->next[crate][direction];
        if (floor->regions[near] <= 1 || floor->regions[near] == last_region)
            continue;
        last_region = floor->regions[near];
        gather(&self->corral, floor, near, false);
        if (is_deadlocked(self, floor))
            return true;
    }
    return false;
}

/*
 * Returns how many pushes enter a PI-corral. Returns -1 if the corral is solved already, or is not
 * a PI-corral.
 */
static int count_openings(const Corral *corral, const QpFloor *floor)
{
    const QpMaze *maze = floor->maze;
    const QpTargetSet *target_sets = &maze->target_sets[QP_PUSHING];
    bool is_unsolved = false;
    int count = 0;

    for (int i = 0; i < corral->n_squares; i++) {
        QpSquare square = corral->squares[i];
        bool has_crate = floor->contents[square] == QP_SQUARE_CRATE;
        is_unsolved |= has_crate != (target_sets->target_at[square] >= 0);
        for (int direction = 0; has_crate && direction < maze->n_directions; direction++) {
            QpSquare to = maze->next[square][direction];
            QpSquare pusher_square = qp_pusher_before(maze, QP_PUSHING, square, direction);
            if (pusher_square == 0 || corral->has[pusher_square] || !target_sets->is_live[to] ||
                (corral->has[to] && floor->contents[to] == QP_SQUARE_CRATE))
                continue;
            if (!corral->has[to] || !qp_floor_reaches(floor, pusher_square))
                return -1;
            count++;
        }
    }
    return is_unsolved ? count : -1;
}

const bool *qp_corrals_find_pi_corral(QpCorrals *self, const QpFloor *floor)
{
    int fewest = G_MAXINT;
    guint16 region = 1;

    for (int i = 0; i < floor->n_visited && floor->n_regions > 1 && fewest > 1; i++) {
        if (floor->regions[floor->visited[i]] == region)
            continue;
        region = floor->regions[floor->visited[i]];
        for (int merges = 0, count = -1; merges <= 1 && count < 0; merges++) {
            gather(&self->corral, floor, floor->visited[i], merges);
            count = count_openings(&self->corral, floor);
            if (count >= 0 && count < fewest) {
                Corral spare = self->pi_corral;
                self->pi_corral = self->corral;
                self->corral = spare;
                fewest = count;
            }
        }
    }
    return fewest < G_MAXINT ? self->pi_corral.has : NULL;
}
