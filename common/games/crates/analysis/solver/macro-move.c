#include "games/crates/analysis/solver/macro-move.h"

#include <string.h>

QpMacroFinder *qp_macro_finder_new(const QpMaze *maze)
{
    QpMacroFinder *self = g_new(QpMacroFinder, 1);

    *self = (QpMacroFinder){
        maze, g_new(QpMacroMove, (gsize)maze->n_squares * (gsize)maze->n_directions), 0,
        g_new0(QpDfsVertex, maze->n_squares), g_new(QpSquare, maze->n_squares)};
    return self;
}

void qp_macro_finder_free(QpMacroFinder *self)
{
    g_free(self->macros);
    g_free(self->visits);
    g_free(self->order);
    g_free(self);
}

/*
 * Finds the biconnected components, or blocks, by Hopcroft and Tarjan's depth-first search. Only
 * free squares get an `order`.
 */
static void find_blocks(QpMacroFinder *self, const guint8 *contents, QpSquare root)
{
    const QpMaze *maze = self->maze;
    QpDfsVertex *visits = memset(self->visits, 0, (gsize)maze->n_squares * sizeof *visits);
    QpSquare count = 1;

    visits[root] = (QpDfsVertex){1, 1, .size = 1, root, root};
    self->order[0] = root;
    for (QpSquare square = root; square != 0;) {
        QpDfsVertex *visit = &visits[square];
        QpSquare near = 0;
        while (near == 0 && visit->direction < maze->n_directions) {
            near = maze->next[square][visit->direction++];
            visit->lowest = MIN(visit->lowest, (QpSquare)(visits[near].order - 1) + 1);
            near = (visits[near].order | contents[near]) == 0 ? near : 0;
        }
        if (near != 0) {
            self->order[count++] = near;
            visits[near] = (QpDfsVertex){count, count, square, .size = 1, near};
            square = near;
        } else if ((square = visit->parent) != 0) {
            visits[square].lowest = MIN(visits[square].lowest, visit->lowest);
            visits[square].size += visit->size;
            visits[square].first = MIN(visits[square].first, visit->first);
        }
    }
    self->n_visited = count;
    for (int i = 1; i < count; i++) {
        QpDfsVertex *visit = &visits[self->order[i]];
        const QpDfsVertex *parent = &visits[visit->parent];
        visit->block = visit->lowest >= parent->order ? self->order[i] : parent->block;
        visit->first_before = MIN(visits[self->order[i - 1]].first_before, self->order[i]);
    }
    for (int i = count, first = QP_UNREACHABLE; i-- > 0;) {
        first = MIN(first, self->order[i]);
        visits[self->order[i]].first_after = (QpSquare)first;
    }
}

/*
 * Returns the block of the edge between two squares, or 0 if `near` is not free. Two neighbours
 * stay connected without `square` exactly if their edges are in one block.
 */
static QpSquare block_between(const QpDfsVertex *visits, QpSquare square, QpSquare near)
{
    if (visits[near].order == 0)
        return 0;
    return visits[visits[near].order > visits[square].order ? near : square].block;
}

static void add_macro(QpMacroFinder *self, QpMacroMove macro, int side)
{
    QpDfsVertex *visits = self->visits;
    const QpSquare *next = self->maze->next[macro.crate];
    if (visits[macro.crate].taken >> side & 1)
        return;

    QpSquare block = block_between(visits, macro.crate, macro.pusher);
    for (int direction = 0; direction < self->maze->n_directions; direction++)
        visits[macro.crate].taken |=
            (guint8)((block_between(visits, macro.crate, next[direction]) == block) << direction);
    self->macros[self->n_macros++] = macro;
}

void qp_macro_finder_run(QpMacroFinder *self, const QpFloor *floor, QpMacroQuery order)
{
    const QpMaze *maze = self->maze;
    const QpDfsVertex *visits = self->visits;

    find_blocks(self, floor->contents, order.crate);
    self->n_macros = 0;
    for (int side = 0; side < maze->n_directions; side++) {
        QpSquare near = maze->next[order.crate][side];
        if (order.from_reach ? qp_floor_reaches(floor, near) : visits[near].order != 0)
            add_macro(self, (QpMacroMove){order.crate, near, 0, -1}, side);
    }
    for (int i = 0; i < self->n_macros; i++) {
        QpMacroMove macro = self->macros[i];
        QpSquare block = block_between(visits, macro.crate, macro.pusher);
        for (int direction = 0; direction < maze->n_directions; direction++) {
            QpSquare to = maze->next[macro.crate][direction];
            QpSquare after = qp_pusher_after(maze, order.mode, macro.crate, direction);
            if (visits[to].order != 0 && visits[after].order != 0 &&
                (order.allows == NULL || order.allows[to]) &&
                block_between(visits, macro.crate,
                              qp_pusher_before(maze, order.mode, macro.crate, direction)) == block)
                add_macro(self, (QpMacroMove){to, after, macro.length + 1, i},
                          order.mode == QP_PULLING ? direction : qp_maze_opposite(maze, direction));
        }
    }
}

QpRegionSplit qp_macro_finder_split(const QpMacroFinder *self, const QpMacroMove *macro)
{
    const QpDfsVertex *visits = self->visits;
    const QpDfsVertex *crate = &visits[macro->crate];
    int end = crate->order - 1 + crate->size;
    QpRegionSplit above = {crate->parent != 0, self->n_visited - 1, QP_UNREACHABLE};

    if (crate->parent != 0)
        above.first = visits[self->order[crate->order - 2]].first_before;
    if (end < self->n_visited)
        above.first = MIN(above.first, visits[self->order[end]].first_after);
    for (int i = crate->order; i < end; i += visits[self->order[i]].size) {
        const QpDfsVertex *child = &visits[self->order[i]];
        if (child->block == self->order[i]) {
            above.n_parts++;
            above.mobility -= child->size;
        } else {
            above.first = MIN(above.first, child->first);
        }
    }

    const QpDfsVertex *own = &visits[block_between(visits, macro->crate, macro->pusher)];
    return own->parent == macro->crate ? (QpRegionSplit){above.n_parts, own->size, own->first}
                                       : above;
}
