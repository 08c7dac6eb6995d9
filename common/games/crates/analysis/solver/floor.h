/* A maze with crates set out on it, and the regions that they cut it into. */
#pragma once

#include "games/crates/analysis/solver/maze.h"

typedef enum {
    QP_FREE,
    QP_CRATE,
    QP_WALL,
} QpContent;

/* One crate is taken from a position that a search has numbered, and leaves the pusher somewhere.
 */
typedef struct {
    int parent;
    QpSpot from, to, pusher;
    guint16 cost; /* what it means is up to the search */
} QpMove;

typedef struct {
    const QpMaze *maze;
    guint8 *contents; /* QpContent, for each spot */
    guint16 *regions; /* for each spot: 0 if it is unvisited or not free, 1 for the pusher's, … */
    QpSpot *visited;  /* in the order of their visits */
    int n_visited, n_regions;
} QpFloor;

QpFloor *qp_floor_new(const QpMaze *maze);
void qp_floor_free(QpFloor *self);

/* Takes away all others. */
void qp_floor_set_crates(QpFloor *self, const QpSpot *crates, int count);

/* Visits the pusher's region, and returns its first spot, which stands for all of it. */
QpSpot qp_floor_walk(QpFloor *self, QpSpot pusher);

/* After that, visits all other regions. */
void qp_floor_find_regions(QpFloor *self);

/* For each spot of the pusher's region, how many steps it is from the pusher. */
void qp_floor_count_steps(const QpFloor *self, int *steps);

static inline bool qp_floor_reaches(const QpFloor *self, QpSpot spot)
{
    return self->regions[spot] == 1;
}

/* Where the pusher stands to move a crate in a direction, and where that leaves the pusher. */
static inline QpSpot qp_stand_for(const QpMaze *maze, QpWay way, QpSpot crate, int direction)
{
    return maze->next[crate][way == QP_PULLING ? direction : qp_maze_opposite(maze, direction)];
}

static inline QpSpot qp_stand_after(const QpMaze *maze, QpWay way, QpSpot crate, int direction)
{
    return way == QP_PULLING ? maze->next[maze->next[crate][direction]][direction] : crate;
}

/* Whether that can be done at once, without taking the crate to a dead spot. */
static inline bool qp_floor_allows(const QpFloor *self, QpWay way, QpSpot crate, int direction)
{
    const QpMaze *maze = self->maze;
    QpSpot to = maze->next[crate][direction];

    return qp_floor_reaches(self, qp_stand_for(maze, way, crate, direction)) &&
           maze->aims[way].is_live[to] &&
           self->contents[way == QP_PULLING ? maze->next[to][direction] : to] == QP_FREE;
}

static inline bool qp_floor_can_move(const QpFloor *self, QpWay way, QpSpot crate)
{
    for (int direction = 0; direction < self->maze->n_directions; direction++) {
        if (qp_floor_allows(self, way, crate, direction))
            return true;
    }
    return false;
}

/* Moves one crate of a sorted list, which stays sorted. */
void qp_crates_replace(QpSpot *crates, int count, QpSpot from, QpSpot to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpFloor, qp_floor_free)
