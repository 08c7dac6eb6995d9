/* The computer never avoids a fight for ever, and stops thinking when its budget is spent. */
#include "games/tactics/analysis/computer.h"
#include "games/tactics/rules/danger.h"
#include "support/battles.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/test-match.h"

static int health_of_first_team(const QpState *state)
{
    int health = 0;

    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (qp_is_unit(state, piece) && qp_is_ally(state, piece, 0))
            health += qp_unit_state(state, piece)->stats[QP_STAT_HP];
    }
    return health;
}

/* Has the first side only end its turns. Returns whether its team is hurt within some rounds. */
static bool is_attacked_within(QpState *state, int strength, int rounds)
{
    int last_round = state->round + rounds - 1;

    while (state->status == QP_STATUS_PLAYING && state->round <= last_round) {
        int health = health_of_first_team(state);
        if (state->turn == 0)
            play_actions(state, "end");
        else
            play_turn(state, strength, NULL);
        if (health_of_first_team(state) < health)
            return true;
    }
    return false;
}

static TestMatch shipped(const char *name)
{
    g_autofree char *relative = g_strdup_printf("data/%s.level.xml", name);
    g_autofree char *path = project_path(relative);
    g_autoptr(QpProblems) problems = qp_problems_new();
    QpLevel *level = qp_level_load(path, problems);

    return test_match_on(level, qp_level_attributes(level)->seed);
}

static void test_the_enemies_of_shipped_levels_come_to_a_player_who_waits(void)
{
    static const char *const names[] = {"games/lantern-road/1-last-lamp",
                                        "games/lantern-road/2-heron-fen",
                                        "games/lantern-road/3-bell-bridge",
                                        "games/lantern-road/4-wick-market",
                                        "games/lantern-road/5-oil-cellar",
                                        "games/lantern-road/6-three-sisters",
                                        "games/lantern-road/7-snuffers-gate",
                                        "games/lantern-road/8-great-lantern",
                                        "samples/first-blood",
                                        "samples/frost-hollow",
                                        "samples/river-gate",
                                        "samples/toll-gate",
                                        "samples/witch-marsh"};

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_auto(TestMatch) match = shipped(names[i]);
        if (!is_attacked_within(match.state, QP_STRENGTH_NORMAL, 7))
            g_error("The enemies of %s stall", names[i]);
    }
}

static const char first_kill[] = "move 3,4 5,4\nattack 5,4 6,3\nmove 3,2 5,3\nattack 5,3 6,3\n";

static void test_the_last_two_enemies_of_the_first_battle_attack(void)
{
    for (int strength = 0; strength < 3; strength++) {
        g_auto(TestMatch) match = shipped("games/lantern-road/1-last-lamp");
        play_actions(match.state, first_kill);
        g_assert_true(is_attacked_within(match.state, strength, 2));
    }
}

static void test_a_lamp_is_lit_only_by_a_move_that_meets_its_objective(void)
{
    static const QpCell lamp = {7, 0};

    for (int stops = 0; stops < 2; stops++) {
        g_auto(TestMatch) match = shipped("games/lantern-road/6-three-sisters");
        const QpCompiledObjective *north = qp_tactics_objectives_begin(match.state) + 1;
        int dark = qp_state_terrain(match.state, lamp);

        qp_state_move_piece(match.state, 0, (QpCell){6, 1});
        play_actions(match.state, stops ? "move 6,1 7,0" : "move 6,1 7,1 via 7,0");
        g_assert_cmpint(qp_state_terrain(match.state, lamp) != dark, ==, stops);
        g_assert_cmpint(qp_objective_is_met(match.state, north), ==, stops);
    }
}

/* Asserts that an enemy can attack a unit in its turn exactly if its overlay says so. */
static void check_overlay_against_turn(const QpState *state, int enemy, int unit)
{
    g_autoptr(QpReach) reach = qp_reach_new_expected(state, enemy);
    g_autoptr(GArray) danger = qp_reach_danger(reach);
    QpCell at = state->pieces[unit].at;
    bool is_attacked = false;

    for (int i = 0; i < qp_grid_area(state->setup->grid); i++) {
        g_autoptr(QpState) turn = qp_state_copy(state);
        play_actions(turn, "end");
        qp_state_apply(turn,
                       (QpAction){QP_TACTICS_MOVE, turn->pieces[enemy].at,
                                  qp_grid_cell(state->setup->grid, i)},
                       NULL, NULL);
        is_attacked |= qp_tactics_allows(
            turn, (QpAction){QP_TACTICS_ATTACK, turn->pieces[enemy].at, at}, NULL);
    }
    g_assert_cmpint(qp_cells_contain(danger, at), ==, is_attacked);
}

static void test_the_first_battles_lesson_on_red_cells_is_true(void)
{
    g_auto(TestMatch) match = shipped("games/lantern-road/1-last-lamp");

    for (int i = 0; i < qp_grid_area(match.setup->grid); i++) {
        QpCell cell = qp_grid_cell(match.setup->grid, i);
        if (!qp_state_is_free(match.state, cell))
            continue;
        qp_state_move_piece(match.state, 0, cell);
        for (int enemy = 2; enemy < match.state->n_pieces; enemy++)
            check_overlay_against_turn(match.state, enemy, 0);
    }
}

#define GIANT "<unit at='0,0' side='a' card='fighter' hp='60' attack='4' speed='8'/>"
#define WEAKLING(at, more) "<unit at='" at "' side='b' card='fighter' speed='6' " more "/>"

static void test_fear_a_trap_or_a_long_way_round_stops_nobody(void)
{
    static const struct {
        const char *rows, *body;
        int rounds;
    } cases[] = {
        {".......... ..........", GIANT WEAKLING("8,0", "") WEAKLING("9,1", ""), 6},
        {"..^^^^....", GIANT WEAKLING("9,0", "hp='30'"), 9},
        {".#......................... .#########################. ...........................",
         GIANT WEAKLING("2,0", "hp='99'"), 24},
        {".,... .###. .....", GIANT "<unit at='2,0' side='b' card='fighter' hp='99' speed='2'/>",
         14},
    };

    for (gsize i = 0; i < 3 * G_N_ELEMENTS(cases); i++) {
        g_auto(TestMatch) match =
            test_match_on(starter_level("", "square", cases[i / 3].rows, cases[i / 3].body), 0);
        /* The easy computer takes detours at random, so it gets more time. */
        int rounds = cases[i / 3].rounds * (i % 3 == QP_STRENGTH_EASY ? 2 : 1);
        if (!is_attacked_within(match.state, (int)i % 3, rounds))
            g_error("The computer stalls on %s", cases[i / 3].rows);
    }
}

static void test_a_spent_budget_ends_a_turn_before_any_plan(void)
{
    g_auto(TestMatch) match = test_match_on(mirrored_battle(1, 12, 6, true), 1);
    g_autoptr(GArray) whole =
        qp_tactics_choose_turn(match.state, QP_STRENGTH_HARD, 0, qp_budget_unlimited());
    g_autoptr(GArray) cut = qp_tactics_choose_turn(match.state, QP_STRENGTH_HARD, 0,
                                                   qp_budget_of_nodes(&(gint64){0}, NULL));

    g_assert_cmpuint(whole->len, >, 1);
    g_assert_cmpuint(cut->len, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(the_enemies_of_shipped_levels_come_to_a_player_who_waits);
    ADD_TEST(the_last_two_enemies_of_the_first_battle_attack);
    ADD_TEST(the_first_battles_lesson_on_red_cells_is_true);
    ADD_TEST(a_lamp_is_lit_only_by_a_move_that_meets_its_objective);
    ADD_TEST(fear_a_trap_or_a_long_way_round_stops_nobody);
    ADD_TEST(a_spent_budget_ends_a_turn_before_any_plan);
    return g_test_run();
}
