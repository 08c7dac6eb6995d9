/* The direction that points most nearly from one cell to another. */
#include "grid/grid.h"
#include "support/suite.h"

static void test_ties_go_clockwise_from_east(void)
{
    g_assert_cmpint(qp_grid_nearest_direction(QP_GRID_SQUARE, (QpCell){3, 3}, (QpCell){0, 3}), ==,
                    2);
    g_assert_cmpint(qp_grid_nearest_direction(QP_GRID_SQUARE, (QpCell){3, 3}, (QpCell){4, 4}), ==,
                    0);
    g_assert_cmpint(qp_grid_nearest_direction(QP_GRID_SQUARE, (QpCell){3, 3}, (QpCell){2, 2}), ==,
                    2);
    g_assert_cmpint(qp_grid_nearest_direction(QP_GRID_HEX, (QpCell){3, 2}, (QpCell){3, 0}), ==, 4);
    g_assert_cmpint(qp_grid_nearest_direction(QP_GRID_HEX, (QpCell){3, 2}, (QpCell){4, 4}), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(ties_go_clockwise_from_east);
    return g_test_run();
}
