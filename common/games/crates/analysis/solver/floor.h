/* A maze with crates set out on it, and the regions that they cut it into. */
#pragma once

#include "games/crates/analysis/solver/maze.h"

typedef enum {
    QP_SQUARE_FREE,
    QP_SQUARE_CRATE,
    QP_SQUARE_WALL,
} QpSquareContent;

/* One crate is taken from a position that a search has numbered, and leaves the pusher somewhere.
 */
typedef struct {
    int parent;
    QpSquare from, to, pusher;
    guint16 cost; /* what it means is up to the search */
} QpCrateMove;

typedef struct {
    const QpMaze *maze;
    guint8 *contents; /* QpSquareContent, for each spot */
    guint16 *regions; /* for each spot: 0 if it is unvisited or not free, 1 for the pusher's, … */
    QpSquare *visited; /* in the order of their visits */
    int n_visited, n_regions;
} QpFloor;

QpFloor *qp_floor_new(const QpMaze *maze);
void qp_floor_free(QpFloor *self);

/* Takes away all others. */
void qp_floor_set_crates(QpFloor *self, const QpSquare *crates, int count);

/* Visits the pusher's region, and returns its first spot, which stands for all of it. */
QpSquare qp_floor_visit_pusher_region(QpFloor *self, QpSquare pusher);

/* After that, visits all other regions. */
void qp_floor_find_regions(QpFloor *self);

/* For each spot of the pusher's region, how many steps it is from the pusher. */
void qp_floor_count_steps(const QpFloor *self, int *steps);

static inline bool qp_floor_reaches(const QpFloor *self, QpSquare square)
{
    return self->regions[square] == 1;
}

/* Where the pusher stands to move a crate in a direction, and where that leaves the pusher. */
static inline QpSquare qp_pusher_before(const QpMaze *maze, QpSearchMode mode, QpSquare crate,
                                        int direction)
{
    return maze->next[crate][mode == QP_PULLING ? direction : qp_maze_opposite(maze, direction)];
}

static inline QpSquare qp_pusher_after(const QpMaze *maze, QpSearchMode mode, QpSquare crate,
                                       int direction)
{
    return mode == QP_PULLING ? maze->next[maze->next[crate][direction]][direction] : crate;
}

/* Whether that can be done at once, without taking the crate to a dead spot. */
static inline bool qp_floor_allows(const QpFloor *self, QpSearchMode mode, QpSquare crate,
                                   int direction)
{
    const QpMaze *maze = self->maze;
    QpSquare to = maze->next[crate][direction];

    return qp_floor_reaches(self, qp_pusher_before(maze, mode, crate, direction)) &&
           maze->target_sets[mode].is_live[to] &&
           self->contents[mode == QP_PULLING ? maze->next[to][direction] : to] == QP_SQUARE_FREE;
}

static inline bool qp_floor_can_move(const QpFloor *self, QpSearchMode mode, QpSquare crate)
{
    for (int direction = 0; direction < self->maze->n_directions; direction++) {
        if (qp_floor_allows(self, mode, crate, direction))
            return true;
    }
    return false;
}

/* Moves one crate of a sorted list, which stays sorted. */
void qp_crates_replace(QpSquare *crates, int count, QpSquare from, QpSquare to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpFloor, qp_floor_free)
