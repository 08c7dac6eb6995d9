#include "games/crates/analysis/solver/step-writer.h"

#include <string.h>

QpStepWriter *qp_step_writer_new(const QpMaze *maze, GArray *actions)
{
    QpStepWriter *self = g_new(QpStepWriter, 1);

    *self = (QpStepWriter){
        qp_floor_new(maze), maze->pusher, actions,
        memset(g_new(int, maze->n_squares), 0xff, (gsize)maze->n_squares * sizeof(int)),
        g_new(QpSquare, maze->n_squares)};
    qp_floor_set_crates(self->floor, maze->target_sets[QP_PULLING].targets, maze->n_crates);
    return self;
}

void qp_step_writer_free(QpStepWriter *self)
{
    qp_floor_free(self->floor);
    g_free(self->steps);
    g_free(self->visited);
    g_free(self);
}

/*
 * Searches breadth first from `end` until it reaches the pusher. Returns how many squares it
 * visited.
 */
static int count_steps_to(QpStepWriter *self, QpSquare end)
{
    const QpMaze *maze = self->floor->maze;
    int count = 1;

    self->visited[0] = end;
    self->steps[end] = 0;
    for (int i = 0; i < count && self->steps[self->pusher] < 0; i++) {
        for (int direction = 0; direction < maze->n_directions; direction++) {
            QpSquare near = maze->next[self->visited[i]][direction];
            if (self->floor->contents[near] != QP_SQUARE_FREE || self->steps[near] >= 0)
                continue;
            self->steps[near] = self->steps[self->visited[i]] + 1;
            self->visited[count++] = near;
        }
    }
    return count;
}

static bool walk_to(QpStepWriter *self, QpSquare end)
{
    int n_visited = count_steps_to(self, end);

    while (self->steps[self->pusher] > 0) {
        const QpSquare *next = self->floor->maze->next[self->pusher];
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

bool qp_step_writer_push(QpStepWriter *self, QpSquare crate, int direction)
{
    const QpMaze *maze = self->floor->maze;
    QpSquare pusher_square = qp_pusher_before(maze, QP_PUSHING, crate, direction);
    if (self->floor->contents[pusher_square] != QP_SQUARE_FREE || !walk_to(self, pusher_square))
        return false;

    g_array_append_vals(self->actions, &(QpAction){QP_CRATES_PUSH, .ref = direction}, 1);
    self->floor->contents[crate] = QP_SQUARE_FREE;
    self->floor->contents[maze->next[crate][direction]] = QP_SQUARE_CRATE;
    self->pusher = crate;
    return true;
}

void qp_step_writer_macro(QpStepWriter *self, const QpMacroFinder *finder, int macro)
{
    g_autoptr(GArray) mode = g_array_new(FALSE, FALSE, sizeof(QpSquare));

    for (int step = macro; step >= 0; step = finder->macros[step].previous)
        g_array_append_val(mode, finder->macros[step].crate);
    for (guint i = mode->len - 1; i > 0; i--) {
        QpSquare from = g_array_index(mode, QpSquare, i);
        int direction = 0;
        while (finder->maze->next[from][direction] != g_array_index(mode, QpSquare, i - 1))
            direction++;
        qp_step_writer_push(self, from, direction);
    }
}
