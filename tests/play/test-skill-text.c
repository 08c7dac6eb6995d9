/* The descriptions that are generated for skills. */
#include "play/skill-text.h"
#include "support/levels.h"
#include "support/scenarios.h"
#include "support/suite.h"

static char *describe_defence(const char *effect)
{
    g_autofree char *body = g_strdup_printf("<skill id='s' on='taking-damage'>%s</skill>", effect);
    g_autofree char *xml = scenario_xml("square", "...", body);
    g_autoptr(QpLevel) level = level_from_xml(xml);
    g_autoptr(QpIndex) index = qp_index_new(level);

    return qp_skill_describe(qp_as_skill(qp_level_find(level, &qp_skill_type, "s")), index);
}

static void test_only_a_skill_that_cancels_all_damage_is_said_to_prevent_it(void)
{
    g_autofree char *all = describe_defence("<modify stat='damage' percent='-100'/>");
    g_autofree char *half = describe_defence("<modify stat='damage' percent='-50'/>");

    assert_contains(all, "Prevents all of the damage");
    assert_contains(half, "Lowers the damage by 50% of the damage");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(only_a_skill_that_cancels_all_damage_is_said_to_prevent_it);
    return g_test_run();
}
