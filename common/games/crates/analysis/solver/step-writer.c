#include "games/crates/analysis/solver/step-writer.h"

#include <string.h>

QpWalker *qp_walker_new(const QpMaze *maze, GArray *actions)
{
    QpWalker *self = g_new(QpWalker, 1);

    *self = (QpWalker){qp_floor_new(maze), maze->pusher, actions,
                       memset(g_new(int, maze->n_spots), 0xff, (gsize)maze->n_spots * sizeof(int)),
                       g_new(QpSpot, maze->n_spots)};
    qp_floor_set_crates(self->floor, maze->aims[QP_PULLING].targets, maze->n_crates);
    return self;
}

void qp_walker_free(QpWalker *self)
{
    qp_floor_free(self->floor);
    g_free(self->steps);
    g_free(self->visited);
    g_free(self);
}

/* Searches from the end only until it meets the pusher. Returns how many spots it visited. */
static int count_steps_to(QpWalker *self, QpSpot end)
{
    const QpMaze *maze = self->floor->maze;
    int count = 1;

    self->visited[0] = end;
    self->steps[end] = 0;
    for (int i = 0; i < count && self->steps[self->pusher] < 0; i++) {
        for (int direction = 0; direction < maze->n_directions; direction++) {
            QpSpot near = maze->next[self->visited[i]][direction];
            if (self->floor->contents[near] != QP_FREE || self->steps[near] >= 0)
                continue;
            self->steps[near] = self->steps[self->visited[i]] + 1;
            self->visited[count++] = near;
        }
    }
    return count;
}

static bool walk_to(QpWalker *self, QpSpot end)
{
    int n_visited = count_steps_to(self, end);

    while (self->steps[self->pusher] > 0) {
        const QpSpot *next = self->floor->maze->next[self->pusher];
        int direction = 0;
        while (self->steps[next[direction]] != self->steps[self->pusher] - 1)
            direction++;
        g_array_append_vals(self->actions, &(QpAction){QP_CRATES_WALK, .ref = direction}, 1);
        self->pusher = next[direction];
    }
    for (int i = 0; i < n_visited; i++)
        self->steps[self->visited[i]] = -1;
    return self->pusher == end;
}

bool qp_walker_push(QpWalker *self, QpSpot crate, int direction)
{
    const QpMaze *maze = self->floor->maze;
    QpSpot stand = qp_stand_for(maze, QP_PUSHING, crate, direction);
    if (self->floor->contents[stand] != QP_FREE || !walk_to(self, stand))
        return false;

    g_array_append_vals(self->actions, &(QpAction){QP_CRATES_PUSH, .ref = direction}, 1);
    self->floor->contents[crate] = QP_FREE;
    self->floor->contents[maze->next[crate][direction]] = QP_CRATE;
    self->pusher = crate;
    return true;
}

void qp_walker_haul(QpWalker *self, const QpHauler *hauler, int haul)
{
    g_autoptr(GArray) way = g_array_new(FALSE, FALSE, sizeof(QpSpot));

    for (int step = haul; step >= 0; step = hauler->hauls[step].previous)
        g_array_append_val(way, hauler->hauls[step].crate);
    for (guint i = way->len - 1; i > 0; i--) {
        QpSpot from = g_array_index(way, QpSpot, i);
        int direction = 0;
        while (hauler->maze->next[from][direction] != g_array_index(way, QpSpot, i - 1))
            direction++;
        qp_walker_push(self, from, direction);
    }
}
