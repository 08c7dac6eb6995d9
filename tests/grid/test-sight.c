/* Lines of sight, compared with plain geometry. */
#include "grid/sight.h"
#include "support/suite.h"

#include <math.h>

enum {
    SIDE = 9,
};

static bool is_marked(QpCell cell, gconstpointer walls)
{
    return cell.x >= 0 && cell.x < SIDE && cell.y >= 0 && cell.y < SIDE &&
           ((const bool *)walls)[cell.y * SIDE + cell.x];
}

static void centre_of(QpGridKind kind, QpCell cell, double *x, double *y)
{
    *x = cell.x + (kind == QP_GRID_HEX ? 0.5 * (cell.y & 1) : 0);
    *y = cell.y * (kind == QP_GRID_HEX ? sqrt(3) / 2 : 1);
}

/*
 * Tests a line of sight by sampling: it shifts the line sideways by `shift`, and finds the nearest
 * cell to each of many points on it.
 */
static bool is_clear_by_sampling(QpGridKind kind, QpCell from, QpCell to, const bool *walls,
                                 double shift)
{
    double ax, ay, bx, by;
    centre_of(kind, from, &ax, &ay);
    centre_of(kind, to, &bx, &by);

    double length = hypot(bx - ax, by - ay);
    for (int i = 0; i <= 4000; i++) {
        double x = ax + (bx - ax) * i / 4000 + shift * (by - ay) / length;
        double y = ay + (by - ay) * i / 4000 - shift * (bx - ax) / length;
        int row = (int)lround(y / (kind == QP_GRID_HEX ? sqrt(3) / 2 : 1));
        QpCell nearest = from;
        double least = INFINITY;
        for (int j = 0; j < 9; j++) {
            QpCell cell = {(int)lround(x) + j % 3 - 1, row + j / 3 - 1};
            double cx, cy;
            centre_of(kind, cell, &cx, &cy);
            double distance = (cx - x) * (cx - x) + (cy - y) * (cy - y);
            nearest = distance < least ? cell : nearest;
            least = MIN(least, distance);
        }
        if (!qp_cell_equal(nearest, from) && !qp_cell_equal(nearest, to) &&
            is_marked(nearest, walls))
            return false;
    }
    return true;
}

static void test_sight_is_symmetric_and_agrees_with_plain_geometry(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    int n_seen[2] = {0};

    for (int board = 0; board < 40; board++) {
        QpGridKind kind = board % 2;
        bool walls[SIDE * SIDE];
        for (int i = 0; i < SIDE * SIDE; i++)
            walls[i] = g_rand_int_range(random, 0, 5) == 0;
        for (int i = 0; i < SIDE * SIDE * SIDE * SIDE; i++) {
            QpCell a = {i % SIDE, i / SIDE % SIDE};
            QpCell b = {i / SIDE / SIDE % SIDE, i / SIDE / SIDE / SIDE};
            bool sees = qp_grid_has_line_of_sight(kind, a, b, is_marked, walls);
            g_assert_cmpint(sees, ==, qp_grid_has_line_of_sight(kind, b, a, is_marked, walls));
            if (g_rand_int_range(random, 0, 150) > 0 || qp_cell_equal(a, b))
                continue;
            n_seen[sees]++;
            g_assert_cmpint(sees, ==,
                            is_clear_by_sampling(kind, a, b, walls, 0.004) ||
                                is_clear_by_sampling(kind, a, b, walls, -0.004));
        }
    }
    g_assert_cmpint(MIN(n_seen[0], n_seen[1]), >, 300);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(sight_is_symmetric_and_agrees_with_plain_geometry);
    return g_test_run();
}
