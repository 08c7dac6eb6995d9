/*
 * Tests that the computer obeys stances, at every strength and on both grids, and helps its team.
 */
#include "support/battles.h"
#include "support/levels.h"
#include "support/scenarios.h"
#include "support/suite.h"

#define FIELD "............ ............ ............"

static void for_every_player(const char *body, void (*check)(QpState *state, int strength))
{
    for (int i = 0; i < 6; i++) {
        g_auto(Scenario) scenario = scenario_begin(i % 2 ? "hex" : "square", FIELD, body);
        check(scenario.state, i / 2);
    }
}

/* Plays the first side's `move`, which may be empty, and then the computer's reply. */
static void play_round(QpState *state, const char *move, int strength)
{
    play_actions(state, move);
    play_actions(state, "end");
    play_turn(state, strength, NULL);
}

static int x_of(const QpState *state, int unit)
{
    return state->pieces[unit].at.x;
}

static int hp_of(const QpState *state, int unit)
{
    return qp_unit_state(state, unit)->stats[QP_STAT_HP];
}

#define BAIT "<unit at='0,1' card='dummy' side='a' hp='99' speed='20'/>"

static void check_holding(QpState *state, int strength)
{
    play_round(state, "move 0,1 7,1", strength);
    g_assert_cmpint(x_of(state, 1), ==, 9);
    play_round(state, "move 7,1 8,1", strength);
    g_assert_cmpint(x_of(state, 1), ==, 9);
    g_assert_cmpint(hp_of(state, 0), ==, 96);
}

static void test_holding_never_moves_by_foot_push_or_skill(void)
{
    for_every_player(BAIT "<skill id='blink' range='5' aim='free' quick='true'><move "
                          "way='teleport' target='self'/></skill>"
                          "<unit at='9,1' card='knight' side='b' stance='hold'><knows "
                          "skill='blink'/></unit><crate at='10,1'/>",
                     check_holding);
}

static void check_waiting(QpState *state, int strength)
{
    play_round(state, "move 0,1 4,1", strength);
    g_assert_cmpint(x_of(state, 1), ==, 9);
    play_round(state, "move 4,1 5,1", strength);
    g_assert_cmpint(qp_tactics_unit(state, 1)->stance, ==, QP_STANCE_ADVANCE);
    play_round(state, "move 5,1 0,1", strength);
    g_assert_true(strength == QP_STRENGTH_EASY || x_of(state, 1) < 6);
}

static void test_waiting_ends_for_good_when_an_enemy_is_in_reach(void)
{
    for_every_player(BAIT "<unit at='9,1' card='knight' side='b' stance='wait'/>", check_waiting);
}

static void check_guarding(QpState *state, int strength)
{
    for (int round = 0; round < 3; round++) {
        play_round(state, round == 0 ? "move 0,1 6,1" : "", strength);
        g_assert_cmpint(CLAMP(x_of(state, 1), 8, 9), ==, x_of(state, 1));
    }
    g_assert_cmpint(hp_of(state, 0), ==, 99);
    play_round(state, "move 6,1 7,1", strength);
    g_assert_true(strength == QP_STRENGTH_EASY || hp_of(state, 0) == 96);
}

static void test_a_guard_returns_to_its_zone_and_fights_only_from_there(void)
{
    for_every_player(BAIT "<zone id='z' cells='8,0..9,2'/><unit at='11,1' card='knight' side='b' "
                          "stance='guard' post='z'/>",
                     check_guarding);
}

static void check_going(QpState *state, int strength)
{
    for (int round = 1; round <= 4; round++) {
        play_round(state, "", strength);
        g_assert_cmpint(x_of(state, 1), ==, MIN(1 + 3 * round, 11));
    }
    g_assert_cmpint(hp_of(state, 0), ==, 99);
}

static void test_one_that_goes_to_a_zone_is_not_tempted_on_the_way(void)
{
    for_every_player(
        BAIT
        "<zone id='z' cells='11,1'/><unit at='1,1' card='knight' side='b' stance='go' post='z'/>",
        check_going);
}

static void test_an_ally_heals_the_team_and_attacks_only_its_enemies(void)
{
    g_auto(Scenario) scenario = scenario_begin(
        "square", FIELD,
        "<!--ALLIES--><skill id='mend' range='2' aim='unit'><heal amount='3'/></skill>"
        "<unit at='0,1' card='knight' side='a' id='hero'/><unit at='11,1' card='dummy' side='b'/>"
        "<unit at='1,1' card='dummy' side='c'><knows skill='mend'/></unit><unit at='0,0' "
        "card='knight' side='c'/>"
        "<event id='e'><damage amount='4' unit='hero'/></event>");

    play_round(scenario.state, "end", QP_STRENGTH_NORMAL);
    g_assert_cmpint(hp_of(scenario.state, 0), ==, 4);
    g_assert_cmpint(x_of(scenario.state, 3), >, 1);
}

static void test_allies_leave_the_exit_to_the_unit_that_is_wanted_there(void)
{
    g_auto(Scenario) scenario = scenario_begin(
        "square", "...... #####.",
        "<!--ALLIES--><unit at='0,0' card='dummy' side='a' id='vip' speed='1' hp='50'/>"
        "<unit at='5,1' card='dummy' side='b' hp='99'/><unit at='3,0' card='archer' side='c'/>"
        "<zone id='exit' cells='4,0'/><objective type='reach' unit='vip' zone='exit'/>");

    play_round(scenario.state, "end", QP_STRENGTH_NORMAL);
    g_assert_cmpint(x_of(scenario.state, 2), ==, 5);
    g_assert_cmpint(hp_of(scenario.state, 1), ==, 97);
    g_assert_cmpint(play_out(scenario.setup, 0, QP_STRENGTH_NORMAL, QP_STRENGTH_NORMAL), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(holding_never_moves_by_foot_push_or_skill);
    ADD_TEST(waiting_ends_for_good_when_an_enemy_is_in_reach);
    ADD_TEST(a_guard_returns_to_its_zone_and_fights_only_from_there);
    ADD_TEST(one_that_goes_to_a_zone_is_not_tempted_on_the_way);
    ADD_TEST(an_ally_heals_the_team_and_attacks_only_its_enemies);
    ADD_TEST(allies_leave_the_exit_to_the_unit_that_is_wanted_there);
    return g_test_run();
}
