#include "grid/sight.h"

/*
 * Coordinates are scaled so that every corner of a cell is an integer. Scaling keeps straight lines
 * straight.
 */
static const QpCell corners[][QP_MAX_DIRECTIONS + 1] = {
    [QP_GRID_SQUARE] = {{1, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}},
    [QP_GRID_HEX] = {{1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}, {0, -2}, {1, -1}},
};

static QpCell centre_of(QpGridKind kind, QpCell cell)
{
    return kind == QP_GRID_HEX ? (QpCell){2 * cell.x + (cell.y & 1), 3 * cell.y}
                               : (QpCell){2 * cell.x, 2 * cell.y};
}

typedef struct {
    QpGridKind kind;
    QpCell start, way;
    int shift; /* 1 or -1: the side that points on the line are taken to lie on */
} Ray;

static bool is_on_the_right(Ray ray, QpCell centre, QpCell corner)
{
    gint64 x = centre.x + corner.x - ray.start.x;
    gint64 y = centre.y + corner.y - ray.start.y;
    return 2 * (ray.way.x * y - ray.way.y * x) + ray.shift > 0;
}

/*
 * The line leaves a cell through the edge whose first corner, clockwise, is on its left and whose
 * second is on its right.
 */
static QpCell next_cell(Ray ray, QpCell cell)
{
    QpCell centre = centre_of(ray.kind, cell);
    int edge = 0;

    while (edge < qp_grid_directions(ray.kind) - 1 &&
           (is_on_the_right(ray, centre, corners[ray.kind][edge]) ||
            !is_on_the_right(ray, centre, corners[ray.kind][edge + 1])))
        edge++;
    return qp_grid_step(ray.kind, cell, edge);
}

bool qp_grid_has_line_of_sight(QpGridKind kind, QpCell from, QpCell to,
                               bool (*blocks)(QpCell cell, gconstpointer data), gconstpointer data)
{
    QpCell start = centre_of(kind, from);
    QpCell end = centre_of(kind, to);

    for (int shift = -1; shift <= 1; shift += 2) {
        Ray ray = {kind, start, {end.x - start.x, end.y - start.y}, shift};
        for (QpCell cell = from;
             qp_cell_equal(cell, from) || qp_cell_equal(cell, to) || !blocks(cell, data);
             cell = next_cell(ray, cell)) {
            if (qp_cell_equal(cell, to))
                return true;
        }
    }
    return false;
}
