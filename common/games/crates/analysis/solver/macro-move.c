#include "games/crates/analysis/solver/macro-move.h"

#include <string.h>

QpHauler *qp_hauler_new(const QpMaze *maze)
{
    QpHauler *self = g_new(QpHauler, 1);

    *self = (QpHauler){maze, g_new(QpHaul, (gsize)maze->n_spots * (gsize)maze->n_directions), 0,
                       g_new0(QpVisit, maze->n_spots), g_new(QpSpot, maze->n_spots)};
    return self;
}

void qp_hauler_free(QpHauler *self)
{
    g_free(self->hauls);
    g_free(self->visits);
    g_free(self->order);
    g_free(self);
}

/* Hopcroft and Tarjan's depth-first search. Afterwards, only free spots have an order. */
static void find_blocks(QpHauler *self, const guint8 *contents, QpSpot root)
{
    const QpMaze *maze = self->maze;
    QpVisit *visits = memset(self->visits, 0, (gsize)maze->n_spots * sizeof *visits);
    QpSpot count = 1;

    visits[root] = (QpVisit){1, 1, .size = 1, root, root};
    self->order[0] = root;
    for (QpSpot spot = root; spot != 0;) {
        QpVisit *visit = &visits[spot];
        QpSpot near = 0;
        while (near == 0 && visit->direction < maze->n_directions) {
            near = maze->next[spot][visit->direction++];
            visit->lowest = MIN(visit->lowest, (QpSpot)(visits[near].order - 1) + 1);
            near = (visits[near].order | contents[near]) == 0 ? near : 0;
        }
        if (near != 0) {
            self->order[count++] = near;
            visits[near] = (QpVisit){count, count, spot, .size = 1, near};
            spot = near;
        } else if ((spot = visit->parent) != 0) {
            visits[spot].lowest = MIN(visits[spot].lowest, visit->lowest);
            visits[spot].size += visit->size;
            visits[spot].first = MIN(visits[spot].first, visit->first);
        }
    }
    self->n_visited = count;
    for (int i = 1; i < count; i++) {
        QpVisit *visit = &visits[self->order[i]];
        const QpVisit *parent = &visits[visit->parent];
        visit->block = visit->lowest >= parent->order ? self->order[i] : parent->block;
        visit->first_before = MIN(visits[self->order[i - 1]].first_before, self->order[i]);
    }
    for (int i = count, first = QP_FAR; i-- > 0;) {
        first = MIN(first, self->order[i]);
        visits[self->order[i]].first_after = (QpSpot)first;
    }
}

/* Two neighbours of a spot stay joined without it if this is the same. 0 for what is not free. */
static QpSpot block_between(const QpVisit *visits, QpSpot spot, QpSpot near)
{
    if (visits[near].order == 0)
        return 0;
    return visits[visits[near].order > visits[spot].order ? near : spot].block;
}

static void add_haul(QpHauler *self, QpHaul haul, int side)
{
    QpVisit *visits = self->visits;
    const QpSpot *next = self->maze->next[haul.crate];
    if (visits[haul.crate].taken >> side & 1)
        return;

    QpSpot block = block_between(visits, haul.crate, haul.pusher);
    for (int direction = 0; direction < self->maze->n_directions; direction++)
        visits[haul.crate].taken |=
            (guint8)((block_between(visits, haul.crate, next[direction]) == block) << direction);
    self->hauls[self->n_hauls++] = haul;
}

void qp_hauler_find(QpHauler *self, const QpFloor *floor, QpHaulOrder order)
{
    const QpMaze *maze = self->maze;
    const QpVisit *visits = self->visits;

    find_blocks(self, floor->contents, order.crate);
    self->n_hauls = 0;
    for (int side = 0; side < maze->n_directions; side++) {
        QpSpot near = maze->next[order.crate][side];
        if (order.from_reach ? qp_floor_reaches(floor, near) : visits[near].order != 0)
            add_haul(self, (QpHaul){order.crate, near, 0, -1}, side);
    }
    for (int i = 0; i < self->n_hauls; i++) {
        QpHaul haul = self->hauls[i];
        QpSpot block = block_between(visits, haul.crate, haul.pusher);
        for (int direction = 0; direction < maze->n_directions; direction++) {
            QpSpot to = maze->next[haul.crate][direction];
            QpSpot after = qp_stand_after(maze, order.way, haul.crate, direction);
            if (visits[to].order != 0 && visits[after].order != 0 &&
                (order.allows == NULL || order.allows[to]) &&
                block_between(visits, haul.crate,
                              qp_stand_for(maze, order.way, haul.crate, direction)) == block)
                add_haul(self, (QpHaul){to, after, haul.length + 1, i},
                         order.way == QP_PULLING ? direction : qp_maze_opposite(maze, direction));
        }
    }
}

QpCut qp_hauler_cut(const QpHauler *self, const QpHaul *haul)
{
    const QpVisit *visits = self->visits;
    const QpVisit *crate = &visits[haul->crate];
    int end = crate->order - 1 + crate->size;
    QpCut above = {crate->parent != 0, self->n_visited - 1, QP_FAR};

    if (crate->parent != 0)
        above.first = visits[self->order[crate->order - 2]].first_before;
    if (end < self->n_visited)
        above.first = MIN(above.first, visits[self->order[end]].first_after);
    for (int i = crate->order; i < end; i += visits[self->order[i]].size) {
        const QpVisit *child = &visits[self->order[i]];
        if (child->block == self->order[i]) {
            above.n_parts++;
            above.room -= child->size;
        } else {
            above.first = MIN(above.first, child->first);
        }
    }

    const QpVisit *own = &visits[block_between(visits, haul->crate, haul->pusher)];
    return own->parent == haul->crate ? (QpCut){above.n_parts, own->size, own->first} : above;
}
