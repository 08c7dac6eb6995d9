#include "tools/area.h"

#include <stdlib.h>

typedef struct Figure {
    QpGridKind kind;
    QpBox box; /* holds the figure */
    QpCell centre;
    int radius;
    bool (*contains)(const struct Figure *self, QpCell cell);
} Figure;

static bool box_contains(const Figure *self, QpCell cell)
{
    return qp_box_contains(self->box, cell);
}

static bool hexagon_contains(const Figure *self, QpCell cell)
{
    return qp_grid_distance(self->kind, self->centre, cell) <= self->radius;
}

/* By the cell's centre. The middle row and column always count, so a thin one fills its box. */
static bool ellipse_contains(const Figure *self, QpCell cell)
{
    int across = 2 * cell.x - self->box.min.x - self->box.max.x;
    int down = 2 * cell.y - self->box.min.y - self->box.max.y;
    double x = across / (qp_box_width(self->box) - 0.25);
    double y = down / (qp_box_height(self->box) - 0.25);

    return box_contains(self, cell) && (abs(across) < 2 || abs(down) < 2 || x * x + y * y <= 1);
}

static bool is_on_rim(const Figure *figure, QpCell cell)
{
    for (int direction = 0; direction < qp_grid_directions(figure->kind); direction++) {
        if (!figure->contains(figure, qp_grid_step(figure->kind, cell, direction)))
            return true;
    }
    return false;
}

static void add_figure(QpGrid grid, Figure figure, bool is_hollow, GArray *cells)
{
    for (int y = MAX(figure.box.min.y, 0); y <= MIN(figure.box.max.y, grid.height - 1); y++) {
        for (int x = MAX(figure.box.min.x, 0); x <= MIN(figure.box.max.x, grid.width - 1); x++) {
            QpCell cell = {x, y};
            if (figure.contains(&figure, cell) && (!is_hollow || is_on_rim(&figure, cell)))
                g_array_append_val(cells, cell);
        }
    }
}

static Figure hexagon(QpCell centre, int radius)
{
    QpBox box = {{centre.x - radius, centre.y - radius}, {centre.x + radius, centre.y + radius}};
    return (Figure){QP_GRID_HEX, box, centre, radius, hexagon_contains};
}

static QpBox box_between(QpCell from, QpCell to)
{
    return qp_box_include((QpBox){from, from}, to);
}

void qp_area_nib(QpGrid grid, QpCell centre, int size, GArray *cells)
{
    QpCell first = {centre.x - (size - 1) / 2, centre.y - (size - 1) / 2};

    if (grid.kind == QP_GRID_HEX)
        add_figure(grid, hexagon(centre, size / 2), false, cells);
    else
        qp_area_box(grid, first, (QpCell){first.x + size - 1, first.y + size - 1}, false, cells);
}

void qp_area_line(QpGrid grid, QpCell from, QpCell to, int size, GArray *cells)
{
    g_autoptr(GArray) line = qp_grid_line(grid.kind, from, to);

    for (guint i = 0; i < line->len; i++)
        qp_area_nib(grid, g_array_index(line, QpCell, i), size, cells);
}

void qp_area_box(QpGrid grid, QpCell from, QpCell to, bool is_hollow, GArray *cells)
{
    add_figure(grid, (Figure){grid.kind, box_between(from, to), .contains = box_contains},
               is_hollow, cells);
}

void qp_area_round(QpGrid grid, QpCell from, QpCell to, bool is_hollow, GArray *cells)
{
    Figure ellipse = {grid.kind, box_between(from, to), .contains = ellipse_contains};

    add_figure(grid,
               grid.kind == QP_GRID_HEX ? hexagon(from, qp_grid_distance(grid.kind, from, to))
                                        : ellipse,
               is_hollow, cells);
}

typedef struct {
    const QpBoard *board;
    gunichar symbol;
} Ground;

static bool has_ground(QpCell cell, gconstpointer data)
{
    const Ground *ground = data;
    return qp_board_get(ground->board, cell) == ground->symbol;
}

void qp_area_region(const QpLevel *level, QpCell start, GArray *cells)
{
    if (!qp_grid_contains(qp_level_grid(level), start))
        return;

    Ground ground = {qp_level_board(level), qp_board_get(qp_level_board(level), start)};
    g_autoptr(GArray) region = qp_grid_flood(qp_level_grid(level), start, has_ground, &ground);
    g_array_append_vals(cells, region->data, region->len);
}

void qp_area_alike(const QpLevel *level, QpCell start, GArray *cells)
{
    QpGrid grid = qp_level_grid(level);
    Ground ground = {qp_level_board(level), qp_board_get(qp_level_board(level), start)};

    for (int i = 0; qp_grid_contains(grid, start) && i < qp_grid_area(grid); i++) {
        QpCell cell = qp_grid_cell(grid, i);
        if (has_ground(cell, &ground))
            g_array_append_val(cells, cell);
    }
}

void qp_area_rim(QpGridKind kind, const GArray *area, GArray *cells)
{
    const QpCell *all = (const QpCell *)area->data;

    /* The neighbours in one direction come in order too, so each has a cursor that only advances.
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
