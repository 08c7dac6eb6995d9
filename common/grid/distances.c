#include "grid/distances.h"

#include "base/bounds.h"

#include <string.h>

enum {
    RECIPROCAL_BITS = 40, /* enough to divide any place on the largest board exactly */
    HEX_DIRECTIONS = 6,
};

/* A place is a position in the window with a rim of one cell, which saves every test of bounds. */
struct QpDistances {
    QpGridKind kind;
    QpBox window;
    int stride, n_places;
    guint n_cells;
    int *totals;    /* by place, plus one; 0 if unreached */
    QpCell cells[]; /* and after them, the totals */
};

/*
 * Dial's queue: a ring with one list of places for each total that can be pending at once. Its list
 * implies a waiting place's total, so that slot holds the link to the next place meanwhile.
 */
typedef struct {
    int *heads; /* 0 ends a list: that place is on the rim */
    int ring_mask;
    guint n_pushed;
    bool *is_seen;                      /* by place */
    int *fringe;                        /* the places that one bucket has come upon */
    int hex_offsets[2][HEX_DIRECTIONS]; /* from a place in an even and in an odd row */
    /* Copies: as far as the compiler knows, any store to a total changes the field's own. */
    int *totals;
    QpCell origin; /* of place 0 */
    int stride;
    guint64 reciprocal; /* of the stride */
} Search;

static int place_of(const QpDistances *self, QpCell cell)
{
    return (cell.y - self->window.min.y + 1) * self->stride + cell.x - self->window.min.x + 1;
}

static inline QpCell cell_at(const Search *search, int place)
{
    int row = (int)((guint64)place * search->reciprocal >> RECIPROCAL_BITS);
    return (QpCell){search->origin.x + place - row * search->stride, search->origin.y + row};
}

static inline void push(Search *search, int place, int total)
{
    int *head = &search->heads[total & search->ring_mask];

    search->totals[place] = *head;
    *head = place;
    search->n_pushed++;
}

/* Whether a neighbour is new cannot be predicted, so each is written down and only then counted. */
static inline int *add_to_fringe(int *end, bool *is_seen, int place)
{
    *end = place;
    end += !is_seen[place];
    is_seen[place] = true;
    return end;
}

/* A cell costs the same from every side, so the first way found into it is the cheapest. */
static void spread(QpDistances *self, Search search, int budget, QpStepCost step_cost,
                   gconstpointer data)
{
    bool is_hex = self->kind == QP_GRID_HEX;
    guint n_cells = 0;

    for (int total = 0; n_cells < search.n_pushed; total++) {
        int *head = &search.heads[total & search.ring_mask];
        int *end = search.fringe;
        for (int place = *head, next; place != 0; place = next) {
            next = search.totals[place];
            search.totals[place] = total + 1;
            QpCell cell = self->cells[n_cells++] = cell_at(&search, place);
            if (is_hex) {
                const int *offsets = search.hex_offsets[cell.y & 1];
                for (int i = 0; i < HEX_DIRECTIONS; i++)
                    end = add_to_fringe(end, search.is_seen, place + offsets[i]);
            } else {
                end = add_to_fringe(end, search.is_seen, place + 1);
                end = add_to_fringe(end, search.is_seen, place + search.stride);
                end = add_to_fringe(end, search.is_seen, place - 1);
                end = add_to_fringe(end, search.is_seen, place - search.stride);
            }
        }
        *head = 0;
        for (const int *place = search.fringe; place < end; place++) {
            int step = step_cost(cell_at(&search, *place), data);
            if (step != QP_BLOCKED && step <= budget - total)
                push(&search, *place, total + step);
        }
    }
    self->n_cells = n_cells;
}

/* All of it is one block, which starts with the fringe. */
static Search begin_search(const QpDistances *self, int budget)
{
    gsize n_places = (gsize)self->n_places;
    gsize ring = (gsize)1 << g_bit_storage((gulong)MIN(budget, QP_MAX_STEP_COST));
    Search search = {.ring_mask = (int)ring - 1,
                     .totals = self->totals,
                     .origin = {self->window.min.x - 1, self->window.min.y - 1},
                     .stride = self->stride,
                     .reciprocal = ((guint64)1 << RECIPROCAL_BITS) / (guint64)self->stride + 1};

    search.fringe = g_malloc((n_places + ring) * sizeof(int) + n_places * sizeof(bool));
    search.heads = search.fringe + n_places;
    search.is_seen = (bool *)(search.heads + ring);
    memset(search.heads, 0, ring * sizeof(int));
    memset(search.is_seen, true, n_places);
    for (int place = self->stride + 1; place < self->n_places - self->stride; place += self->stride)
        memset(search.is_seen + place, false, (gsize)self->stride - 2);
    for (int y = 0; y < 2; y++) {
        for (int direction = 0; direction < HEX_DIRECTIONS; direction++) {
            QpCell next = qp_grid_step(QP_GRID_HEX, (QpCell){0, y}, direction);
            search.hex_offsets[y][direction] = (next.y - y) * self->stride + next.x;
        }
    }
    return search;
}

QpDistances *qp_distances_new(QpGrid grid, const QpCell *starts, guint n_starts, int budget,
                              QpStepCost step_cost, gconstpointer data)
{
    QpBox around_starts = QP_EMPTY_BOX;
    for (guint i = 0; i < n_starts; i++)
        around_starts = qp_box_include(around_starts, starts[i]);

    QpBox window = qp_grid_grow(grid, around_starts, MIN(budget, QP_MAX_BOARD_SIDE));
    int stride = qp_box_width(window) + 2;
    int n_places = stride * (qp_box_height(window) + 2);
    QpDistances *self = g_malloc(sizeof *self + (gsize)n_places * (sizeof(QpCell) + sizeof(int)));
    *self = (QpDistances){grid.kind, window, stride, n_places, 0, (int *)(self->cells + n_places)};
    memset(self->totals, 0, (gsize)n_places * sizeof(int));

    Search search = begin_search(self, budget);
    for (guint i = 0; i < n_starts; i++) {
        int place = place_of(self, starts[i]);
        if (!search.is_seen[place])
            push(&search, place, 0);
        search.is_seen[place] = true;
    }
    spread(self, search, budget, step_cost, data);
    g_free(search.fringe);
    return self;
}

void qp_distances_free(QpDistances *self)
{
    g_free(self);
}

int qp_distances_get(const QpDistances *self, QpCell cell)
{
    return qp_box_contains(self->window, cell) ? self->totals[place_of(self, cell)] - 1
                                               : QP_UNREACHED;
}

const QpCell *qp_distances_cells(const QpDistances *self, guint *n_cells)
{
    *n_cells = self->n_cells;
    return self->cells;
}

/* A cheapest path enters a cell from whichever neighbour is cheapest to reach. */
static bool is_entered_at(const QpDistances *self, QpCell cell, int total)
{
    for (int direction = 0; direction < qp_grid_directions(self->kind); direction++) {
        int other = qp_distances_get(self, qp_grid_step(self->kind, cell, direction));
        if (other != QP_UNREACHED && other < total)
            return false;
    }
    return qp_distances_get(self, cell) > total;
}

/* The first neighbour of `from` that is marked and that a cheapest path enters from there. */
static QpCell first_step_onto(const QpDistances *self, QpCell from, const bool *marked)
{
    for (int direction = 0; direction < qp_grid_directions(self->kind); direction++) {
        QpCell next = qp_grid_step(self->kind, from, direction);
        if (marked[place_of(self, next)] && is_entered_at(self, next, qp_distances_get(self, from)))
            return next;
    }
    return QP_NO_CELL;
}

GArray *qp_distances_path(const QpDistances *self, QpCell to)
{
    g_return_val_if_fail(qp_distances_get(self, to) != QP_UNREACHED, NULL);

    /* Ties are broken from the start, so first mark every cell on some cheapest path. */
    g_autofree bool *leads_there = g_new0(bool, self->n_places);
    for (guint i = self->n_cells; i-- > 0;) {
        QpCell cell = self->cells[i];
        leads_there[place_of(self, cell)] =
            qp_cell_equal(cell, to) || qp_cell_is_set(first_step_onto(self, cell, leads_there));
    }

    GArray *path = qp_cells_new();
    for (QpCell at = self->cells[0]; qp_cell_is_set(at);
         at = first_step_onto(self, at, leads_there))
        g_array_append_val(path, at);
    return path;
}
