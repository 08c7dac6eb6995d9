#include "grid/distances.h"

#include "base/limits.h"

#include <string.h>

enum {
    RECIPROCAL_BITS = 40, /* enough to divide any place on the largest board exactly */
    SQUARE_DIRECTIONS = 4,
    HEX_DIRECTIONS = 6,
};

/*
 * The search covers a window of the grid, with a border of one cell around it so that no step needs
 * a bounds test. A place is a position in that bordered window.
 */
struct QpDistances {
    QpCliffs cliffs;
    QpBox window;
    int stride, n_places;
    guint n_cells;
    int *totals;    /* by place, plus one; 0 if unreached */
    QpCell cells[]; /* and after them, the totals */
};

/*
 * The bucket queue of Dial's algorithm: a ring with one linked list of places for each total cost
 * that can be pending at once. While a place waits, its list implies its total, so its slot in
 * `totals` holds the link to the next place.
 */
typedef struct {
    int *heads; /* 0 ends a list, since place 0 is on the border */
    int ring_mask;
    guint n_pushed;
    bool *is_unseen; /* by place */
    int *fringe;     /* the places that were first reached from the current bucket */
    int hex_offsets[2][HEX_DIRECTIONS]; /* from a place in an even and in an odd row */
    /*
     * Copies of the field's members. The compiler would otherwise reload them after every store to
     * a total.
     */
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

/*
 * Collects the unvisited neighbours of a place. The processor cannot predict which are new, so each
 * is written to the list, and counted only if it is new. All are read before any is written, so
 * that no read waits for a write.
 */
static inline int *add_to_fringe(int *end, bool *is_unseen, gssize place, const int *offsets,
                                 int count)
{
    bool is_new[HEX_DIRECTIONS];

#pragma GCC unroll 6
    for (int i = 0; i < count; i++)
        is_new[i] = is_unseen[place + offsets[i]];
#pragma GCC unroll 6
    for (int i = 0; i < count; i++) {
        is_unseen[place + offsets[i]] = false;
        *end = (int)place + offsets[i];
        end += is_new[i];
    }
    return end;
}

/*
 * Queues the collected places. Each cost is fetched one place ahead, so that the processor need not
 * wait for it.
 */
static inline void push_fringe(Search *search, const int *end, int total, int budget,
                               QpStepCost step_cost, gconstpointer data)
{
    int step_ahead = step_cost(cell_at(search, search->fringe[0]), data);

    for (const int *place = search->fringe; place < end; place++) {
        int step = step_ahead;
        if (place + 1 < end)
            step_ahead = step_cost(cell_at(search, place[1]), data);
        if (step != QP_BLOCKED && step <= budget - total)
            push(search, *place, total + step);
    }
}

/*
 * Runs the search. A cell costs the same from every side, so the first way found into it is the
 * cheapest. This is inlined for each kind of grid, which makes the number of directions a constant.
 */
G_ALWAYS_INLINE static inline void spread(QpDistances *self, Search search, bool is_hex, int budget,
                                          QpStepCost step_cost, gconstpointer data)
{
    const int square_offsets[SQUARE_DIRECTIONS] = {1, search.stride, -1, -search.stride};
    QpCell *reached = self->cells;

    for (int total = 0; (gsize)(reached - self->cells) < search.n_pushed; total++) {
        int *head = &search.heads[total & search.ring_mask];
        int *end = search.fringe;
        for (gssize place = *head, next; place != 0; place = next) {
            next = search.totals[place];
            search.totals[place] = total + 1;
            QpCell cell = *reached++ = cell_at(&search, (int)place);
            end = is_hex ? add_to_fringe(end, search.is_unseen, place,
                                         search.hex_offsets[cell.y & 1], HEX_DIRECTIONS)
                         : add_to_fringe(end, search.is_unseen, place, square_offsets,
                                         SQUARE_DIRECTIONS);
        }
        *head = 0;
        if (end > search.fringe)
            push_fringe(&search, end, total, budget, step_cost, data);
    }
    self->n_cells = (guint)(reached - self->cells);
}

/* A step over a cliff, which counts as taken only once the search has got to `total`. */
typedef struct {
    int place, total;
} Crossing;

/*
 * Like add_to_fringe(), but appends the neighbours across a cliff to `crossings`, if that is not
 * NULL, and leaves them unseen.
 */
static int *add_to_fringe_by_height(const QpDistances *self, Search *search, int *end,
                                    Crossing from, GArray *crossings)
{
    QpGridKind kind = self->cliffs.grid.kind;
    QpCell cell = cell_at(search, from.place);

    for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
        QpCell next = qp_grid_step(kind, cell, direction);
        int place = place_of(self, next);
        if (!search->is_unseen[place])
            continue;
        if (!qp_cliff_is_between(&self->cliffs, cell, next)) {
            search->is_unseen[place] = false;
            *end++ = place;
        } else if (crossings != NULL) {
            g_array_append_vals(crossings, &(Crossing){place, from.total}, 1);
        }
    }
    return end;
}

/*
 * Runs the search among cliffs, and visits cells in the same order as spread() where there are
 * none. Every crossing waits equally long, so they come due in the order in which they were found.
 */
static void spread_among_cliffs(QpDistances *self, Search search, int cliff_cost, int budget,
                                QpStepCost step_cost, gconstpointer data)
{
    g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(Crossing));
    guint n_crossed = 0;

    for (int total = 0; self->n_cells < search.n_pushed || n_crossed < crossings->len; total++) {
        int *head = &search.heads[total & search.ring_mask];
        int *end = search.fringe;
        for (int place = *head, next; place != 0; place = next) {
            next = search.totals[place];
            search.totals[place] = total + 1;
            self->cells[self->n_cells++] = cell_at(&search, place);
            end = add_to_fringe_by_height(self, &search, end, (Crossing){place, total + cliff_cost},
                                          cliff_cost != QP_BLOCKED ? crossings : NULL);
        }
        *head = 0;
        for (; n_crossed < crossings->len &&
               g_array_index(crossings, Crossing, n_crossed).total == total;
             n_crossed++) {
            int place = g_array_index(crossings, Crossing, n_crossed).place;
            if (search.is_unseen[place])
                *end++ = place;
            search.is_unseen[place] = false;
        }
        if (end > search.fringe)
            push_fringe(&search, end, total, budget, step_cost, data);
    }
}

/* The search's arrays share one allocation, which starts with `fringe`. */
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
    search.is_unseen = (bool *)(search.heads + ring);
    memset(search.heads, 0, ring * sizeof(int));
    memset(search.is_unseen, true, n_places);
    memset(search.is_unseen, false, (gsize)self->stride);
    memset(search.is_unseen + self->n_places - self->stride, false, (gsize)self->stride);
    for (int row_start = self->stride; row_start < self->n_places; row_start += self->stride)
        search.is_unseen[row_start - 1] = search.is_unseen[row_start] = false;
    for (int y = 0; y < 2 && self->cliffs.grid.kind == QP_GRID_HEX; y++) {
        for (int direction = 0; direction < HEX_DIRECTIONS; direction++) {
            QpCell next = qp_grid_step(QP_GRID_HEX, (QpCell){0, y}, direction);
            search.hex_offsets[y][direction] = (next.y - y) * self->stride + next.x;
        }
    }
    return search;
}

QpDistances *qp_distances_new_with_cliffs(QpCliffs cliffs, int cliff_cost, const QpCell *starts,
                                          guint n_starts, int budget, QpStepCost step_cost,
                                          gconstpointer data)
{
    QpGrid grid = cliffs.grid;
    QpBox around_starts = QP_EMPTY_BOX;
    for (guint i = 0; i < n_starts; i++)
        around_starts = qp_box_include(around_starts, starts[i]);

    QpBox window = qp_grid_grow(grid, around_starts, MIN(budget, QP_MAX_BOARD_SIDE));
    int stride = qp_box_width(window) + 2;
    int n_places = stride * (qp_box_height(window) + 2);
    QpDistances *self = g_malloc(sizeof *self + (gsize)n_places * (sizeof(QpCell) + sizeof(int)));
    *self = (QpDistances){cliffs, window, stride, n_places, 0, (int *)(self->cells + n_places)};
    memset(self->totals, 0, (gsize)n_places * sizeof(int));

    Search search = begin_search(self, budget);
    for (guint i = 0; i < n_starts; i++) {
        int place = place_of(self, starts[i]);
        if (search.is_unseen[place])
            push(&search, place, 0);
        search.is_unseen[place] = false;
    }
    if (cliffs.heights != NULL)
        spread_among_cliffs(self, search, cliff_cost, budget, step_cost, data);
    else if (grid.kind == QP_GRID_HEX)
        spread(self, search, true, budget, step_cost, data);
    else
        spread(self, search, false, budget, step_cost, data);
    g_free(search.fringe);
    return self;
}

QpDistances *qp_distances_new(QpGrid grid, const QpCell *starts, guint n_starts, int budget,
                              QpStepCost step_cost, gconstpointer data)
{
    return qp_distances_new_with_cliffs((QpCliffs){.grid = grid}, QP_BLOCKED, starts, n_starts,
                                        budget, step_cost, data);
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

/* A cheapest path enters a cell from the cheapest neighbour that is not across a cliff. */
static bool is_entered_at(const QpDistances *self, QpCell cell, int total)
{
    for (int direction = 0; direction < qp_grid_directions(self->cliffs.grid.kind); direction++) {
        QpCell near = qp_grid_step(self->cliffs.grid.kind, cell, direction);
        int other = qp_distances_get(self, near);
        if (other != QP_UNREACHED && other < total &&
            !qp_cliff_is_between(&self->cliffs, near, cell))
            return false;
    }
    return qp_distances_get(self, cell) > total;
}

/* The first neighbour of `from` that is marked and that a cheapest path enters from there. */
static QpCell first_step_onto(const QpDistances *self, QpCell from, const bool *marked)
{
    for (int direction = 0; direction < qp_grid_directions(self->cliffs.grid.kind); direction++) {
        QpCell next = qp_grid_step(self->cliffs.grid.kind, from, direction);
        if (marked[place_of(self, next)] && !qp_cliff_is_between(&self->cliffs, from, next) &&
            is_entered_at(self, next, qp_distances_get(self, from)))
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
