#include "grid/distances.h"

#include "base/bounds.h"

typedef struct {
    int total;
    int step; /* what entering this cell cost */
    int next; /* the following node in its bucket, plus one */
    bool seen;
    bool reached;
} Node;

struct QpDistances {
    QpGridKind kind;
    QpBox window;
    Node *nodes;
    GArray *cells;
};

/* Dial's queue: a ring with one list of nodes for each total that can be pending at once. */
typedef struct {
    int *heads;
    int size;
    int pending;
} Buckets;

static Node *node_at(const QpDistances *self, QpCell cell)
{
    return qp_box_contains(self->window, cell) ? &self->nodes[qp_box_index(self->window, cell)]
                                               : NULL;
}

static void push(QpDistances *self, Buckets *buckets, Node *node, int total, int step)
{
    int *head = &buckets->heads[total % buckets->size];
    *node = (Node){.total = total, .step = step, .next = *head, .seen = true, .reached = true};
    *head = (int)(node - self->nodes) + 1;
    buckets->pending++;
}

/* Takes a cell whose total is `total`, if one is left. */
static bool pop(QpDistances *self, Buckets *buckets, int total, QpCell *cell)
{
    int *head = &buckets->heads[total % buckets->size];
    if (*head == 0)
        return false;

    int index = *head - 1;
    int width = qp_box_width(self->window);
    *cell = (QpCell){self->window.min.x + index % width, self->window.min.y + index / width};
    *head = self->nodes[index].next;
    buckets->pending--;
    return true;
}

/* A cell costs the same from every side, so the first way found into it is the cheapest. */
static void spread(QpDistances *self, Buckets *buckets, int budget, QpStepCost step_cost,
                   gconstpointer data)
{
    for (int total = 0; buckets->pending > 0; total++) {
        QpCell cell;
        while (pop(self, buckets, total, &cell)) {
            g_array_append_val(self->cells, cell);
            for (int direction = 0; direction < qp_grid_directions(self->kind); direction++) {
                QpCell next = qp_grid_step(self->kind, cell, direction);
                Node *node = node_at(self, next);
                if (node == NULL || node->seen)
                    continue;
                node->seen = true;
                int step = step_cost(next, data);
                if (step != QP_BLOCKED && step <= budget - total)
                    push(self, buckets, node, total + step, step);
            }
        }
    }
}

QpDistances *qp_distances_new(QpGrid grid, const QpCell *starts, guint n_starts, int budget,
                              QpStepCost step_cost, gconstpointer data)
{
    QpBox around_starts = QP_EMPTY_BOX;
    for (guint i = 0; i < n_starts; i++)
        around_starts = qp_box_include(around_starts, starts[i]);

    QpDistances *self = g_new(QpDistances, 1);
    self->kind = grid.kind;
    self->window = qp_grid_grow(grid, around_starts, MIN(budget, QP_MAX_BOARD_SIDE));
    self->nodes = g_new0(Node, qp_box_area(self->window));
    self->cells = qp_cells_new();

    Buckets buckets = {.size = MIN(budget, QP_MAX_STEP_COST) + 1};
    buckets.heads = g_new0(int, buckets.size);
    for (guint i = 0; i < n_starts; i++) {
        Node *start = &self->nodes[qp_box_index(self->window, starts[i])];
        if (!start->seen)
            push(self, &buckets, start, 0, 0);
    }
    spread(self, &buckets, budget, step_cost, data);
    g_free(buckets.heads);
    return self;
}

void qp_distances_free(QpDistances *self)
{
    g_array_unref(self->cells);
    g_free(self->nodes);
    g_free(self);
}

int qp_distances_get(const QpDistances *self, QpCell cell)
{
    const Node *node = node_at(self, cell);
    return node != NULL && node->reached ? node->total : QP_UNREACHED;
}

const GArray *qp_distances_cells(const QpDistances *self)
{
    return self->cells;
}

/* The first neighbour of `from` that is marked and that a cheapest path enters from there. */
static QpCell first_step_onto(const QpDistances *self, QpCell from, const bool *marked)
{
    int total = qp_distances_get(self, from);

    for (int direction = 0; direction < qp_grid_directions(self->kind); direction++) {
        QpCell next = qp_grid_step(self->kind, from, direction);
        const Node *node = node_at(self, next);
        if (node != NULL && marked[node - self->nodes] && node->total == total + node->step)
            return next;
    }
    return QP_NO_CELL;
}

GArray *qp_distances_path(const QpDistances *self, QpCell to)
{
    g_return_val_if_fail(qp_distances_get(self, to) != QP_UNREACHED, NULL);

    /* Ties are broken from the start, so first mark every cell on some cheapest path. */
    g_autofree bool *leads_there = g_new0(bool, qp_box_area(self->window));
    for (guint i = self->cells->len; i-- > 0;) {
        QpCell cell = g_array_index(self->cells, QpCell, i);
        leads_there[qp_box_index(self->window, cell)] =
            qp_cell_equal(cell, to) || qp_cell_is_set(first_step_onto(self, cell, leads_there));
    }

    GArray *path = qp_cells_new();
    for (QpCell at = g_array_index(self->cells, QpCell, 0); qp_cell_is_set(at);
         at = first_step_onto(self, at, leads_there))
        g_array_append_val(path, at);
    return path;
}
