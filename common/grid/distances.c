#include "grid/distances.h"

#include "base/bounds.h"

#include <string.h>

enum {
    RECIPROCAL_BITS = 40, /* enough to divide any place on the largest board exactly */
    MOST_DIRECTIONS = 6,
};

/* A place is a position in the window with a rim of one cell, which saves every test of bounds. */
struct QpDistances {
    QpGridKind kind;
    QpBox window;
    int stride, n_places;
    GArray *cells;
    int totals[]; /* by place, plus one; 0 if unreached */
};

typedef struct {
    int place;
    int next; /* the entry that came into its bucket before it, or 0 */
} Entry;

/* Dial's queue: a ring with one list of entries for each total that can be pending at once. */
typedef struct {
    int *heads;
    int ring_mask;
    Entry *entries; /* from 1 on */
    int n_entries;
    bool *is_seen;                   /* by place */
    int *fringe;                     /* the places that one bucket has come upon */
    int offsets[2][MOST_DIRECTIONS]; /* from a place in an even and in an odd row */
    guint64 reciprocal;              /* of the stride */
} Search;

static int place_of(const QpDistances *self, QpCell cell)
{
    return (cell.y - self->window.min.y + 1) * self->stride + cell.x - self->window.min.x + 1;
}

static inline QpCell cell_at(const QpDistances *self, const Search *search, int place)
{
    int row = (int)((guint64)place * search->reciprocal >> RECIPROCAL_BITS);
    return (QpCell){self->window.min.x + place - row * self->stride - 1,
                    self->window.min.y + row - 1};
}

static inline void push(QpDistances *self, Search *search, int place, int total)
{
    int *head = &search->heads[total & search->ring_mask];

    search->entries[++search->n_entries] = (Entry){place, *head};
    *head = search->n_entries;
    self->totals[place] = total + 1;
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
    QpCell *cells = (QpCell *)self->cells->data;
    bool is_hex = self->kind == QP_GRID_HEX;
    int n_cells = 0;

    for (int total = 0; n_cells < search.n_entries; total++) {
        int *head = &search.heads[total & search.ring_mask];
        int *end = search.fringe;
        for (int entry = *head; entry != 0; entry = search.entries[entry].next) {
            int place = search.entries[entry].place;
            QpCell cell = cells[n_cells++] = cell_at(self, &search, place);
            const int *offsets = search.offsets[cell.y & 1];
            end = add_to_fringe(end, search.is_seen, place + offsets[0]);
            end = add_to_fringe(end, search.is_seen, place + offsets[1]);
            end = add_to_fringe(end, search.is_seen, place + offsets[2]);
            end = add_to_fringe(end, search.is_seen, place + offsets[3]);
            if (is_hex) {
                end = add_to_fringe(end, search.is_seen, place + offsets[4]);
                end = add_to_fringe(end, search.is_seen, place + offsets[5]);
            }
        }
        *head = 0;
        for (const int *place = search.fringe; place < end; place++) {
            int step = step_cost(cell_at(self, &search, *place), data);
            if (step != QP_BLOCKED && step <= budget - total)
                push(self, &search, *place, total + step);
        }
    }
    g_array_set_size(self->cells, (guint)n_cells);
}

/* All of it is one block, which starts with the entries. */
static Search begin_search(const QpDistances *self, int budget)
{
    gsize n_places = (gsize)self->n_places;
    gsize ring = (gsize)1 << g_bit_storage((gulong)MIN(budget, QP_MAX_STEP_COST));
    Search search = {.ring_mask = (int)ring - 1,
                     .reciprocal = ((guint64)1 << RECIPROCAL_BITS) / (guint64)self->stride + 1};

    search.entries =
        g_malloc(n_places * (sizeof(Entry) + sizeof(int) + sizeof(bool)) + ring * sizeof(int));
    search.fringe = (int *)(search.entries + n_places);
    search.heads = search.fringe + n_places;
    search.is_seen = (bool *)(search.heads + ring);
    memset(search.heads, 0, ring * sizeof(int));
    memset(search.is_seen, true, n_places);
    for (int place = self->stride + 1; place < self->n_places - self->stride; place += self->stride)
        memset(search.is_seen + place, false, (gsize)self->stride - 2);
    for (int y = 0; y < 2; y++) {
        for (int direction = 0; direction < qp_grid_directions(self->kind); direction++) {
            QpCell next = qp_grid_step(self->kind, (QpCell){0, y}, direction);
            search.offsets[y][direction] = (next.y - y) * self->stride + next.x;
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
    QpDistances *self = g_malloc0(sizeof *self + (gsize)n_places * sizeof(int));
    *self = (QpDistances){grid.kind, window, stride, n_places,
                          g_array_sized_new(FALSE, FALSE, sizeof(QpCell), (guint)n_places)};

    Search search = begin_search(self, budget);
    for (guint i = 0; i < n_starts; i++) {
        int place = place_of(self, starts[i]);
        if (!search.is_seen[place])
            push(self, &search, place, 0);
        search.is_seen[place] = true;
    }
    spread(self, search, budget, step_cost, data);
    g_free(search.entries);
    return self;
}

void qp_distances_free(QpDistances *self)
{
    g_array_unref(self->cells);
    g_free(self);
}

int qp_distances_get(const QpDistances *self, QpCell cell)
{
    return qp_box_contains(self->window, cell) ? self->totals[place_of(self, cell)] - 1
                                               : QP_UNREACHED;
}

const GArray *qp_distances_cells(const QpDistances *self)
{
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
    for (guint i = self->cells->len; i-- > 0;) {
        QpCell cell = g_array_index(self->cells, QpCell, i);
        leads_there[place_of(self, cell)] =
            qp_cell_equal(cell, to) || qp_cell_is_set(first_step_onto(self, cell, leads_there));
    }

    GArray *path = qp_cells_new();
    for (QpCell at = g_array_index(self->cells, QpCell, 0); qp_cell_is_set(at);
         at = first_step_onto(self, at, leads_there))
        g_array_append_val(path, at);
    return path;
}
