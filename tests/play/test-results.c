/* What a result counts for after help, how saved positions come back, and the sides' HP bars. */
#include "play/autosave.h"
#include "play/loadout.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/scenarios.h"
#include "support/controllers.h"
#include "support/suite.h"

static const char hall[] = "#######\n#@ $ .#\n#######\nSolution\nrRR";

static void walk_to_the_win(QpSeat *seat)
{
    while (qp_seat_state(seat)->status == QP_STATUS_PLAYING)
        qp_seat_steer(seat, 0);
}

static void see_hint(QpSeat *seat)
{
    qp_seat_hint(seat);
    while (qp_seat_hint_stage(seat) != QP_ADVICE_READY)
        g_main_context_iteration(NULL, TRUE);
}

static void assert_won(QpSeat *seat, bool is_earned, QpAssistance assistance, gint64 best)
{
    g_assert_cmpint(qp_seat_state(seat)->status, ==, QP_STATUS_WON);
    g_assert_cmpint(qp_seat_credit(seat)->is_earned, ==, is_earned);
    g_assert_cmpint(qp_seat_credit(seat)->assistance, ==, assistance);
    g_assert_cmpint(qp_seat_best(seat), ==, best);
}

static void test_a_hint_outlasts_undo_and_redo_but_not_a_fresh_attempt(void)
{
    g_autoptr(QpSeat) seat = seat_at(crates_level(hall));

    qp_seat_steer(seat, 0);
    see_hint(seat);
    qp_seat_undo(seat);
    walk_to_the_win(seat);
    assert_won(seat, true, QP_ASSISTANCE_HINT, -1);

    qp_seat_restart(seat);
    qp_seat_restart(seat);
    qp_seat_redo(seat);
    walk_to_the_win(seat);
    assert_won(seat, true, QP_ASSISTANCE_HINT, -1);

    qp_seat_restart(seat);
    qp_seat_steer(seat, 0);
    qp_seat_undo(seat);
    qp_seat_redo(seat);
    walk_to_the_win(seat);
    assert_won(seat, true, QP_ASSISTANCE_NONE, 3);
}

static void test_a_solution_is_help_only_before_the_win(void)
{
    g_autoptr(QpSeat) seat = seat_at(crates_level(hall));

    qp_seat_set_watching(seat, true);
    qp_seat_restart(seat);
    qp_seat_set_watching(seat, false);
    walk_to_the_win(seat);
    assert_won(seat, true, QP_ASSISTANCE_SOLUTION, -1);

    qp_seat_restart(seat);
    walk_to_the_win(seat);
    qp_seat_set_watching(seat, true);
    qp_seat_set_watching(seat, false);
    assert_won(seat, true, QP_ASSISTANCE_NONE, 3);
}

static QpSeat *seat_at_battle(const char *enemy, const char *body)
{
    g_autofree char *plain = scene_xml("square", "....", body);
    g_autofree char *xml = replaced(plain, "<side id='b'/>", enemy);
    return seat_at(level_from_xml(xml));
}

static void strike(QpSeat *seat, int x)
{
    qp_seat_choose(seat, (QpCell){1, 0});
    qp_seat_choose(seat, (QpCell){x, 0});
    qp_seat_choose(seat, (QpCell){x, 0});
}

static void let_computer_act(QpSeat *seat)
{
    guint32 before = qp_seat_state(seat)->n_actions;

    qp_match_set_computer(qp_seat_match(seat), 0, true);
    for (qp_seat_proceed(seat); qp_seat_state(seat)->n_actions == before;)
        g_main_context_iteration(NULL, TRUE);
    qp_match_set_computer(qp_seat_match(seat), 0, false);
}

#define DUEL "<unit at='1,0' card='knight' side='a'/><unit at='2,0' card='dummy' side='b'/>"

static void test_playing_another_side_is_help_and_the_computers_win_earns_nothing(void)
{
    g_autoptr(QpSeat) seat = seat_at_battle("<side id='b' control='computer'/>", DUEL);

    let_computer_act(seat);
    assert_won(seat, false, QP_ASSISTANCE_COMPUTER, -1);
    qp_seat_undo(seat);
    strike(seat, 2);
    assert_won(seat, true, QP_ASSISTANCE_COMPUTER, -1);

    qp_seat_restart(seat);
    qp_match_set_computer(qp_seat_match(seat), 1, false);
    qp_seat_pass(seat, false);
    qp_seat_pass(seat, false);
    strike(seat, 2);
    assert_won(seat, true, QP_ASSISTANCE_OPPONENT, -1);
}

static void fail(gpointer unused, const GError *error)
{
    g_assert_no_error(error);
}

static void test_a_saved_position_remembers_its_help(void)
{
    g_autoptr(QpProgress) progress = qp_progress_new_throwaway();
    g_autoptr(QpSeat) seat = seat_at(crates_level(hall));
    g_autoptr(QpSeat) later = seat_at(crates_level(hall));
    QpKeeper *keeper = qp_keeper_new(seat, progress, fail, NULL);

    qp_keeper_follow(keeper, "g", "l", NULL);
    qp_seat_steer(seat, 0);
    for (int watches = 0; watches < 2; watches++) {
        qp_seat_set_watching(seat, watches);
        qp_keeper_write(keeper);
        g_autoptr(QpBookmark) position = qp_progress_bookmark(progress, "g", "l");
        qp_bookmark_resume(position, later);
        walk_to_the_win(later);
        assert_won(later, true, watches ? QP_ASSISTANCE_SOLUTION : QP_ASSISTANCE_NONE, 3);
    }
    qp_keeper_free(keeper);
}

static void assert_resumes_renamed_game(const char *fixture, QpAssistance assistance)
{
    g_autofree char *frozen_path = project_path(fixture);
    g_autofree char *frozen = read_text(frozen_path);
    g_autofree char *progress_path = scratch_path("progress.json");
    g_autofree char *path = project_path("tests/fixtures/format-1-renamed/after/game.xml");
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) game = qp_collection_load(path, problems);
    g_autoptr(QpProgress) progress = qp_progress_new(progress_path);
    g_autoptr(QpSeat) seat = qp_seat_new();

    write_text(progress_path, frozen);
    g_assert_true(
        qp_progress_inherit(progress, "epic", qp_collection_about(game)->former_ids, NULL));
    g_assert_cmpstr(qp_progress_level_at_hand(progress, "epic"), ==, "two");

    QpOutfit *outfit = qp_outfit_new(game, progress, 1, problems);
    g_autoptr(QpBookmark) position = qp_progress_bookmark(progress, "epic", "two");
    g_autoptr(QpSetup) setup = qp_outfit_deal_as(outfit, position);
    g_assert_nonnull(setup);
    qp_seat_start(seat, setup, 0);
    qp_bookmark_resume(position, seat);
    g_assert_cmpint(setup->ruleset->vitals(qp_seat_state(seat), 1).hp, ==, 30 - 3 - 2);
    g_assert_cmpint(qp_seat_assistance(seat), ==, assistance);

    QpKeeper *keeper = qp_keeper_new(seat, progress, fail, NULL);
    qp_keeper_follow(keeper, "epic", "two", outfit->spoils);
    qp_keeper_free(keeper);
    g_autoptr(QpBookmark) again = qp_progress_bookmark(progress, "epic", "two");
    g_assert_cmpstr(again->actions, ==, position->actions);
    g_assert_cmpint(GPOINTER_TO_INT(g_hash_table_lookup(again->deck, "imp")), ==, 2);
    qp_outfit_free(outfit);
}

static void test_frozen_positions_resume_in_a_renamed_edition(void)
{
    assert_resumes_renamed_game("tests/fixtures/format-1-renamed/before.progress.json",
                                QP_ASSISTANCE_NONE);
    assert_resumes_renamed_game("tests/fixtures/format-1-renamed/after.progress.json",
                                QP_ASSISTANCE_HINT);
}

static void test_a_sides_bar_keeps_its_length_when_a_unit_falls(void)
{
    g_autoptr(QpSeat) seat = seat_at_battle(
        "<side id='b'/>", DUEL "<unit at='3,0' card='knight' side='b'/><crate at='0,0'/>");
    g_autoptr(GArray) meters = qp_meter_list_new();

    strike(seat, 2);
    qp_seat_controls(seat)->list_meters(qp_seat_state(seat), -1, meters);
    g_assert_cmpint(g_array_index(meters, QpMeter, 0).most, ==, 5);
    g_assert_cmpint(g_array_index(meters, QpMeter, 1).value, ==, 5);
    g_assert_cmpint(g_array_index(meters, QpMeter, 1).most, ==, 3 + 5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_hint_outlasts_undo_and_redo_but_not_a_fresh_attempt);
    ADD_TEST(a_solution_is_help_only_before_the_win);
    ADD_TEST(playing_another_side_is_help_and_the_computers_win_earns_nothing);
    ADD_TEST(a_saved_position_remembers_its_help);
    ADD_TEST(frozen_positions_resume_in_a_renamed_edition);
    ADD_TEST(a_sides_bar_keeps_its_length_when_a_unit_falls);
    return g_test_run();
}
