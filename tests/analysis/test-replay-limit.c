/*
 * Tests that a few bytes of solutions cannot keep a program busy, and that real ones are all
 * replayed.
 */
#include "analysis/solutions.h"
#include "analysis/validate.h"
#include "games/crates/rules/crates.h"
#include "rules/history.h"
#include "support/battles.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/program.h"
#include "support/suite.h"

/* Without a limit, replaying this many long solutions takes minutes or hours. */
enum {
    MANY = 30000,
};

static char *repeated(const char *before, const char *text, int count, const char *after)
{
    GString *out = g_string_new(before);

    for (int i = 0; i < count; i++)
        g_string_append(out, text);
    return g_string_free(g_string_append(out, after), FALSE);
}

static char *corridor_xml(const char *solution, int count)
{
    g_autofree char *body = repeated("<goal at='3,0'/>", solution, count, "");
    return picture_xml("rules='crates'", "square", ".@$.", body);
}

static QpLevel *corridor(const char *solution, int count)
{
    g_autofree char *xml = corridor_xml(solution, count);
    return level_from_xml(xml);
}

/* A clock that moves on by 50 ms whenever it is read, so that a limit allows 16 readings. */
static GTimeSpan ticking_clock(void)
{
    static GTimeSpan now;
    return now += 50 * G_TIME_SPAN_MILLISECOND;
}

static GTimeSpan stopped_clock(void)
{
    return 0;
}

static guint count_limit_errors(const QpLevel *level, QpValidateOptions options)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    guint count = 0;

    qp_validate_level(level, options, problems);
    for (guint i = 0; i < problems->listed->len; i++)
        count += qp_problems_get(problems, i)->check == &qp_limit_check;
    g_assert_cmpuint(problems->errors, ==, count);

    g_autofree char *text = qp_problems_to_text(problems, "file", G_MAXUINT);
    assert_contains(text, count > 0 ? "the limit on the time to replay them" : "");
    return count;
}

static guint count_errors_with_new_limit(const QpLevel *level)
{
    g_autoptr(QpReplayLimit) limit = qp_replay_limit_new_with_clock(ticking_clock);
    return count_limit_errors(level, (QpValidateOptions){.replay_limit = limit});
}

static void test_copies_of_a_long_solution_are_refused_once(void)
{
    g_autoptr(QpLevel) level = corridor("<solution>499999(lr)R</solution>", MANY);
    g_assert_cmpuint(count_errors_with_new_limit(level), ==, 1);
}

static void test_levels_share_a_limit(void)
{
    g_autoptr(QpLevel) level = corridor("<solution>49999(lr)R</solution>", 1);
    g_autoptr(QpReplayLimit) limit = qp_replay_limit_new_with_clock(ticking_clock);
    int n_passed = 0;

    while (n_passed < MANY &&
           count_limit_errors(level, (QpValidateOptions){.replay_limit = limit}) == 0)
        n_passed++;
    g_assert_true(n_passed > 0 && n_passed < MANY);
    g_assert_cmpuint(count_errors_with_new_limit(level), ==, 0);
}

/* These levels take two billion steps, which no processor can replay in the second allowed. */
static void test_validate_has_one_limit_for_a_whole_campaign(void)
{
    g_autofree char *xml = corridor_xml("<solution>499999(lr)R</solution>", 1);
    g_autoptr(GString) campaign = g_string_new("<game format='1' id='g'>");

    for (int i = 0; i < 2000; i++) {
        g_autofree char *name = g_strdup_printf("%d.level.xml", i);
        put(name, xml);
        g_string_append_printf(campaign, "<level id='l%d' href='%s'/>", i, name);
    }
    put("game.xml", g_string_append(campaign, "</game>")->str);

    g_auto(Run) whole = qipan("validate game.xml", NULL);
    assert_contains(whole.out, "the limit on the time to replay them");
    g_assert_cmpint(whole.status, ==, 1);

    g_autoptr(QpLevel) one = level_from_xml(xml);
    g_assert_cmpuint(count_errors_with_new_limit(one), ==, 0);
}

static void test_a_battle_of_endless_turns_is_refused(void)
{
    g_autoptr(GString) body = g_string_new("<side id='a'/><side id='b'/>");
    g_autofree char *row = g_strnfill(2000, '.');

    for (int x = 0; x < 2000; x++)
        g_string_append_printf(body, "<unit at='%d,0' card='post' side='%c'/>", x, "ab"[x % 2]);

    g_autofree char *ends =
        repeated(g_string_append(body, "<solution>")->str, "end\n", 1000000, "</solution>");
    g_autoptr(QpLevel) level = starter_level("", "square", row, ends);
    g_autoptr(QpSetup) setup = setup_for(level);
    g_autoptr(QpReplayLimit) limit = qp_replay_limit_new_with_clock(ticking_clock);
    g_assert_cmpuint(count_errors_with_new_limit(level), ==, 1);
    g_assert_null(qp_best_solution_limited(setup, limit));
}

/*
 * Returns the time that a level's solutions earn by their size, beyond the base allowance of 0.8 s.
 */
static GTimeSpan time_for_size(const QpLevel *level)
{
    g_autoptr(QpReplayLimit) limit = qp_replay_limit_new();

    qp_replay_limit_add_level(limit, level);
    return qp_replay_limit_spend(limit, 800000);
}

static void test_varied_solutions_earn_time_and_copies_do_not(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) solution = g_string_new("<solution>");

    for (int i = 0; i < 100000; i++)
        g_string_append_c(solution, "lurd"[g_rand_int_range(random, 0, 4)]);
    g_string_append(solution, "</solution>");

    g_autoptr(QpLevel) one = corridor(solution->str, 1);
    g_autoptr(QpLevel) copies = corridor(solution->str, 50);
    /* Random steps compress to at least two bits each. */
    g_assert_cmpint(time_for_size(one), >=, 5 * G_TIME_SPAN_SECOND);
    g_assert_cmpint(time_for_size(copies), <, 2 * time_for_size(one));
}

static void test_copies_of_a_win_are_compared_with_the_computer_once(void)
{
    g_autofree char *body = repeated(
        "<side id='a'/><side id='b' control='computer'/><unit at='0,0' card='fighter' side='a'/>"
        "<unit at='1,0' card='post' side='b' hp='1'/>",
        "<solution against='hard'>end\nend\nattack 0,0 1,0</solution>", 1000, "");
    g_autoptr(QpLevel) level = starter_level("", "square", "..", body);
    g_autoptr(QpReplayLimit) limit = qp_replay_limit_new_with_clock(stopped_clock);

    g_assert_cmpuint(count_limit_errors(level, (QpValidateOptions){true, .replay_limit = limit}),
                     ==, 0);
    g_assert_true(qp_replay_limit_take_untimed(limit, 2000 - 3));
    g_assert_false(qp_replay_limit_take_untimed(limit, 2000));
}

static void test_solve_writes_beside_solutions_that_pass_the_limit(void)
{
    g_autofree char *xml = corridor_xml("<solution>499999(lr)</solution>", MANY);

    put("level.xml", xml);
    g_auto(Run) run = qipan("solve level.xml --write", NULL);
    g_autofree char *written = get("level.xml");
    g_assert_cmpint(run.status, ==, 0);
    g_assert_true(g_regex_match_simple("<solution>\\s*R\\s*</solution>", written, 0, 0));
}

/* Checkpoints at every 32nd of these positions would take more memory than the history may use. */
static void test_undo_is_right_in_a_long_game_with_many_pieces(void)
{
    g_autofree char *crates = repeated("@.", "$", 2000, "");
    g_autoptr(GString) goals = g_string_new("<goal at='0,0'/>");
    for (int x = 3; x < 2002; x++)
        g_string_append_printf(goals, "<goal at='%d,0'/>", x);

    g_autoptr(QpLevel) level = picture_level("rules='crates'", "square", crates, goals->str);
    g_autoptr(QpSetup) setup = setup_for(level);
    QpHistory *history = qp_history_new(setup, 0);
    int count = (int)(((gsize)128 << 20) * 32 * 3 / qp_history_state(history)->size);
    for (int i = 0; i < count; i++)
        g_assert_true(
            qp_history_apply(history, (QpAction){QP_CRATES_WALK, .ref = i % 2 * 2}, NULL, NULL));
    for (int moves = count - 1; moves >= count - 2000; moves--) {
        qp_history_undo(history);
        g_assert_cmpint(qp_crates_state(qp_history_state(history))->moves, ==, moves);
    }
    qp_history_restart(history);
    g_assert_cmpuint(qp_history_state(history)->n_actions, ==, 0);
    qp_history_free(history);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(copies_of_a_long_solution_are_refused_once);
    ADD_TEST(levels_share_a_limit);
    ADD_TEST(validate_has_one_limit_for_a_whole_campaign);
    ADD_TEST(a_battle_of_endless_turns_is_refused);
    ADD_TEST(varied_solutions_earn_time_and_copies_do_not);
    ADD_TEST(copies_of_a_win_are_compared_with_the_computer_once);
    ADD_TEST(solve_writes_beside_solutions_that_pass_the_limit);
    ADD_TEST(undo_is_right_in_a_long_game_with_many_pieces);
    return g_test_run();
}
