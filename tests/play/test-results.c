/* What a result counts for after help, how saved positions come back, and the sides' HP bars. */
#include "play/autosave.h"
#include "play/loadout.h"
#include "support/boards.h"
#include "support/controllers.h"
#include "support/levels.h"
#include "support/scenarios.h"
#include "support/suite.h"

static const char hall[] = "#######\n#@ $ .#\n#######\nSolution\nrRR";

static void walk_to_the_win(QpPlayController *controller)
{
    while (qp_controller_state(controller)->status == QP_STATUS_PLAYING)
        qp_controller_step(controller, 0);
}

static void assert_won(QpPlayController *controller, bool is_earned, QpAssistance assistance,
                       gint64 best)
{
    g_assert_cmpint(qp_controller_state(controller)->status, ==, QP_STATUS_WON);
    g_assert_cmpint(qp_controller_eligibility(controller)->is_earned, ==, is_earned);
    g_assert_cmpint(qp_controller_eligibility(controller)->assistance, ==, assistance);
    g_assert_cmpint(qp_controller_best(controller), ==, best);
}

static void test_a_hint_outlasts_undo_and_redo_but_not_a_fresh_attempt(void)
{
    g_autoptr(QpPlayController) controller = controller_for(crates_level(hall));

    qp_controller_step(controller, 0);
    see_hint(controller);
    qp_controller_undo(controller);
    walk_to_the_win(controller);
    assert_won(controller, true, QP_ASSISTANCE_HINT, -1);

    qp_controller_restart(controller);
    qp_controller_restart(controller);
    qp_controller_redo(controller);
    walk_to_the_win(controller);
    assert_won(controller, true, QP_ASSISTANCE_HINT, -1);

    qp_controller_restart(controller);
    qp_controller_step(controller, 0);
    qp_controller_undo(controller);
    qp_controller_redo(controller);
    walk_to_the_win(controller);
    assert_won(controller, true, QP_ASSISTANCE_NONE, 3);
}

static void test_a_solution_is_help_only_before_the_win(void)
{
    g_autoptr(QpPlayController) controller = controller_for(crates_level(hall));

    qp_controller_set_watching(controller, true);
    qp_controller_restart(controller);
    qp_controller_set_watching(controller, false);
    walk_to_the_win(controller);
    assert_won(controller, true, QP_ASSISTANCE_SOLUTION, -1);

    qp_controller_restart(controller);
    walk_to_the_win(controller);
    qp_controller_set_watching(controller, true);
    qp_controller_set_watching(controller, false);
    assert_won(controller, true, QP_ASSISTANCE_NONE, 3);
}

static QpPlayController *controller_for_battle(const char *enemy, const char *body)
{
    g_autofree char *plain = scenario_xml("square", "....", body);
    g_autofree char *xml = replaced(plain, "<side id='b'/>", enemy);
    return controller_for(level_from_xml(xml));
}

static void strike(QpPlayController *controller, int x)
{
    qp_controller_click(controller, (QpCell){1, 0});
    qp_controller_click(controller, (QpCell){x, 0});
    qp_controller_click(controller, (QpCell){x, 0});
}

static void let_computer_act(QpPlayController *controller)
{
    guint32 before = qp_controller_state(controller)->n_actions;

    qp_match_set_player(qp_controller_match(controller), 0, QP_PLAYER_COMPUTER);
    hold_jobs();
    qp_controller_proceed(controller);
    g_assert_true(run_next_job());
    g_assert_cmpuint(qp_controller_state(controller)->n_actions, >, before);
    qp_match_set_player(qp_controller_match(controller), 0, QP_PLAYER_LOCAL);
}

#define DUEL "<unit at='1,0' card='knight' side='a'/><unit at='2,0' card='dummy' side='b'/>"

static void test_playing_another_side_is_help_and_the_computers_win_earns_nothing(void)
{
    g_autoptr(QpPlayController) controller =
        controller_for_battle("<side id='b' control='computer'/>", DUEL);

    let_computer_act(controller);
    assert_won(controller, false, QP_ASSISTANCE_COMPUTER, -1);
    qp_controller_undo(controller);
    strike(controller, 2);
    assert_won(controller, true, QP_ASSISTANCE_COMPUTER, -1);

    qp_controller_restart(controller);
    qp_match_set_player(qp_controller_match(controller), 1, QP_PLAYER_LOCAL);
    qp_controller_end_turn(controller, false);
    qp_controller_end_turn(controller, false);
    strike(controller, 2);
    assert_won(controller, true, QP_ASSISTANCE_OPPONENT, -1);
}

static void fail(gpointer unused, const GError *error)
{
    g_assert_no_error(error);
}

static void test_a_saved_position_remembers_its_help(void)
{
    g_autoptr(QpProgress) progress = qp_progress_new_in_memory();
    g_autoptr(QpPlayController) controller = controller_for(crates_level(hall));
    g_autoptr(QpPlayController) later = controller_for(crates_level(hall));
    QpAutosave *autosave = qp_autosave_new(controller, progress, fail, NULL);

    qp_autosave_start(autosave, "g", "l", NULL);
    qp_controller_step(controller, 0);
    for (int watches = 0; watches < 2; watches++) {
        qp_controller_set_watching(controller, watches);
        qp_autosave_flush(autosave);
        g_autoptr(QpSavedMatch) position = qp_progress_saved_match(progress, "g", "l");
        qp_saved_match_resume(position, later);
        walk_to_the_win(later);
        assert_won(later, true, watches ? QP_ASSISTANCE_SOLUTION : QP_ASSISTANCE_NONE, 3);
    }
    qp_autosave_free(autosave);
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
    g_autoptr(QpPlayController) controller = qp_controller_new();

    write_text(progress_path, frozen);
    g_assert_true(
        qp_progress_inherit(progress, "epic", qp_collection_metadata(game)->former_ids, NULL));
    g_assert_cmpstr(qp_progress_current_level(progress, "epic"), ==, "two");

    QpLoadout *loadout = qp_loadout_new(game, progress, 1, problems);
    g_autoptr(QpSavedMatch) position = qp_progress_saved_match(progress, "epic", "two");
    g_autoptr(QpSetup) setup = qp_loadout_set_up_saved(loadout, position);
    g_assert_nonnull(setup);
    qp_controller_start(controller, setup, 0);
    qp_saved_match_resume(position, controller);
    g_assert_cmpint(setup->game_type->rules->piece_info(qp_controller_state(controller), 1).hp, ==,
                    30 - 3 - 2);
    g_assert_cmpint(qp_controller_assistance(controller), ==, assistance);

    QpAutosave *autosave = qp_autosave_new(controller, progress, fail, NULL);
    qp_autosave_start(autosave, "epic", "two", loadout->card_rewards);
    qp_autosave_free(autosave);
    g_autoptr(QpSavedMatch) again = qp_progress_saved_match(progress, "epic", "two");
    g_assert_cmpstr(again->actions, ==, position->actions);
    g_assert_cmpint(GPOINTER_TO_INT(g_hash_table_lookup(again->deck, "imp")), ==, 2);
    qp_loadout_free(loadout);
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
    g_autoptr(QpPlayController) controller = controller_for_battle(
        "<side id='b'/>", DUEL "<unit at='3,0' card='knight' side='b'/><crate at='0,0'/>");
    g_autoptr(GArray) meters = qp_meter_list_new();

    strike(controller, 2);
    qp_controller_controls(controller)->list_meters(qp_controller_state(controller), -1, meters);
    g_assert_cmpint(g_array_index(meters, QpMeter, 0).max, ==, 5);
    g_assert_cmpint(g_array_index(meters, QpMeter, 1).value, ==, 5);
    g_assert_cmpint(g_array_index(meters, QpMeter, 1).max, ==, 3 + 5);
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
