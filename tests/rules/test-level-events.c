/* When level events fire, and what their effects do. */
#include "rules/history.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/scenario-parts.h"
#include "support/scenarios.h"
#include "support/suite.h"

static int hp_of(const QpState *state, int unit)
{
    return qp_unit_state(state, unit)->stats[QP_STAT_HP];
}

static void test_each_trigger_fires_at_its_moment_and_as_often_as_it_may(void)
{
    g_auto(Scenario) scenario = scenario_begin(
        "square", "......",
        HERO FOE("4,0") "<unit at='5,0' card='dummy' side='b'/><zone id='z' cells='1,0..2,0'/>"
                        "<event id='s'><say text='start'/></event>"
                        "<event id='z' on='zone' zone='z' times='0'><say text='zone'/></event>"
                        "<event id='r' on='round' amount='2' times='2' reload='2'><say "
                        "text='round'/></event>"
                        "<event id='n' on='action' amount='2'><say text='second'/></event>"
                        "<event id='d' on='death' unit='foe'><say text='death'/></event>"
                        "<event id='w' on='win'><say text='won'/></event><event id='l' "
                        "on='loss'><say text='lost'/></event>");

    assert_says(scenario.state, "", "start|");
    assert_says(scenario.state, "move 0,0 3,0", "zone|");
    assert_says(scenario.state, "attack 3,0 4,0", "second|death|");
    assert_says(scenario.state, "end\nend", "round|");
    assert_says(scenario.state, "move 3,0 2,0\nend\nend", "zone|");
    assert_says(scenario.state, "move 2,0 1,0\nend\nend", "round|");
    assert_says(scenario.state, "end\nend\nend\nend\nmove 1,0 4,0\nattack 4,0 5,0", "won|");
}

static void test_a_condition_holds_an_event_back_until_it_is_true(void)
{
    g_auto(Scenario) scenario = scenario_begin(
        "hex", "...",
        HERO
        "<unit at='1,0' card='dummy' side='b' id='boss' hp='9'/>"
        "<event id='rage' on='action' unit='boss'><compare stat='hp' is='less' percent='50' "
        "of='max-hp'/>"
        "<say unit='boss' text='Enough'/><heal amount='2'/><damage amount='1' side='a'/></event>");

    assert_says(scenario.state, "attack 0,0 1,0\nend\nend", "");
    assert_says(scenario.state, "attack 0,0 1,0", "Enough|");
    g_assert_cmpint(hp_of(scenario.state, 1), ==, 5);
    g_assert_cmpint(hp_of(scenario.state, 0), ==, 4);
}

static void test_a_plate_opens_a_gate_and_undo_shuts_it(void)
{
    g_auto(Scenario) scenario = scenario_begin("square", "...# ..#.", HERO FOE("3,1") GATE);
    g_autoptr(QpHistory) history = qp_history_new(scenario.setup, 0);
    g_autoptr(QpLevel) terrain = qp_level_copy(scenario.setup->level);
    QpCell gate = {2, 1};

    g_assert_false(qp_state_is_free(qp_history_state(history), gate));
    g_assert_true(
        qp_history_apply(history, (QpAction){QP_TACTICS_PUSH, {0, 0}, {1, 0}}, NULL, NULL));
    g_assert_true(qp_state_is_free(qp_history_state(history), gate));
    g_assert_true(qp_state_copy_terrain_to_level(qp_history_state(history), terrain));
    g_assert_true(qp_level_terrain_at(terrain, gate)->passable);
    qp_history_undo(history);
    g_assert_false(qp_state_is_free(qp_history_state(history), gate));
    g_assert_true(qp_state_copy_terrain_to_level(qp_history_state(history), terrain));
    g_assert_false(qp_level_terrain_at(terrain, gate)->passable);
}

static void test_a_closing_wall_pushes_a_piece_aside_or_spares_its_cell(void)
{
    g_auto(Scenario) scenario = scenario_begin(
        "square", "...###.",
        HERO FOE("6,0") "<zone id='z' cells='0,0 1,0 6,0'/><event id='e'><set-terrain "
                        "zone='z' terrain='rock'/></event>");

    g_assert_cmpint(scenario.state->pieces[0].at.x, ==, 2);
    g_assert_cmpint(qp_state_step_cost(scenario.state, (QpCell){0, 0}), ==, 0);
    g_assert_cmpint(scenario.state->pieces[1].at.x, ==, 6);
    g_assert_cmpint(qp_state_step_cost(scenario.state, (QpCell){6, 0}), ==, 1);
}

static void test_reinforcements_fill_their_zone_then_its_surroundings(void)
{
    g_auto(Scenario) scenario =
        scenario_begin("square", "...#..#",
                       HERO "<objective type='survive' amount='3'/><zone id='z' cells='4,0'/>"
                            "<event id='e' on='round' amount='2'><spawn card='dummy' side='b' "
                            "zone='z' count='5' stance='hold'/></event>");

    play_actions(scenario.state, "end");
    g_assert_cmpint(scenario.state->round, ==, 2);
    g_assert_cmpint(scenario.state->n_pieces, ==, 4);
    g_assert_cmpint(scenario.state->pieces[1].at.x * 100 + scenario.state->pieces[2].at.x * 10 +
                        scenario.state->pieces[3].at.x,
                    ==, 452);
    g_assert_cmpint(qp_tactics_unit(scenario.state, 3)->stance, ==, QP_STANCE_HOLD);
    play_actions(scenario.state, "end");
    g_assert_cmpint(scenario.state->turn, ==, 1);
}

static void test_events_that_set_each_other_off_end_and_come_before_the_ending(void)
{
    g_auto(Scenario) scenario = scenario_begin(
        "square", "....",
        HERO FOE("1,0") "<zone id='z' cells='3,0'/>"
                        "<event id='kill' on='zone' zone='z' side='b' times='0'><damage "
                        "amount='9'/><say text='k'/></event>"
                        "<event id='again' on='death' side='b' times='0'><spawn card='dummy' "
                        "side='b' zone='z' count='2'/><say text='a'/></event>");

    assert_says(scenario.state, "attack 0,0 1,0", "a|k|");
    g_assert_cmpint(scenario.state->status, ==, QP_STATUS_PLAYING);
}

static void test_an_event_changes_the_objective_and_brings_a_unit_over(void)
{
    g_auto(Scenario) scenario = scenario_begin(
        "square", "....",
        HERO FOE("3,0") "<zone id='near' cells='2,0'/><zone id='home' cells='1,0'/>"
                        "<objective type='rout' id='fight'/><objective type='reach' zone='home' "
                        "unit='foe' id='lead' active='false'/>"
                        "<event id='e' on='zone' zone='near'><set-objective objective='fight' "
                        "active='false'/><set-objective objective='lead'/>"
                        "<convert joins='a' unit='foe'/><modify stat='speed' amount='3' "
                        "unit='foe'/></event>");

    play_actions(scenario.state, "move 0,0 2,0");
    g_assert_cmpint(scenario.state->status, ==, QP_STATUS_PLAYING);
    play_actions(scenario.state, "move 3,0 1,0");
    g_assert_cmpint(scenario.state->status, ==, QP_STATUS_WON);
}

#define TUTORIAL                                                                                  \
    "<zone id='z' cells='1,0'/><event id='s'><say text='start'/></event><event id='z' on='zone' " \
    "zone='z'><say text='zone'/></event><event id='w' on='win'><say text='won'/></event>"

static void assert_tutorial(QpLevel *level, const char *actions, const char *lines)
{
    g_autoptr(QpSetup) setup = setup_for(level);
    g_autoptr(QpState) state = qp_state_new(setup, 0);

    assert_says(state, "", "start|");
    assert_says(state, actions, lines);
    qp_level_free(level);
}

static void test_every_game_can_have_a_tutorial(void)
{
    assert_tutorial(
        picture_level(
            "rules='crates'", "square", "@.$.",
            "<goal at='3,0'/><event id='g' on='goal'><say text='goal'/></event>" TUTORIAL),
        "rR", "zone|goal|won|");
    assert_tutorial(picture_level("rules='reversi'", "square", "..OX", PLAIN_SIDES TUTORIAL),
                    "place 1,0", "zone|won|");
    assert_tutorial(
        picture_level("rules='blocks'", "square", "B.B",
                      "<shape id='dot' cells='0,0'/><deck id='d'><entry ref='dot'/></deck><side "
                      "id='p' deck='d'/><objective type='clear'/><event id='p' on='score' "
                      "amount='50'><say text='points'/></event>" TUTORIAL),
        "place 1,0 dot", "points|zone|won|");
    assert_checks(
        picture_level("rules='crates'", "square", "@$.",
                      "<goal at='2,0'/><event id='e' on='round'><heal amount='1'/></event>"),
        "wrong-game wrong-game", "can only speak");
}

static void test_the_fallen_have_only_their_last_words(void)
{
    g_auto(Scenario) scenario = scenario_begin(
        "square", "...",
        HERO FOE(
            "1,0") "<unit at='2,0' card='dummy' side='b'/><event id='d' on='death' unit='foe'><say "
                   "unit='foe' text='alas'/></event><event id='r' on='round' amount='2'><say "
                   "unit='foe' text='boo'/><say unit='hero' text='hm'/></event>");

    assert_says(scenario.state, "attack 0,0 1,0\nend\nend", "alas|hm|");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(each_trigger_fires_at_its_moment_and_as_often_as_it_may);
    ADD_TEST(a_condition_holds_an_event_back_until_it_is_true);
    ADD_TEST(a_plate_opens_a_gate_and_undo_shuts_it);
    ADD_TEST(a_closing_wall_pushes_a_piece_aside_or_spares_its_cell);
    ADD_TEST(reinforcements_fill_their_zone_then_its_surroundings);
    ADD_TEST(events_that_set_each_other_off_end_and_come_before_the_ending);
    ADD_TEST(an_event_changes_the_objective_and_brings_a_unit_over);
    ADD_TEST(every_game_can_have_a_tutorial);
    ADD_TEST(the_fallen_have_only_their_last_words);
    return g_test_run();
}
