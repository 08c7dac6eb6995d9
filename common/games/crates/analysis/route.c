#include "games/crates/analysis/route.h"

#include "games/crates/pieces.h"

enum {
    MAX_WORK = 4000000, /* cells visited, so that a click on a huge board still answers at once */
    NO_PARENT = -1,
};

/*
 * A search node: the crate has just been pushed from `pusher` to `crate`. The root has their first
 * cells.
 */
typedef struct {
    QpCell crate, pusher;
    int parent, direction;
} Push;

typedef struct {
    const QpState *state;
    QpGrid grid;
    int crate;      /* the piece that moves, or -1 */
    guint32 *marks; /* for each cell: 8 times the last walk that reached it, plus the direction */
    guint32 walk;
    GArray *queue;
    gint64 work;
} Router;

static Router router_for(const QpState *state, int crate)
{
    return (Router){state, state->setup->grid, crate,
                    g_new0(guint32, qp_grid_area(state->setup->grid)), .queue = qp_cells_new()};
}

static void router_clear(Router *self)
{
    g_free(self->marks);
    g_array_unref(self->queue);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Router, router_clear)

static bool is_floor(const Router *self, QpCell cell)
{
    int piece = qp_state_piece_at(self->state, cell);
    return qp_crates_is_floor_for(self->state->setup, qp_crates_pusher(self->state), cell) &&
           (piece < 0 || piece == self->crate ||
            self->state->pieces[piece].type != &qp_crate_piece);
}

static bool is_reached(const Router *self, QpCell cell)
{
    return qp_grid_contains(self->grid, cell) &&
           self->marks[qp_grid_index(self->grid, cell)] / 8 == self->walk;
}

static void reach(Router *self, QpCell cell, int direction)
{
    self->marks[qp_grid_index(self->grid, cell)] = self->walk * 8 + (guint32)direction;
    g_array_append_val(self->queue, cell);
}

static guint begin_walk(Router *self, QpCell from)
{
    self->walk++;
    g_array_set_size(self->queue, 0);
    reach(self, from, 0);
    return 0;
}

/*
 * Continues a breadth-first walk around the crate until it reaches `to`. Returns whether it does.
 */
static bool walk_to(Router *self, guint *next, QpCell crate, QpCell to)
{
    if (!is_floor(self, to))
        return false;

    for (; !is_reached(self, to) && *next < self->queue->len; ++*next, self->work++) {
        for (int direction = 0; direction < qp_grid_directions(self->grid.kind); direction++) {
            QpCell cell =
                qp_grid_step(self->grid.kind, g_array_index(self->queue, QpCell, *next), direction);
            if (!is_reached(self, cell) && !qp_cell_equal(cell, crate) && is_floor(self, cell))
                reach(self, cell, direction);
        }
    }
    return is_reached(self, to);
}

/* Appends the steps of a shortest walk in reverse order. Returns false if there is none. */
static bool trace_walk(Router *self, QpCell crate, QpCell from, QpCell to, GArray *backward)
{
    guint next = begin_walk(self, from);
    if (!walk_to(self, &next, crate, to))
        return false;

    while (!qp_cell_equal(to, from)) {
        int direction = (int)(self->marks[qp_grid_index(self->grid, to)] % 8);
        g_array_append_vals(backward, &(QpAction){QP_CRATES_WALK, .ref = direction}, 1);
        to = qp_grid_step(self->grid.kind, to, qp_grid_opposite(self->grid.kind, direction));
    }
    return true;
}

static void append_reversed(GArray *actions, const GArray *backward)
{
    for (guint i = backward->len; i-- > 0;)
        g_array_append_vals(actions, &g_array_index(backward, QpAction, i), 1);
}

bool qp_crates_route_walk(const QpState *state, QpCell to, GArray *actions)
{
    g_auto(Router) self = router_for(state, -1);
    g_autoptr(GArray) backward = qp_actions_new();
    bool found = trace_walk(&self, QP_NO_CELL, qp_crates_pusher(state), to, backward);

    append_reversed(actions, backward);
    return found;
}

/* Lists every Push of the crate, breadth first. If it reaches `goal`, that push is the last. */
static GArray *explore(Router *self, QpCell goal)
{
    QpGridKind kind = self->grid.kind;
    GArray *pushes = g_array_new(FALSE, FALSE, sizeof(Push));

    /* For each cell, a bit for each direction. */
    g_autofree guint8 *tried = g_new0(guint8, qp_grid_area(self->grid));

    g_array_append_vals(
        pushes,
        &(Push){self->state->pieces[self->crate].at, qp_crates_pusher(self->state), NO_PARENT}, 1);
    if (!is_floor(self, self->state->pieces[self->crate].at))
        return pushes;
    for (guint i = 0; i < pushes->len && self->work < MAX_WORK; i++) {
        Push from = g_array_index(pushes, Push, i);
        guint next = begin_walk(self, from.pusher);
        guint8 *done = &tried[qp_grid_index(self->grid, from.crate)];

        /* Try straight ahead first, since that needs no walk. */
        for (int turn = 0; turn < qp_grid_directions(kind); turn++) {
            int direction = (from.direction + turn) % qp_grid_directions(kind);
            Push push = {qp_grid_step(kind, from.crate, direction), from.crate, (int)i, direction};
            if ((*done >> direction & 1) != 0 || !is_floor(self, push.crate) ||
                !walk_to(self, &next, from.crate,
                         qp_grid_step(kind, from.crate, qp_grid_opposite(kind, direction))))
                continue;
            *done |= (guint8)(1 << direction);
            g_array_append_val(pushes, push);
            if (qp_cell_equal(push.crate, goal))
                return pushes;
        }
    }
    return pushes;
}

GArray *qp_crates_destinations(const QpState *state, int crate)
{
    g_auto(Router) self = router_for(state, crate);
    g_autoptr(GArray) pushes = explore(&self, QP_NO_CELL);
    GArray *cells = qp_cells_new();

    begin_walk(&self, state->pieces[crate].at);
    for (guint i = 0; i < pushes->len; i++) {
        QpCell cell = g_array_index(pushes, Push, i).crate;
        if (!is_reached(&self, cell)) {
            reach(&self, cell, 0);
            g_array_append_val(cells, cell);
        }
    }
    return cells;
}

bool qp_crates_route_push(const QpState *state, int crate, QpCell to, GArray *actions)
{
    g_auto(Router) self = router_for(state, crate);
    g_autoptr(GArray) pushes = explore(&self, to);
    g_autoptr(GArray) backward = qp_actions_new();
    QpGridKind kind = self.grid.kind;
    Push push = g_array_index(pushes, Push, pushes->len - 1);

    if (!qp_cell_equal(push.crate, to) || qp_cell_equal(to, state->pieces[crate].at))
        return false;
    while (push.parent != NO_PARENT) {
        Push before = g_array_index(pushes, Push, push.parent);
        g_array_append_vals(backward, &(QpAction){QP_CRATES_PUSH, .ref = push.direction}, 1);
        trace_walk(&self, before.crate, before.pusher,
                   qp_grid_step(kind, before.crate, qp_grid_opposite(kind, push.direction)),
                   backward);
        push = before;
    }
    append_reversed(actions, backward);
    return true;
}
