/* A maze with crates on it, and the regions into which they divide its free squares. */
#pragma once

#include "games/crates/analysis/solver/maze.h"

typedef enum {
    QP_SQUARE_FREE,
    QP_SQUARE_CRATE,
    QP_SQUARE_WALL,
} QpSquareContent;

/* A move of one crate from the search node `parent`, and where it leaves the pusher. */
typedef struct {
    int parent;
    QpSquare from, to, pusher;
    guint16 cost; /* Each search gives this its own meaning. */
} QpCrateMove;

typedef struct {
    const QpMaze *maze;
    guint8 *contents; /* QpSquareContent, for each square */

    /* For each square: 1 in the pusher's region, more in others, 0 if unvisited. */
    guint16 *regions;

    QpSquare *visited; /* the squares in the order visited */
    int n_visited, n_regions;
} QpFloor;

QpFloor *qp_floor_new(const QpMaze *maze);
void qp_floor_free(QpFloor *self);

/* Replaces all crates on the floor. */
void qp_floor_set_crates(QpFloor *self, const QpSquare *crates, int count);

/* Flood-fills the pusher's region. Returns its lowest square, the pusher's normalised position. */
QpSquare qp_floor_visit_pusher_region(QpFloor *self, QpSquare pusher);

/* Flood-fills all other regions. Call it after qp_floor_visit_pusher_region(). */
void qp_floor_find_regions(QpFloor *self);

/* Sets, for each square of the pusher's region, its distance from the pusher. */
void qp_floor_count_steps(const QpFloor *self, int *steps);

static inline bool qp_floor_reaches(const QpFloor *self, QpSquare square)
{
    return self->regions[square] == 1;
}

/* These two return the pusher's square before and after it moves a crate in a direction. */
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

/* Whether the pusher can make that move now, without taking the crate to a dead square. */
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

/* Replaces one crate in a sorted list, and keeps the list sorted. */
void qp_crates_replace(QpSquare *crates, int count, QpSquare from, QpSquare to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpFloor, qp_floor_free)
