#include "games/crates/analysis/solver/floor.h"

#include <string.h>

QpFloor *qp_floor_new(const QpMaze *maze)
{
    QpFloor *self = g_new(QpFloor, 1);

    *self = (QpFloor){maze, g_new0(guint8, maze->n_squares), g_new0(guint16, maze->n_squares),
                      g_new(QpSquare, maze->n_squares + 1)};
    self->contents[0] = QP_SQUARE_WALL;
    return self;
}

void qp_floor_free(QpFloor *self)
{
    g_free(self->contents);
    g_free(self->regions);
    g_free(self->visited);
    g_free(self);
}

void qp_floor_set_crates(QpFloor *self, const QpSquare *crates, int count)
{
    memset(self->contents + 1, QP_SQUARE_FREE, (gsize)self->maze->n_squares - 1);
    for (int i = 0; i < count; i++)
        self->contents[crates[i]] = QP_SQUARE_CRATE;
}

static QpSquare visit_region(QpFloor *self, QpSquare start)
{
    const QpMaze *maze = self->maze;
    const guint8 *contents = self->contents;
    guint16 *regions = self->regions;
    QpSquare *visited = self->visited;
    guint16 region = (guint16)++self->n_regions;
    int end = self->n_visited;
    QpSquare first = start;

    regions[start] = region;
    visited[end++] = start;
    for (int i = self->n_visited; i < end; i++) {
        const QpSquare *next = maze->next[visited[i]];
        first = MIN(first, visited[i]);

        /*
         * This is the solver's hottest loop. It is branch-free, because a branch would be
         * unpredictable.
         */
        for (int direction = 0; direction < maze->n_directions; direction++) {
            QpSquare near = next[direction];
            int is_new = (contents[near] | regions[near]) == 0;
            regions[near] |= (guint16)(region & -is_new);
            visited[end] = near;
            end += is_new;
        }
    }
    self->n_visited = end;
    return first;
}

QpSquare qp_floor_visit_pusher_region(QpFloor *self, QpSquare pusher)
{
    memset(self->regions, 0, (gsize)self->maze->n_squares * sizeof *self->regions);
    self->n_visited = self->n_regions = 0;
    return visit_region(self, pusher);
}

void qp_floor_find_regions(QpFloor *self)
{
    for (int square = 1; square < self->maze->n_squares; square++) {
        if ((self->contents[square] | self->regions[square]) == 0)
            visit_region(self, (QpSquare)square);
    }
}

void qp_floor_count_steps(const QpFloor *self, int *steps)
{
    const QpMaze *maze = self->maze;

    memset(steps, 0xff, (gsize)maze->n_squares * sizeof *steps);
    steps[self->visited[0]] = 0;
    for (int i = 0; i < self->n_visited && qp_floor_reaches(self, self->visited[i]); i++) {
        for (int direction = 0; direction < maze->n_directions; direction++) {
            QpSquare near = maze->next[self->visited[i]][direction];
            if (steps[near] < 0 && qp_floor_reaches(self, near))
                steps[near] = steps[self->visited[i]] + 1;
        }
    }
}

void qp_crates_replace(QpSquare *crates, int count, QpSquare from, QpSquare to)
{
    int i = 0;

    while (crates[i] != from)
        i++;
    for (; i > 0 && crates[i - 1] > to; i--)
        crates[i] = crates[i - 1];
    for (; i + 1 < count && crates[i + 1] < to; i++)
        crates[i] = crates[i + 1];
    crates[i] = to;
}
