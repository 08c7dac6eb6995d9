/* Saving a game's progress to a file, and loading it while the game is being played. */
#include "support/duel-campaign.h"
#include "support/suite.h"
#include "support/test-platform.h"

static User *start(guint number)
{
    g_autofree char *path = scratch_path("game.xml");

    hold_jobs();
    write_campaign("");

    User *user = start_single_game((QpPlayerOptions){.has_progress_files = true}, path, number);
    if (find_node(user, "begin_button", 0) != NULL)
        press(user, "begin_button");
    return user;
}

/* Starts as if on another machine. */
static User *start_afresh(guint number)
{
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "qipan", "progress.json", NULL);

    g_assert_true(qp_platform()->save_stored(path, NULL, NULL));
    return start(number);
}

static char *save(User *user)
{
    press(user, "save_progress");
    g_assert_cmpstr(user->saved_file->heading, ==, "saga.progress.json");
    return g_strdup(user->saved_file->text);
}

/* Ends a turn without a tick, so that the autosave is still pending. */
static void act(User *user)
{
    qp_controller_end_turn(qp_session_controller(user->session), false);
}

/* Returns a file in which level 1 is won, and level 2 has had one action with the cards won. */
static char *file_from_level_two(void)
{
    g_autoptr(User) user = start(1);

    win(user);
    press(user, "next_button");
    press(user, "begin_button");
    act(user);
    return save(user);
}

static void test_play_resumes_elsewhere_with_the_cards_won(void)
{
    g_autofree char *file = file_from_level_two();
    User *user = start_afresh(0);

    load_progress(user, file);
    g_assert_cmpstr(user->messages->str, ==,
                    "“saga.progress.json” has been loaded: Levels won: 1. Levels in progress: 1. "
                    "Your own wins, best results and cards are kept.\n");
    g_assert_cmpuint(state_of(user)->n_actions, >, 0);
    g_assert_null(find_node(user, "restore_positions", 0));

    guint n_actions = state_of(user)->n_actions;
    assert_position(user, 2, n_actions);
    quit_session(user);
    user = start(0);
    assert_position(user, 2, n_actions);
    quit_session(user);
}

/* Returns a player in level 1, in which people play both sides, so that a turn is one action. */
static User *start_without_computer(void)
{
    User *user = start(1);

    qp_match_set_player(qp_controller_match(qp_session_controller(user->session)), 1,
                        QP_PLAYER_LOCAL);
    return user;
}

static void test_a_replaced_position_can_be_restored(void)
{
    User *user = start_without_computer();

    act(user);
    g_autofree char *file = save(user);
    act(user);
    act(user);
    load_progress(user, file);
    assert_contains(user->messages->str, "It replaced your position in 1 level.");
    assert_position(user, 1, 1);
    press(user, "restore_positions");
    assert_position(user, 1, 3);
    press(user, "restore_positions");
    assert_position(user, 1, 1);

    quit_session(user);
    user = start(0);
    assert_position(user, 1, 1);
    quit_session(user);
}

static void test_a_match_that_was_left_gives_way_to_the_files(void)
{
    g_autoptr(User) user = start_without_computer();

    act(user);
    g_autofree char *saved = save(user);
    g_autofree char *file = replaced(saved, "\"playing\"", "\"unknown\"");
    act(user);
    load_progress(user, file);
    assert_position(user, 1, 1);

    act(user);
    press(user, "levels_button");
    load_progress(user, file);
    g_assert_cmpstr(page_of(user), ==, "levels");
    open_level(user, 0);
    assert_position(user, 1, 1);
}

static void test_a_position_that_does_not_fit_replaces_nothing(void)
{
    g_autoptr(User) user = start_without_computer();

    act(user);
    g_autofree char *saved = save(user);
    g_autofree char *file = replaced(saved, "\"edition\": \"", "\"edition\": \"other");
    act(user);
    load_progress(user, file);
    assert_contains(user->messages->str, "1 position was left out");
    assert_position(user, 1, 2);
}

static void test_both_ways_work_while_storage_fails(void)
{
    g_autoptr(User) user = start_without_computer();

    set_storage_read_only(true);
    act(user);
    g_autofree char *file = save(user);
    assert_contains(user->messages->str, "Permission denied");
    act(user);
    load_progress(user, file);
    assert_position(user, 1, 1);
    set_storage_read_only(false);
}

static void test_the_position_on_screen_is_saved_and_not_another_windows(void)
{
    g_autoptr(User) user = start_without_computer();

    act(user);
    g_autofree char *before = save(user);
    User *other = start(0);
    act(other);
    quit_session(other);

    g_autofree char *after = save(user);
    g_assert_cmpstr(after, ==, before);
}

static void test_results_alone_update_the_page(void)
{
    static const char file[] = "{\"format\": 1, \"games\": {\"g\": {\"one\": {\"done\": true, "
                               "\"best\": 4, \"awards\": {\"archer\": 2}}}}}";
    g_autoptr(User) user = start_without_computer();

    act(user);
    load_progress(user, file);
    assert_position(user, 1, 1);
    g_assert_cmpint(qp_controller_best(qp_session_controller(user->session)), ==, 4);
    press(user, "levels_button");
    open_level(user, 1);
    assert_texts(user, "tally", "Your deck: 2 of 2 cards|");
}

static void test_a_refused_file_changes_nothing(void)
{
    g_autoptr(User) user = start_without_computer();

    act(user);
    g_autofree char *before = save(user);
    load_progress(user, "{\n\"format\": 1,\noops");
    g_assert_cmpstr(
        user->messages->str, ==,
        "“saga.progress.json” cannot be opened: Line 3 of the file cannot be read as JSON.\n");

    g_autofree char *after = save(user);
    g_assert_cmpstr(after, ==, before);
}

static void test_a_later_position_from_another_window_can_be_restored(void)
{
    g_autoptr(User) user = start_without_computer();

    act(user);
    g_autofree char *file = save(user);
    User *other = start(0);
    act(other);
    quit_session(other);

    load_progress(user, file);
    assert_contains(user->messages->str, "It replaced your position in 1 level.");
    press(user, "restore_positions");
    assert_position(user, 1, 2);
}

static void test_restoring_leaves_other_levels_alone(void)
{
    g_autoptr(User) user = start_without_computer();

    act(user);
    g_autofree char *file = save(user);
    act(user);
    qp_session_go_to_level(user->session, 2);
    settle(user);
    act(user);
    load_progress(user, file);
    qp_session_go_to_level(user->session, 2);
    settle(user);
    act(user);
    settle(user);

    guint n_actions = state_of(user)->n_actions;
    press(user, "restore_positions");
    assert_position(user, 2, n_actions);
    qp_session_go_to_level(user->session, 1);
    settle(user);
    assert_position(user, 1, 2);
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    ADD_TEST(play_resumes_elsewhere_with_the_cards_won);
    ADD_TEST(a_replaced_position_can_be_restored);
    ADD_TEST(a_match_that_was_left_gives_way_to_the_files);
    ADD_TEST(a_position_that_does_not_fit_replaces_nothing);
    ADD_TEST(both_ways_work_while_storage_fails);
    ADD_TEST(the_position_on_screen_is_saved_and_not_another_windows);
    ADD_TEST(results_alone_update_the_page);
    ADD_TEST(a_refused_file_changes_nothing);
    ADD_TEST(a_later_position_from_another_window_can_be_restored);
    ADD_TEST(restoring_leaves_other_levels_alone);
    return g_test_run();
}
