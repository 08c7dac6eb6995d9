/* Tests simulation and its statistics. */
#include "analysis/balance.h"
#include "support/battles.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/suite.h"

#include <math.h>

/* Takes the level. */
static QpBalance *simulate(QpLevel *level, guint n_games, guint n_jobs)
{
    g_autoptr(QpSetup) setup = setup_for(level);

    qp_level_free(level);
    return qp_balance_simulate(setup,
                               (QpSimulateOptions){n_games, 5, QP_STRENGTH_NORMAL, true, n_jobs});
}

static QpUsage usage_of(const QpBalance *balance, const QpRecordType *type, const char *id)
{
    return (type == &qp_card_type
                ? balance->cards
                : balance->skills)[qp_index_find(balance->setup->index, type, id)];
}

static void assert_rate(QpRate rate, double value, double low, double high)
{
    g_assert_cmpfloat_with_epsilon(rate.value, value, 1e-4);
    g_assert_cmpfloat_with_epsilon(rate.low, low, 1e-4);
    g_assert_cmpfloat_with_epsilon(rate.high, high, 1e-4);
}

static void test_intervals_and_spreads_have_their_textbook_values(void)
{
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(gint64));

    assert_rate(qp_rate_of(50, 100), 0.5, 0.4038, 0.5962);
    assert_rate(qp_rate_of(0, 20), 0, 0, 0.1611);
    assert_rate(qp_rate_of(20, 20), 1, 0.8389, 1);
    assert_rate(qp_balance_first_move_advantage(
                    &(QpBalance){.n_games = 70, .wins = (guint[]){56}, .n_second_first = 80, 48}),
                0.2, 0.0524, 0.3339);

    QpDistribution spread =
        qp_distribution_of(g_array_append_vals(numbers, (gint64[]){2, 4, 4, 4, 5, 5, 7, 9}, 8));
    g_assert_cmpfloat_with_epsilon(spread.mean, 5, 1e-9);
    g_assert_cmpfloat_with_epsilon(spread.deviation, 2, 1e-9);
    g_assert_cmpint(spread.median, ==, 4);
    g_assert_cmpint(spread.most, ==, 9);
}

static void test_unfinished_games_count_as_neither_won_nor_lost(void)
{
    QpBalance some = {.n_games = 100,
                      .wins = (guint[]){30},
                      .n_unfinished = 50,
                      .n_second_first = 50,
                      .n_won_second_first = 5,
                      .n_unfinished_second_first = 40};
    QpBalance all = {
        .n_games = 100, .wins = (guint[]){0}, .n_unfinished = 100, .n_second_first = 50};

    assert_rate(qp_balance_rate(&some, 30), 0.6, qp_rate_of(30, 100).low, qp_rate_of(80, 100).high);
    g_assert_cmpfloat_with_epsilon(qp_balance_first_move_advantage(&some).value, 0.1, 1e-9);
    g_assert_cmpfloat(qp_balance_first_move_advantage(&some).low, <, 0.3 - 0.9);
    g_assert_cmpfloat(qp_balance_first_move_advantage(&some).high, >, 0.8 - 0.1);
    g_assert_true(isnan(qp_balance_rate(&all, 0).value) &&
                  isnan(qp_balance_first_move_advantage(&all).value));
    g_assert_cmpint(
        qp_balance_compare(&some, &(QpLevelAttributes){.min_win_rate = 20, .max_win_rate = 90}), ==,
        QP_EXPECTATION_MET);
    g_assert_cmpint(
        qp_balance_compare(&some, &(QpLevelAttributes){.min_win_rate = 70, .max_win_rate = 100}),
        ==, QP_EXPECTATION_UNDECIDED);
    g_assert_cmpint(
        qp_balance_compare(&some, &(QpLevelAttributes){.min_win_rate = 95, .max_win_rate = 100}),
        ==, QP_EXPECTATION_MISSED);
    g_assert_cmpint(qp_balance_compare(&some, &(QpLevelAttributes){.max_win_rate = 10}), ==,
                    QP_EXPECTATION_MISSED);
}

static void test_whoever_moves_first_wins_a_duel_of_one_attack(void)
{
    g_autoptr(QpBalance) balance =
        simulate(starter_level("", "square", "...",
                               "<unit at='0,0' side='a' card='fighter' hp='2'/><unit at='2,0' "
                               "side='b' card='fighter' hp='2'/>"),
                 10, 2);

    g_assert_cmpuint(balance->wins[0], ==, 10);
    g_assert_cmpuint(balance->n_distinct, ==, 1);
    g_assert_cmpfloat(qp_balance_first_move_advantage(balance).value, ==, 1);
    g_assert_cmpint(qp_distribution_of(balance->lengths).most, ==, 1);
    g_assert_cmpmem(balance->visits, 3 * sizeof(guint), ((guint[]){0, 10, 0}), 3 * sizeof(guint));
    g_assert_cmpmem(balance->deaths, 3 * sizeof(guint), ((guint[]){0, 0, 10}), 3 * sizeof(guint));

    QpUsage fighter = usage_of(balance, &qp_card_type, "fighter");
    g_assert_cmpmem(&fighter, sizeof fighter, (&(QpUsage){20, 20, 10}), sizeof fighter);
}

static void test_the_round_after_the_last_is_not_counted(void)
{
    g_autoptr(QpBalance) balance = simulate(
        starter_level("rounds='2'", "square", "...",
                      "<unit at='0,0' side='a' card='post'/><unit at='2,0' side='b' card='post'/>"),
        2, 1);

    g_assert_cmpint(qp_distribution_of(balance->lengths).most, ==, 2);
}

static void test_damage_goes_to_the_card_and_the_skill_that_did_it(void)
{
    g_autoptr(QpBalance) balance = simulate(
        starter_level(
            "", "square", ".....#..",
            "<deck id='d'><entry ref='fireball'/></deck><side id='a' deck='d'/><side id='b'/>"
            "<unit at='2,0' side='a' card='mage' speed='0'/><unit at='6,0' side='b' card='post' "
            "hp='6'/>"),
        4, 1);

    g_assert_cmpuint(balance->wins[0], ==, 4);
    g_assert_cmpint(usage_of(balance, &qp_card_type, "fireball").uses, ==, 4);
    g_assert_cmpint(usage_of(balance, &qp_card_type, "fireball").damage, ==, 8);
    g_assert_cmpint(usage_of(balance, &qp_skill_type, "fireball").damage, ==, 8);
    g_assert_cmpint(usage_of(balance, &qp_card_type, "mage").damage, ==, 16);
    g_assert_cmpint(usage_of(balance, &qp_skill_type, "blast").uses, ==, 4);
    g_assert_cmpint(usage_of(balance, &qp_skill_type, "blast").damage, ==, 16);
}

static guint count_listed_skills(const char *row, const char *events)
{
    g_autofree char *body =
        g_strconcat("<unit at='0,0' side='a' card='fighter'/><unit at='1,0' side='b' card='post'/>",
                    events, NULL);
    g_autoptr(QpBalance) balance = simulate(starter_level("rounds='1'", "square", row, body), 1, 1);
    g_autoptr(GArray) entries = qp_balance_usage(balance, &qp_skill_type);

    return entries->len;
}

static void test_the_skill_of_a_terrain_is_listed_only_if_a_cell_can_have_it(void)
{
    g_assert_cmpuint(count_listed_skills("...", ""), ==, 0);
    g_assert_cmpuint(count_listed_skills("..^", ""), ==, 1);
    g_assert_cmpuint(count_listed_skills("...", "<zone id='z' cells='2,0'/><event id='e'>"
                                                "<set-terrain zone='z' terrain='spikes'/></event>"),
                     ==, 1);
}

static void test_the_skill_of_a_card_that_is_only_awarded_is_not_listed(void)
{
    g_assert_cmpuint(count_listed_skills("...", "<unit at='2,0' side='a' card='mage'/>"), >, 0);
    g_assert_cmpuint(count_listed_skills("...", "<award card='mage'/>"), ==, 0);
}

static void test_no_skill_is_wasted_for_the_sake_of_variety(void)
{
    g_autoptr(QpBalance) balance =
        simulate(starter_level(
                     "rounds='5'", "square", "...#######.",
                     "<unit at='0,0' side='a' card='mage'/><unit at='10,0' side='b' card='post'/>"),
                 10, 1);

    g_assert_cmpint(usage_of(balance, &qp_skill_type, "slow").uses, ==, 0);
    g_assert_cmpint(usage_of(balance, &qp_skill_type, "blast").uses, ==, 0);
}

static void test_a_stand_off_is_unfinished_and_a_round_limit_is_a_loss(void)
{
    static const char posts[] =
        "<unit at='0,0' side='a' card='post'/><unit at='2,0' side='b' card='post'/>";
    g_autoptr(QpBalance) endless = simulate(starter_level("", "hex", "...", posts), 2, 1);
    g_autoptr(QpBalance) drawn =
        simulate(starter_level("rounds='3' timeout='draw'", "hex", "...", posts), 2, 1);
    g_autoptr(QpBalance) lost = simulate(starter_level("rounds='3'", "hex", "...", posts), 2, 1);

    g_assert_cmpuint(endless->n_unfinished, ==, 2);
    g_assert_cmpuint(drawn->n_draws, ==, 2);
    g_assert_cmpuint(lost->n_lost + lost->wins[1], ==, 2);
}

static void test_games_differ_without_dice_but_not_with_the_jobs(void)
{
    for (const char *const *name = (const char *[]){"river-gate", "first-duel", "keystone", NULL};
         *name != NULL; name++) {
        g_autoptr(QpBalance) alone = simulate(sample_level(*name), 12, 1);
        g_autoptr(QpBalance) shared = simulate(sample_level(*name), 12, 5);
        gsize size = (gsize)qp_grid_area(alone->setup->grid) * sizeof(guint);

        g_assert_cmpuint(alone->n_distinct, >, 1);
        g_assert_cmpuint(alone->n_won_second_first, ==, shared->n_won_second_first);
        g_assert_cmpmem(alone->visits, size, shared->visits, size);
        g_assert_cmpmem(alone->scores->data, 12 * sizeof(gint64), shared->scores->data,
                        12 * sizeof(gint64));
    }
}

static void test_a_cancelled_simulation_has_no_result(void)
{
    g_autoptr(QpLevel) level = sample_level("river-gate");
    g_autoptr(QpSetup) setup = setup_for(level);
    QpCancelFlag cancel = {0};

    qp_cancel_flag_set(&cancel);
    g_assert_null(qp_balance_simulate(setup, (QpSimulateOptions){QP_MAX_GAMES, .cancel = &cancel}));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(intervals_and_spreads_have_their_textbook_values);
    ADD_TEST(unfinished_games_count_as_neither_won_nor_lost);
    ADD_TEST(whoever_moves_first_wins_a_duel_of_one_attack);
    ADD_TEST(damage_goes_to_the_card_and_the_skill_that_did_it);
    ADD_TEST(the_skill_of_a_terrain_is_listed_only_if_a_cell_can_have_it);
    ADD_TEST(the_skill_of_a_card_that_is_only_awarded_is_not_listed);
    ADD_TEST(no_skill_is_wasted_for_the_sake_of_variety);
    ADD_TEST(a_stand_off_is_unfinished_and_a_round_limit_is_a_loss);
    ADD_TEST(games_differ_without_dice_but_not_with_the_jobs);
    ADD_TEST(a_cancelled_simulation_has_no_result);
    ADD_TEST(the_round_after_the_last_is_not_counted);
    return g_test_run();
}
