#include "games/crates/analysis/solver/deadlock.h"

#include "games/crates/analysis/solver/visited-set.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEEPEST_FREEZE = 12,
    MOST_CRATES_TRIED = 11,
    MOST_POSITIONS_TRIED = 130,
    MOST_REMEMBERED = 1 << 19,
};

/* While its neighbours are looked at, a crate counts as a wall. */
static bool is_frozen(QpFloor *floor, QpSpot crate, int depth, bool *has_stray)
{
    const QpMaze *maze = floor->maze;
    const QpAims *aims = &maze->aims[QP_PUSHING];
    bool is_stray = aims->target_at[crate] < 0;
    bool is_stuck = depth < DEEPEST_FREEZE;

    floor->contents[crate] = QP_WALL;
    for (int axis = 0; is_stuck && axis < maze->n_directions / 2; axis++) {
        QpSpot a = maze->next[crate][axis];
        QpSpot b = maze->next[crate][qp_maze_opposite(maze, axis)];
        is_stuck = floor->contents[a] == QP_WALL || floor->contents[b] == QP_WALL ||
                   (!aims->is_live[a] && !aims->is_live[b]) ||
                   (floor->contents[a] == QP_CRATE && is_frozen(floor, a, depth + 1, &is_stray)) ||
                   (floor->contents[b] == QP_CRATE && is_frozen(floor, b, depth + 1, &is_stray));
    }
    floor->contents[crate] = QP_CRATE;
    *has_stray |= is_stuck && is_stray;
    return is_stuck;
}

bool qp_is_frozen_astray(QpFloor *floor, QpSpot crate)
{
    const QpMaze *maze = floor->maze;
    bool has_stray = false;
    if (!is_frozen(floor, crate, 0, &has_stray))
        return false;

    for (int direction = 0; !has_stray && direction < maze->n_directions; direction++) {
        if (floor->contents[maze->next[crate][direction]] == QP_CRATE)
            is_frozen(floor, maze->next[crate][direction], 0, &has_stray);
    }
    return has_stray;
}

typedef struct {
    bool *has; /* for each spot */
    QpSpot *spots;
    int n_spots;
} Corral;

/* Its crates, then QP_FAR for each that it lacks, then the pusher. */
typedef struct {
    QpSpot spots[MOST_CRATES_TRIED + 1];
} Trial;

struct QpCorrals {
    const QpMaze *maze;
    Corral corral, urgent;
    QpFloor *scratch;
    QpStore *tried, *remembered;
    GArray *verdicts; /* bool: whether each of the remembered is shut */
};

QpCorrals *qp_corrals_new(const QpMaze *maze)
{
    QpCorrals *self = g_new(QpCorrals, 1);

    *self = (QpCorrals){maze,
                        {g_new0(bool, maze->n_spots), g_new(QpSpot, maze->n_spots)},
                        {g_new0(bool, maze->n_spots), g_new(QpSpot, maze->n_spots)},
                        qp_floor_new(maze),
                        qp_store_new(MOST_CRATES_TRIED + 1),
                        qp_store_new(MOST_CRATES_TRIED + 1),
                        g_array_new(FALSE, FALSE, sizeof(bool))};
    return self;
}

void qp_corrals_free(QpCorrals *self)
{
    g_free(self->corral.has);
    g_free(self->corral.spots);
    g_free(self->urgent.has);
    g_free(self->urgent.spots);
    qp_floor_free(self->scratch);
    qp_store_free(self->tried);
    qp_store_free(self->remembered);
    g_array_unref(self->verdicts);
    g_free(self);
}

static bool touches_pusher(const QpFloor *floor, QpSpot spot)
{
    bool touches = false;
    for (int direction = 0; direction < floor->maze->n_directions; direction++)
        touches |= qp_floor_reaches(floor, floor->maze->next[spot][direction]);
    return touches;
}

/* It ends at the crates that the pusher can touch, unless it `merges` with what is beyond them. */
static void gather(Corral *corral, const QpFloor *floor, QpSpot start, bool merges)
{
    const QpMaze *maze = floor->maze;

    while (corral->n_spots > 0)
        corral->has[corral->spots[--corral->n_spots]] = false;
    corral->spots[corral->n_spots++] = start;
    corral->has[start] = true;
    for (int i = 0; i < corral->n_spots; i++) {
        QpSpot spot = corral->spots[i];
        if (!merges && floor->contents[spot] == QP_CRATE && touches_pusher(floor, spot))
            continue;
        for (int direction = 0; direction < maze->n_directions; direction++) {
            QpSpot near = maze->next[spot][direction];
            if (near != 0 && !corral->has[near] && !qp_floor_reaches(floor, near)) {
                corral->has[near] = true;
                corral->spots[corral->n_spots++] = near;
            }
        }
    }
}

static int count_crates(const Trial *trial)
{
    int count = 0;
    while (count < MOST_CRATES_TRIED && trial->spots[count] != QP_FAR)
        count++;
    return count;
}

static bool is_cleared(const QpCorrals *self, const Trial *trial, int count)
{
    for (int i = 0; i < count; i++) {
        if (self->maze->aims[QP_PUSHING].target_at[trial->spots[i]] < 0)
            return false;
    }
    return true;
}

/* A crate that is pushed out of the corral vanishes, which only ever helps. */
static bool could_clear(QpCorrals *self, Trial trial, QpSpot pushed)
{
    const QpMaze *maze = self->maze;
    QpFloor *floor = self->scratch;
    int count = count_crates(&trial);
    QpSpot pushes[MOST_CRATES_TRIED * QP_MAX_DIRECTIONS][2];
    int n_pushes = 0;
    bool is_new = false;

    if (is_cleared(self, &trial, count) || qp_store_count(self->tried) > MOST_POSITIONS_TRIED)
        return true;
    qp_floor_set_crates(floor, trial.spots, count);
    if (pushed != 0 && pushed != QP_FAR && qp_is_frozen_astray(floor, pushed))
        return false;
    trial.spots[MOST_CRATES_TRIED] = qp_floor_walk(floor, trial.spots[MOST_CRATES_TRIED]);
    qp_store_add(self->tried, trial.spots, &is_new);

    for (int i = 0; is_new && i < count * maze->n_directions; i++) {
        QpSpot crate = trial.spots[i / maze->n_directions];
        QpSpot to = maze->next[crate][i % maze->n_directions];
        if (!qp_floor_allows(floor, QP_PUSHING, crate, i % maze->n_directions))
            continue;
        pushes[n_pushes][0] = crate;
        pushes[n_pushes++][1] = self->corral.has[to] ? to : QP_FAR;
    }
    for (int vanishes = 1; vanishes >= 0; vanishes--) {
        for (int i = 0; i < n_pushes; i++) {
            Trial next = trial;
            qp_crates_replace(next.spots, count, pushes[i][0], pushes[i][1]);
            next.spots[MOST_CRATES_TRIED] = pushes[i][0];
            if ((pushes[i][1] == QP_FAR) == vanishes && could_clear(self, next, pushes[i][1]))
                return true;
        }
    }
    return false;
}

static bool is_shut(QpCorrals *self, const QpFloor *floor)
{
    Trial trial;
    int count = 0;
    bool is_new = false;

    memset(&trial, 0xff, sizeof trial);
    for (int i = 0; i < self->corral.n_spots; i++) {
        if (floor->contents[self->corral.spots[i]] != QP_CRATE)
            continue;
        if (count == MOST_CRATES_TRIED)
            return false;
        qp_crates_replace(trial.spots, ++count, QP_FAR, self->corral.spots[i]);
    }
    qp_floor_set_crates(self->scratch, trial.spots, count);
    trial.spots[MOST_CRATES_TRIED] = qp_floor_walk(self->scratch, floor->visited[0]);
    if (self->verdicts->len == MOST_REMEMBERED) {
        qp_store_empty(self->remembered);
        g_array_set_size(self->verdicts, 0);
    }

    int number = qp_store_add(self->remembered, trial.spots, &is_new);
    if (is_new) {
        qp_store_empty(self->tried);
        g_array_append_vals(self->verdicts, &(bool){!could_clear(self, trial, 0)}, 1);
    }
    return g_array_index(self->verdicts, bool, number);
}

bool qp_corrals_are_shut(QpCorrals *self, const QpFloor *floor, QpSpot crate)
{
    guint16 last_region = 1;

    for (int direction = 0; direction < self->maze->n_directions; direction++) {
        QpSpot near = self->maze->next[crate][direction];
        if (floor->regions[near] <= 1 || floor->regions[near] == last_region)
            continue;
        last_region = floor->regions[near];
        gather(&self->corral, floor, near, false);
        if (is_shut(self, floor))
            return true;
    }
    return false;
}

/* The pushes that open it, or -1 if it need not be opened, or could be in some other way. */
static int count_openings(const Corral *corral, const QpFloor *floor)
{
    const QpMaze *maze = floor->maze;
    const QpAims *aims = &maze->aims[QP_PUSHING];
    bool is_unsolved = false;
    int count = 0;

    for (int i = 0; i < corral->n_spots; i++) {
        QpSpot spot = corral->spots[i];
        bool has_crate = floor->contents[spot] == QP_CRATE;
        is_unsolved |= has_crate != (aims->target_at[spot] >= 0);
        for (int direction = 0; has_crate && direction < maze->n_directions; direction++) {
            QpSpot to = maze->next[spot][direction];
            QpSpot stand = qp_stand_for(maze, QP_PUSHING, spot, direction);
            if (stand == 0 || corral->has[stand] || !aims->is_live[to] ||
                (corral->has[to] && floor->contents[to] == QP_CRATE))
                continue;
            if (!corral->has[to] || !qp_floor_reaches(floor, stand))
                return -1;
            count++;
        }
    }
    return is_unsolved ? count : -1;
}

const bool *qp_corrals_find_urgent(QpCorrals *self, const QpFloor *floor)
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
                Corral spare = self->urgent;
                self->urgent = self->corral;
                self->corral = spare;
                fewest = count;
            }
        }
    }
    return fewest < G_MAXINT ? self->urgent.has : NULL;
}
