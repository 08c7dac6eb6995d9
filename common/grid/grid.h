/* Square and hex geometry, in integers. Hex rows are pointy-topped; odd ones shift right. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    QP_GRID_SQUARE,
    QP_GRID_HEX,
} QpGridKind;

enum {
    QP_MAX_DIRECTIONS = 6,
};

/* Column and row, from 0 at the top left. */
typedef struct {
    int x, y;
} QpCell;

/* The cells from `min` to `max`, both included. */
typedef struct {
    QpCell min, max;
} QpBox;

typedef struct {
    QpGridKind kind;
    int width, height;
} QpGrid;

#define QP_NO_CELL ((QpCell){G_MININT, G_MININT})
#define QP_EMPTY_BOX ((QpBox){{0, 0}, {-1, -1}})

static inline bool qp_cell_equal(QpCell a, QpCell b)
{
    return a.x == b.x && a.y == b.y;
}

static inline GArray *qp_cells_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(QpCell));
}

/* Orders two QpCell row by row, for sorting. */
int qp_cell_compare(gconstpointer a, gconstpointer b);

/* Sorts an array of QpCell row by row and removes duplicates, in place. Returns the array. */
GArray *qp_cells_sort_unique(GArray *cells);

/* Whether a cell is in an array that is sorted row by row. */
bool qp_cells_contain(const GArray *cells, QpCell cell);

static inline bool qp_cell_is_set(QpCell cell)
{
    return cell.x != G_MININT;
}

static inline int qp_box_width(QpBox box)
{
    return box.max.x - box.min.x + 1;
}

static inline int qp_box_height(QpBox box)
{
    return box.max.y - box.min.y + 1;
}

static inline gsize qp_box_area(QpBox box)
{
    return (gsize)qp_box_width(box) * (gsize)qp_box_height(box);
}

static inline bool qp_box_contains(QpBox box, QpCell cell)
{
    return cell.x >= box.min.x && cell.x <= box.max.x && cell.y >= box.min.y && cell.y <= box.max.y;
}

/* The position of a cell in an array that holds the box row by row. */
static inline int qp_box_index(QpBox box, QpCell cell)
{
    return (cell.y - box.min.y) * qp_box_width(box) + cell.x - box.min.x;
}

static inline QpBox qp_grid_box(QpGrid grid)
{
    return (QpBox){{0, 0}, {grid.width - 1, grid.height - 1}};
}

static inline bool qp_grid_contains(QpGrid grid, QpCell cell)
{
    return qp_box_contains(qp_grid_box(grid), cell);
}

static inline bool qp_grid_equal(QpGrid a, QpGrid b)
{
    return a.kind == b.kind && a.width == b.width && a.height == b.height;
}

/* Directions are numbered clockwise from east, which is also the order that breaks ties. */
static inline int qp_grid_directions(QpGridKind kind)
{
    return kind == QP_GRID_HEX ? 6 : 4;
}

static inline int qp_grid_opposite(QpGridKind kind, int direction)
{
    return (direction + qp_grid_directions(kind) / 2) % qp_grid_directions(kind);
}

/* The cell at a position in an array that holds the grid row by row, and the reverse. */
static inline QpCell qp_grid_cell(QpGrid grid, int index)
{
    return (QpCell){index % grid.width, index / grid.width};
}

static inline int qp_grid_index(QpGrid grid, QpCell cell)
{
    return cell.y * grid.width + cell.x;
}

static inline int qp_grid_area(QpGrid grid)
{
    return grid.width * grid.height;
}

/* The smallest box that holds `box` and `cell`. */
QpBox qp_box_include(QpBox box, QpCell cell);

/* Returns `box` grown by `margin` on each side and clipped to the grid. That may be empty. */
QpBox qp_grid_grow(QpGrid grid, QpBox box, int margin);

QpCell qp_grid_step(QpGridKind kind, QpCell from, int direction);

/* The direction from a cell to its neighbour, or -1 if they are not neighbours. */
int qp_grid_direction(QpGridKind kind, QpCell from, QpCell to);

/* The direction that points most nearly from one cell to another, or -1 if they are the same. */
int qp_grid_nearest_direction(QpGridKind kind, QpCell from, QpCell to);

/*
 * These convert between cells and offsets. An offset is in axial coordinates, so it means the same
 * on odd and even rows of hexes: 1,0 is east, and 0,1 is south-east on hexes.
 */
QpCell qp_grid_offset(QpGridKind kind, QpCell from, QpCell to);
QpCell qp_grid_shift(QpGridKind kind, QpCell from, QpCell offset);

int qp_grid_distance(QpGridKind kind, QpCell a, QpCell b);

/*
 * Returns the QpCell of the straightest line of neighbours from one cell to another, both included.
 */
GArray *qp_grid_line(QpGridKind kind, QpCell from, QpCell to);

/*
 * Flood fill: returns each QpCell that is connected to `start` by cells that pass a test, nearest
 * first.
 */
GArray *qp_grid_flood(QpGrid grid, QpCell start, bool (*passes)(QpCell cell, gconstpointer data),
                      gconstpointer data);

/* Reads "x,y" and moves the cursor past it. */
bool qp_cell_scan(const char **cursor, QpCell *cell);
