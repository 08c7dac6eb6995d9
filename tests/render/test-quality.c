/* The choice of quality from frame times. */
#include "render/quality.h"
#include "support/suite.h"

static QpQuality after_frames(QpQualityChooser *chooser, int count, float seconds)
{
    for (int i = 0; i < count; i++)
        qp_quality_chooser_count(chooser, seconds);
    return chooser->quality;
}

static void test_slow_frames_lower_the_quality_for_good(void)
{
    QpQualityChooser chooser = qp_quality_chooser(false);

    g_assert_cmpint(after_frames(&chooser, QP_FRAMES_PER_VERDICT, 0.06F), ==, QP_QUALITY_MEDIUM);
    g_assert_cmpint(after_frames(&chooser, 10 * QP_FRAMES_PER_VERDICT, 0.01F), ==,
                    QP_QUALITY_MEDIUM);
    g_assert_cmpint(after_frames(&chooser, 10 * QP_FRAMES_PER_VERDICT, 0.06F), ==, QP_QUALITY_LOW);
}

static void test_fast_frames_raise_it(void)
{
    QpQualityChooser chooser = qp_quality_chooser(true);

    g_assert_cmpint(after_frames(&chooser, QP_FRAMES_PER_VERDICT, 0.025F), ==, QP_QUALITY_LOW);
    g_assert_cmpint(after_frames(&chooser, 2 * QP_FRAMES_PER_VERDICT, 0.0167F), ==,
                    QP_QUALITY_HIGH);
}

static void test_a_stall_or_thirty_frames_a_second_change_nothing(void)
{
    QpQualityChooser chooser = qp_quality_chooser(false);

    after_frames(&chooser, 1, 5);
    g_assert_cmpint(after_frames(&chooser, 10 * QP_FRAMES_PER_VERDICT, 1.0F / 30), ==,
                    QP_QUALITY_HIGH);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(slow_frames_lower_the_quality_for_good);
    ADD_TEST(fast_frames_raise_it);
    ADD_TEST(a_stall_or_thirty_frames_a_second_change_nothing);
    return g_test_run();
}
