#include "grid/grid.h"

#include "base/text.h"

#include <stdlib.h>

/*
 * The largest coordinate that is read. It is far outside any board, but too small to overflow any
 * calculation.
 */
enum {
    FARTHEST_COORDINATE = 99999999,
};

static const QpCell square_steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
static const QpCell hex_steps[2][QP_MAX_DIRECTIONS] = {
    {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}},
    {{1, 0}, {1, 1}, {0, 1}, {-1, 0}, {0, -1}, {1, -1}},
};

int qp_cell_compare(gconstpointer a, gconstpointer b)
{
    const QpCell *first = a;
    const QpCell *second = b;
    if (first->y != second->y)
        return first->y < second->y ? -1 : 1;
    return (first->x > second->x) - (first->x < second->x);
}

GArray *qp_cells_sort_unique(GArray *cells)
{
    QpCell *cell = (QpCell *)cells->data;
    guint kept = MIN(cells->len, 1);

    while (kept < cells->len && qp_cell_compare(&cell[kept - 1], &cell[kept]) < 0)
        kept++;
    if (kept == cells->len)
        return cells;

    qsort(cell, cells->len, sizeof *cell, qp_cell_compare);
    kept = 1;
    for (guint i = 1; i < cells->len; i++) {
        if (!qp_cell_equal(cell[i], cell[kept - 1]))
            cell[kept++] = cell[i];
    }
    return g_array_set_size(cells, kept);
}

bool qp_cells_contain(const GArray *cells, QpCell cell)
{
    return cells->len > 0 &&
           bsearch(&cell, cells->data, cells->len, sizeof cell, qp_cell_compare) != NULL;
}

QpBox qp_box_include(QpBox box, QpCell cell)
{
    if (qp_box_area(box) == 0)
        return (QpBox){cell, cell};
    return (QpBox){{MIN(box.min.x, cell.x), MIN(box.min.y, cell.y)},
                   {MAX(box.max.x, cell.x), MAX(box.max.y, cell.y)}};
}

QpBox qp_grid_grow(QpGrid grid, QpBox box, int margin)
{
    QpBox grown = {
        {MAX(box.min.x - margin, 0), MAX(box.min.y - margin, 0)},
        {MIN(box.max.x + margin, grid.width - 1), MIN(box.max.y + margin, grid.height - 1)},
    };

    return grown.min.x <= grown.max.x && grown.min.y <= grown.max.y ? grown : QP_EMPTY_BOX;
}

QpCell qp_grid_step(QpGridKind kind, QpCell from, int direction)
{
    QpCell step = kind == QP_GRID_HEX ? hex_steps[from.y & 1][direction] : square_steps[direction];
    return (QpCell){from.x + step.x, from.y + step.y};
}

int qp_grid_direction(QpGridKind kind, QpCell from, QpCell to)
{
    for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
        if (qp_cell_equal(qp_grid_step(kind, from, direction), to))
            return direction;
    }
    return -1;
}

/* Returns a horizontal distance. On hexes it is in half cells, so that it is an integer. */
static int across(QpGridKind kind, QpCell cell)
{
    return kind == QP_GRID_HEX ? 2 * cell.x + (cell.y & 1) : cell.x;
}

int qp_grid_nearest_direction(QpGridKind kind, QpCell from, QpCell to)
{
    int row_weight = kind == QP_GRID_HEX ? 3 : 1;
    int best = -1;
    int most = 0;

    for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
        QpCell next = qp_grid_step(kind, from, direction);
        int agreement =
            (across(kind, next) - across(kind, from)) * (across(kind, to) - across(kind, from)) +
            row_weight * (next.y - from.y) * (to.y - from.y);
        if (agreement > most) {
            most = agreement;
            best = direction;
        }
    }
    return best;
}

QpCell qp_grid_offset(QpGridKind kind, QpCell from, QpCell to)
{
    QpCell offset = {to.x - from.x, to.y - from.y};
    if (kind == QP_GRID_HEX)
        offset.x -= (offset.y - (to.y & 1) + (from.y & 1)) / 2;
    return offset;
}

QpCell qp_grid_shift(QpGridKind kind, QpCell from, QpCell offset)
{
    QpCell below = {from.x, from.y + offset.y};
    return (QpCell){from.x + offset.x - qp_grid_offset(kind, from, below).x, below.y};
}

int qp_grid_distance(QpGridKind kind, QpCell a, QpCell b)
{
    QpCell offset = qp_grid_offset(kind, a, b);
    int steps = abs(offset.x) + abs(offset.y);
    return kind == QP_GRID_HEX ? (steps + abs(offset.x + offset.y)) / 2 : steps;
}

GArray *qp_grid_line(QpGridKind kind, QpCell from, QpCell to)
{
    GArray *line = qp_cells_new();
    QpCell whole = qp_grid_offset(kind, from, to);
    QpCell at = from;

    g_array_append_val(line, at);
    for (int left = qp_grid_distance(kind, from, to); left > 0; left--) {
        QpCell best = at;
        gint64 least_drift = G_MAXINT64;
        for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
            QpCell next = qp_grid_step(kind, at, direction);
            QpCell part = qp_grid_offset(kind, from, next);
            gint64 drift = llabs((gint64)part.x * whole.y - (gint64)part.y * whole.x);
            if (qp_grid_distance(kind, next, to) < left && drift < least_drift) {
                least_drift = drift;
                best = next;
            }
        }
        at = best;
        g_array_append_val(line, at);
    }
    return line;
}

GArray *qp_grid_flood(QpGrid grid, QpCell start, bool (*passes)(QpCell cell, gconstpointer data),
                      gconstpointer data)
{
    GArray *cells = qp_cells_new();
    if (!qp_grid_contains(grid, start) || !passes(start, data))
        return cells;

    g_autofree bool *seen = g_new0(bool, qp_grid_area(grid));
    seen[qp_grid_index(grid, start)] = true;
    g_array_append_val(cells, start);
    for (guint next = 0; next < cells->len; next++) {
        for (int direction = 0; direction < qp_grid_directions(grid.kind); direction++) {
            QpCell cell = qp_grid_step(grid.kind, g_array_index(cells, QpCell, next), direction);
            if (!qp_grid_contains(grid, cell) || seen[qp_grid_index(grid, cell)])
                continue;
            seen[qp_grid_index(grid, cell)] = true;
            if (passes(cell, data))
                g_array_append_val(cells, cell);
        }
    }
    return cells;
}

bool qp_cell_scan(const char **cursor, QpCell *cell)
{
    const char *at = *cursor;
    gint64 x = 0;
    gint64 y = 0;

    if (!qp_text_scan_integer(&at, -FARTHEST_COORDINATE, FARTHEST_COORDINATE, &x))
        return false;
    at = qp_text_skip_space(at);
    if (*at++ != ',' || !qp_text_scan_integer(&at, -FARTHEST_COORDINATE, FARTHEST_COORDINATE, &y))
        return false;
    *cursor = at;
    *cell = (QpCell){(int)x, (int)y};
    return true;
}
