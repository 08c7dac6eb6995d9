/* Square and hex geometry, and distance fields. */
#include "grid/distances.h"
#include "support/suite.h"

static int one_step(QpCell cell, gconstpointer data)
{
    return 1;
}

static char *cells_to_text(const GArray *cells)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < cells->len; i++) {
        QpCell cell = g_array_index(cells, QpCell, i);
        g_string_append_printf(text, "%s%d,%d", i > 0 ? " " : "", cell.x, cell.y);
    }
    return g_string_free(text, FALSE);
}

static void assert_neighbours(QpGridKind kind, QpCell cell, const char *expected)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(QpCell));
    for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
        QpCell next = qp_grid_step(kind, cell, direction);
        g_assert_cmpint(qp_grid_direction(kind, cell, next), ==, direction);
        g_array_append_val(cells, next);
    }
    g_autofree char *text = cells_to_text(cells);
    g_assert_cmpstr(text, ==, expected);
}

static void test_neighbours_run_clockwise_from_east(void)
{
    assert_neighbours(QP_GRID_SQUARE, (QpCell){2, 2}, "3,2 2,3 1,2 2,1");
    assert_neighbours(QP_GRID_HEX, (QpCell){2, 2}, "3,2 2,3 1,3 1,2 1,1 2,1");
    assert_neighbours(QP_GRID_HEX, (QpCell){2, 1}, "3,1 3,2 2,2 1,1 2,0 3,0");
    assert_neighbours(QP_GRID_HEX, (QpCell){0, -1}, "1,-1 1,0 0,0 -1,-1 0,-2 1,-2");
}

static void check_distances_from(QpGrid grid, QpCell from)
{
    g_autoptr(QpDistances) field = qp_distances_new(grid, &from, 1, 99, one_step, NULL);

    for (int i = 0; i < grid.width * grid.height; i++) {
        QpCell to = {i % grid.width, i / grid.width};
        int distance = qp_grid_distance(grid.kind, from, to);
        g_assert_cmpint(distance, ==, qp_distances_get(field, to));

        g_autoptr(GArray) line = qp_grid_line(grid.kind, from, to);
        const QpCell *cells = (const QpCell *)line->data;
        g_assert_cmpint((int)line->len, ==, distance + 1);
        g_assert_true(qp_cell_equal(cells[distance], to));
        for (int step = 0; step < distance; step++)
            g_assert_cmpint(qp_grid_direction(grid.kind, cells[step], cells[step + 1]), >=, 0);
    }
}

static void test_distances_and_lines_count_steps(void)
{
    for (int i = 0; i < 7 * 8; i++) {
        check_distances_from((QpGrid){QP_GRID_SQUARE, 7, 8}, (QpCell){i % 7, i / 7});
        check_distances_from((QpGrid){QP_GRID_HEX, 7, 8}, (QpCell){i % 7, i / 7});
    }
}

static int cost_by_place(QpCell cell, gconstpointer unused)
{
    return (cell.x * 5 + cell.y * 3) % 7; /* 0 is QP_BLOCKED */
}

/* Checks a field against relaxing every step until nothing improves. */
static void check_distances_among(QpCliffs cliffs, int cliff_cost, int budget)
{
    QpGrid grid = cliffs.grid;
    QpCell start = {3, 4};
    g_autoptr(QpDistances) field =
        qp_distances_new_with_cliffs(cliffs, cliff_cost, &start, 1, budget, cost_by_place, NULL);
    g_autofree int *totals = g_new0(int, qp_grid_area(grid));

    for (int i = 0; i < qp_grid_area(grid); i++)
        totals[i] = i == qp_grid_index(grid, start) ? 0 : budget + 1;
    for (int pass = 0; pass < qp_grid_area(grid) * qp_grid_area(grid); pass++) {
        int from = pass % qp_grid_area(grid);
        for (int direction = 0; direction < qp_grid_directions(grid.kind); direction++) {
            QpCell next = qp_grid_step(grid.kind, qp_grid_cell(grid, from), direction);
            if (!qp_grid_contains(grid, next) || cost_by_place(next, NULL) == QP_BLOCKED)
                continue;
            int to = qp_grid_index(grid, next);
            bool is_cliff = ABS(cliffs.heights[from] - cliffs.heights[to]) > cliffs.jump;
            if (!is_cliff || cliff_cost != QP_BLOCKED)
                totals[to] = MIN(totals[to],
                                 totals[from] + cost_by_place(next, NULL) + is_cliff * cliff_cost);
        }
    }
    for (int i = 0; i < qp_grid_area(grid); i++)
        g_assert_cmpint(qp_distances_get(field, qp_grid_cell(grid, i)), ==,
                        totals[i] > budget ? QP_UNREACHED : totals[i]);
}

static void test_a_cliff_is_closed_or_costs_more(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint8 heights[7 * 8];

    for (int i = 0; i < 240; i++) {
        QpGrid grid = {i % 2 ? QP_GRID_HEX : QP_GRID_SQUARE, 7, 8};
        for (gsize cell = 0; cell < sizeof heights; cell++)
            heights[cell] = (guint8)g_rand_int_range(random, 0, 5);
        check_distances_among((QpCliffs){heights, grid, i % 3}, i % 5 * 3,
                              g_rand_int_range(random, 0, 60));
    }
}

static void test_lines_are_straight(void)
{
    g_autoptr(GArray) line = qp_grid_line(QP_GRID_SQUARE, (QpCell){0, 0}, (QpCell){5, 1});
    g_autofree char *text = cells_to_text(line);
    g_assert_cmpstr(text, ==, "0,0 1,0 2,0 3,0 3,1 4,1 5,1");
}

static void assert_path(QpGridKind kind, QpCell from, QpCell to, const char *expected)
{
    g_autoptr(QpDistances) field =
        qp_distances_new((QpGrid){kind, 5, 5}, &from, 1, 9, one_step, NULL);
    g_autoptr(GArray) path = qp_distances_path(field, to);
    g_autofree char *text = cells_to_text(path);
    g_assert_cmpstr(text, ==, expected);
}

static void test_ties_go_clockwise_from_east(void)
{
    assert_path(QP_GRID_SQUARE, (QpCell){0, 0}, (QpCell){2, 2}, "0,0 1,0 2,0 2,1 2,2");
    assert_path(QP_GRID_SQUARE, (QpCell){2, 0}, (QpCell){0, 2}, "2,0 2,1 2,2 1,2 0,2");
    assert_path(QP_GRID_SQUARE, (QpCell){2, 2}, (QpCell){0, 0}, "2,2 1,2 0,2 0,1 0,0");
    assert_path(QP_GRID_HEX, (QpCell){2, 0}, (QpCell){2, 2}, "2,0 2,1 2,2");
    assert_path(QP_GRID_HEX, (QpCell){2, 2}, (QpCell){2, 0}, "2,2 1,1 2,0");
}

static void test_cells_are_scanned(void)
{
    const char *text = " 3 , -4 rest";
    QpCell cell;
    g_assert_true(qp_cell_scan(&text, &cell));
    g_assert_true(qp_cell_equal(cell, (QpCell){3, -4}));
    g_assert_cmpstr(text, ==, " rest");

    const char *bad[] = {
        "", "3", "3,", ",4", "3;4", "a,b", "3,99999999999999999999", "-2147483648,0"};
    for (gsize i = 0; i < G_N_ELEMENTS(bad); i++)
        g_assert_false(qp_cell_scan(&bad[i], &cell));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(neighbours_run_clockwise_from_east);
    ADD_TEST(distances_and_lines_count_steps);
    ADD_TEST(a_cliff_is_closed_or_costs_more);
    ADD_TEST(lines_are_straight);
    ADD_TEST(ties_go_clockwise_from_east);
    ADD_TEST(cells_are_scanned);
    return g_test_run();
}
