#include "tools/area.h"

#include <stdlib.h>

enum {
    ANY_HEIGHT = -1,
};

typedef struct Geometry {
    QpGridKind kind;
    QpBox box; /* a box that contains the shape */
    QpCell centre;
    int radius;
    bool (*contains)(const struct Geometry *self, QpCell cell);
} Geometry;

static bool box_contains(const Geometry *self, QpCell cell)
{
    return qp_box_contains(self->box, cell);
}

static bool hexagon_contains(const Geometry *self, QpCell cell)
{
    return qp_grid_distance(self->kind, self->centre, cell) <= self->radius;
}

/*
 * Tests the cell's centre. The middle row and column always count, so that a thin ellipse fills its
 * box.
 */
static bool ellipse_contains(const Geometry *self, QpCell cell)
{
    int across = 2 * cell.x - self->box.min.x - self->box.max.x;
    int down = 2 * cell.y - self->box.min.y - self->box.max.y;
    double x = across / (qp_box_width(self->box) - 0.25);
    double y = down / (qp_box_height(self->box) - 0.25);

    return box_contains(self, cell) && (abs(across) < 2 || abs(down) < 2 || x * x + y * y <= 1);
}

static bool is_on_border(const Geometry *geometry, QpCell cell)
{
    for (int direction = 0; direction < qp_grid_directions(geometry->kind); direction++) {
        if (!geometry->contains(geometry, qp_grid_step(geometry->kind, cell, direction)))
            return true;
    }
    return false;
}

static void add_geometry(QpGrid grid, Geometry geometry, bool is_hollow, GArray *cells)
{
    for (int y = MAX(geometry.box.min.y, 0); y <= MIN(geometry.box.max.y, grid.height - 1); y++) {
        for (int x = MAX(geometry.box.min.x, 0); x <= MIN(geometry.box.max.x, grid.width - 1);
             x++) {
            QpCell cell = {x, y};
            if (geometry.contains(&geometry, cell) && (!is_hollow || is_on_border(&geometry, cell)))
                g_array_append_val(cells, cell);
        }
    }
}

static Geometry hexagon(QpCell centre, int radius)
{
    QpBox box = {{centre.x - radius, centre.y - radius}, {centre.x + radius, centre.y + radius}};
    return (Geometry){QP_GRID_HEX, box, centre, radius, hexagon_contains};
}

static QpBox box_between(QpCell from, QpCell to)
{
    return qp_box_include((QpBox){from, from}, to);
}

void qp_area_brush_tip(QpGrid grid, QpCell centre, int size, GArray *cells)
{
    QpCell first = {centre.x - (size - 1) / 2, centre.y - (size - 1) / 2};

    if (grid.kind == QP_GRID_HEX)
        add_geometry(grid, hexagon(centre, size / 2), false, cells);
    else
        qp_area_box(grid, first, (QpCell){first.x + size - 1, first.y + size - 1}, false, cells);
}

void qp_area_line(QpGrid grid, QpCell from, QpCell to, int size, GArray *cells)
{
    g_autoptr(GArray) line = qp_grid_line(grid.kind, from, to);

    for (guint i = 0; i < line->len; i++)
        qp_area_brush_tip(grid, g_array_index(line, QpCell, i), size, cells);
}

void qp_area_box(QpGrid grid, QpCell from, QpCell to, bool is_hollow, GArray *cells)
{
    add_geometry(grid, (Geometry){grid.kind, box_between(from, to), .contains = box_contains},
                 is_hollow, cells);
}

void qp_area_ellipse(QpGrid grid, QpCell from, QpCell to, bool is_hollow, GArray *cells)
{
    Geometry ellipse = {grid.kind, box_between(from, to), .contains = ellipse_contains};

    add_geometry(grid,
                 grid.kind == QP_GRID_HEX ? hexagon(from, qp_grid_distance(grid.kind, from, to))
                                          : ellipse,
                 is_hollow, cells);
}

typedef struct {
    const QpBoard *board;
    gunichar symbol;
    int height; /* or ANY_HEIGHT */
} TerrainMatch;

static bool has_terrain(QpCell cell, gconstpointer data)
{
    const TerrainMatch *wanted = data;
    return qp_board_get(wanted->board, cell) == wanted->symbol &&
           (wanted->height == ANY_HEIGHT || qp_board_height(wanted->board, cell) == wanted->height);
}

static void add_connected(const QpLevel *level, QpCell start, int height, GArray *cells)
{
    if (!qp_grid_contains(qp_level_grid(level), start))
        return;

    TerrainMatch wanted = {qp_level_board(level), qp_board_get(qp_level_board(level), start),
                           height};
    g_autoptr(GArray) region = qp_grid_flood(qp_level_grid(level), start, has_terrain, &wanted);
    g_array_append_vals(cells, region->data, region->len);
}

void qp_area_connected(const QpLevel *level, QpCell start, GArray *cells)
{
    add_connected(level, start, ANY_HEIGHT, cells);
}

void qp_area_connected_at_height(const QpLevel *level, QpCell start, GArray *cells)
{
    add_connected(level, start, qp_board_height(qp_level_board(level), start), cells);
}

void qp_area_same_terrain(const QpLevel *level, QpCell start, GArray *cells)
{
    QpGrid grid = qp_level_grid(level);
    TerrainMatch wanted = {qp_level_board(level), qp_board_get(qp_level_board(level), start),
                           ANY_HEIGHT};

    for (int i = 0; qp_grid_contains(grid, start) && i < qp_grid_area(grid); i++) {
        QpCell cell = qp_grid_cell(grid, i);
        if (has_terrain(cell, &wanted))
            g_array_append_val(cells, cell);
    }
}

void qp_area_border(QpGridKind kind, const GArray *area, GArray *cells)
{
    const QpCell *all = (const QpCell *)area->data;

    /*
     * The neighbours in each direction are also in row order, so one cursor for each direction
     * finds them all in a single pass.
     */
    guint cursors[QP_MAX_DIRECTIONS] = {0};
    for (guint i = 0; i < area->len; i++) {
        bool is_inner = true;
        for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
            QpCell near = qp_grid_step(kind, all[i], direction);
            guint *cursor = &cursors[direction];
            while (*cursor + 1 < area->len && qp_cell_compare(&all[*cursor], &near) < 0)
                ++*cursor;
            is_inner &= qp_cell_equal(all[*cursor], near);
        }
        if (!is_inner)
            g_array_append_val(cells, all[i]);
    }
}
