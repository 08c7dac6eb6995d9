/* The random generator, whose sequence recordings depend on. */
#include "rules/random.h"
#include "support/suite.h"

static void test_the_generator_is_splitmix64(void)
{
    QpRandom random = {0};
    g_assert_cmphex(qp_random_next(&random), ==, 0xe220a8397b1dcdaf);
    g_assert_cmphex(qp_random_next(&random), ==, 0x6e789e6aa1b965f4);
    g_assert_cmphex(qp_random_next(&random), ==, 0x06c45d188009454f);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(the_generator_is_splitmix64);
    return g_test_run();
}
