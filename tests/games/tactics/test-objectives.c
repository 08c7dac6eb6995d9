/* Combined objectives, teams, awards and stances in Tactics. */
#include "games/tactics/rules/danger.h"
#include "rules/story.h"
#include "support/levels.h"
#include "support/scenario-parts.h"
#include "support/scenarios.h"
#include "support/suite.h"

static void assert_ends(const char *body, const char *actions, QpStatus status, int winner)
{
    g_auto(Scenario) scenario = scenario_begin("square", ".... ....", body);

    play_actions(scenario.state, actions);
    g_assert_cmpint(scenario.state->status, ==, status);
    g_assert_cmpint(scenario.state->winner, ==, winner);
}

#define PARTY                                                                              \
    HERO "<unit at='0,1' card='dummy' side='a' id='healer'/><unit at='1,1' card='knight' " \
         "side='b' id='foe' hp='3'/><zone id='z' cells='3,0'/>"

static void test_objectives_combine_and_wins_come_before_losses(void)
{
    const char *both = PARTY "<objective type='all'><part type='reach' zone='z'/><part "
                             "type='protect' unit='healer'/></objective>";
    const char *visit = PARTY
        "<objective type='all'><part type='reach' zone='z' once='true'/><part type='any'><part "
        "type='defeat' unit='foe'/><part type='survive' amount='9'/></part></objective>";
    const char *either = PARTY "<objective type='rout'/><objective type='all'><part type='reach' "
                               "zone='z'/><part type='protect' unit='healer'/></objective>";
    const char *hurry = PARTY
        "<objective type='all'><part type='rout'/><part type='within' amount='2'/></objective>";
    const char *doomed = PARTY "<objective type='defeat' unit='healer' role='lose'/>";
    const char *tie =
        PARTY "<objective type='reach' zone='z' role='lose'/><objective type='reach' zone='z'/>";

    assert_ends(both, "move 0,0 3,0", QP_STATUS_WON, 0);
    assert_ends(both, "end\nattack 1,1 0,1", QP_STATUS_LOST, 1);
    assert_ends(either, "end\nattack 1,1 0,1", QP_STATUS_PLAYING, -1);
    assert_ends(hurry, "end\nend", QP_STATUS_PLAYING, -1);
    assert_ends(hurry, "end\nend\nend\nend", QP_STATUS_LOST, 1);
    assert_ends(visit, "move 0,0 1,0\nattack 1,0 1,1", QP_STATUS_PLAYING, -1);
    assert_ends(visit, "move 0,0 3,0\nend\nend\nmove 3,0 1,0\nattack 1,0 1,1", QP_STATUS_WON, 0);
    assert_ends(doomed, "end\nattack 1,1 0,1", QP_STATUS_LOST, 1);
    assert_ends(doomed, "move 0,0 1,0\nattack 1,0 1,1", QP_STATUS_WON, 0);
    assert_ends(tie, "move 0,0 3,0", QP_STATUS_WON, 0);
    assert_ends(PARTY "<unit at='3,1' card='knight' side='b'/><objective type='defeat' unit='foe' "
                      "side='b' role='lose'/>",
                "move 0,0 1,0\nattack 1,0 1,1", QP_STATUS_WON, 0);
}

static void test_a_team_is_allied_and_wins_together(void)
{
    const char *body =
        "<!--ALLIES--><unit at='0,0' card='dummy' side='a' speed='2'/><unit at='1,0' card='knight' "
        "side='c'/><unit at='0,1' card='knight' side='b' hp='3'/>";
    g_auto(Scenario) scenario = scenario_begin("square", ".... ....", body);
    g_autofree char *refusal =
        try_actions(scenario.state, "move 0,0 2,0\nend\nend\nattack 1,0 2,0");

    assert_contains(refusal, "is not an enemy");
    assert_ends(body, "end\nend\nmove 1,0 1,1\nattack 1,1 0,1", QP_STATUS_WON, 0);
    assert_ends(body, "end\nattack 0,1 0,0\nend\nend\nend\nmove 1,0 1,1\nattack 1,1 0,1",
                QP_STATUS_WON, 0);
}

static void test_awards_follow_bonuses(void)
{
    const char *body =
        PARTY "<objective type='reach' zone='z'/><objective type='within' amount='1' role='bonus' "
              "id='fast'/><award card='knight'/><award card='archer' objective='fast'/>";

    for (guint late = 0; late < 2; late++) {
        g_auto(Scenario) scenario = scenario_begin("square", ".... ....", body);
        g_autoptr(GPtrArray) early = qp_story_awards(scenario.state);
        play_actions(scenario.state, late ? "end\nend\nmove 0,0 3,0" : "move 0,0 3,0");
        g_autoptr(GPtrArray) awards = qp_story_awards(scenario.state);
        g_assert_cmpuint(early->len, ==, 0);
        g_assert_cmpuint(awards->len, ==, 2 - late);
    }
}

static void test_a_side_joins_another_by_naming_it_as_its_team(void)
{
    g_auto(Scenario) scenario = scenario_begin(
        "square", "...",
        HERO FOE("2,0") "<side id='d' team='a'/><unit at='1,0' card='dummy' side='d'/>");

    g_assert_true(qp_is_ally(scenario.state, 2, 0));
    g_assert_false(qp_is_ally(scenario.state, 1, 0));
}

static void test_only_the_computers_holding_unit_is_shown_as_staying_put(void)
{
    g_auto(Scenario) scenario =
        scenario_begin("square", ".....",
                       "<unit at='0,0' card='knight' side='a' stance='hold'/><side id='d' "
                       "control='computer'/><unit at='4,0' card='knight' side='d' stance='hold'/>");
    g_autoptr(QpReach) own = qp_reach_new_expected(scenario.state, 0);
    g_autoptr(QpReach) held = qp_reach_new_expected(scenario.state, 1);
    g_autoptr(GArray) danger = qp_reach_danger(held);

    g_assert_cmpuint(own->moves->len, ==, 3);
    g_assert_cmpuint(held->moves->len, ==, 0);
    g_assert_cmpuint(danger->len, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(objectives_combine_and_wins_come_before_losses);
    ADD_TEST(a_team_is_allied_and_wins_together);
    ADD_TEST(awards_follow_bonuses);
    ADD_TEST(a_side_joins_another_by_naming_it_as_its_team);
    ADD_TEST(only_the_computers_holding_unit_is_shown_as_staying_put);
    return g_test_run();
}
