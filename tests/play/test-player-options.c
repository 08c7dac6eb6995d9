/* A player of a single game, and what a page that embeds it can ask of it. */
#include "base/settings.h"
#include "play/preferences.h"
#include "support/duel-campaign.h"
#include "support/suite.h"
#include "support/test-platform.h"

static User *start(QpPlayerOptions options, const char *name, guint number)
{
    g_autofree char *path = scratch_path(name);

    hold_jobs();
    write_campaign("");
    return start_single_game(options, path, number);
}

static void test_a_single_game_has_no_way_to_others(void)
{
    g_autoptr(User) user = start((QpPlayerOptions){0}, "game.xml", 0);
    g_auto(GStrv) recent = qp_settings_recent_files(QP_SETTINGS_PLAYER);

    g_assert_cmpstr(page_of(user), ==, "levels");
    g_assert_null(recent[0]);
    g_assert_null(find_node(user, "open_button", 0));
    g_assert_null(find_node(user, "home_button", 0));
    g_assert_false(press_key(user, 'o', QP_MODIFIER_CONTROL));
    g_assert_false(press_key(user, 'g', QP_MODIFIER_CONTROL));
    g_assert_nonnull(find_node(user, "fullscreen", 0));
    g_assert_null(find_node(user, "licences", 0));
    g_assert_null(find_node(user, "save_progress", 0));
}

static void test_the_options_change_the_settings(void)
{
    qp_preferences_load();
    qp_preference_set(QP_PREFERENCE_FULLSCREEN, true);
    g_autoptr(User) user = start((QpPlayerOptions){.lacks_fullscreen = true,
                                                   .has_progress_files = true,
                                                   .has_licences = true},
                                 "game.xml", 0);

    g_assert_null(find_node(user, "fullscreen", 0));
    g_assert_false(press_key(user, QP_KEY_F11, QP_MODIFIER_NONE));
    g_assert_cmpint(user->n_requests[QP_REQUEST_FULLSCREEN], ==, 0);
    press(user, "licences");
    g_assert_cmpint(user->n_requests[QP_REQUEST_SHOW_LICENCES], ==, 1);
    press(user, "load_progress");
    g_assert_cmpint(user->n_requests[QP_REQUEST_CHOOSE_PROGRESS_FILE], ==, 1);
}

static void test_a_refusal_leaves_a_sound_page(void)
{
    static const struct {
        const char *file, *page, *message;
    } cases[] = {{"game.xml", "levels", "there is no level 9: the last is 2"},
                 {"1.xml", "play", "there is no level 9: the file holds one level"},
                 {"missing.xml", "no_game", "“missing.xml” cannot be opened"}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(User) user =
            start((QpPlayerOptions){.has_progress_files = true}, cases[i].file, 9);

        g_assert_cmpstr(page_of(user), ==, cases[i].page);
        assert_contains(user->messages->str, cases[i].message);
        g_assert_cmpint(user->n_requests[QP_REQUEST_MESSAGE], ==, 1);
    }
}

static void test_without_a_game_there_is_no_level_or_progress(void)
{
    g_autoptr(User) user = start((QpPlayerOptions){.has_progress_files = true}, "missing.xml", 0);
    g_autoptr(GBytes) contents = g_bytes_new("{}", 2);

    g_assert_null(find_node(user, "save_progress", 0));
    g_assert_null(qp_session_status(user->session));
    qp_session_go_to_level(user->session, 1);
    qp_session_import_progress(user->session, "a.json", contents);
    settle(user);
    assert_contains(user->messages->str, "Level 1 cannot be played: No game is open.");
    assert_contains(user->messages->str, "“a.json” cannot be opened: No game is open.");
}

static void go_to(User *user, guint number, const char *page, guint number_shown)
{
    qp_session_go_to_level(user->session, number);
    settle(user);
    g_assert_cmpstr(page_of(user), ==, page);
    g_assert_cmpuint(qp_session_level_number(user->session), ==, number_shown);
}

static void test_going_to_a_level(void)
{
    g_autoptr(User) user = start((QpPlayerOptions){0}, "game.xml", 0);

    go_to(user, 0, "levels", 0);
    assert_contains(user->messages->str, "there is no level 0");
    go_to(user, 2, "play", 2);
    go_to(user, 1, "briefing", 1);
    g_assert_null(qp_session_status(user->session));
    go_to(user, 3, "briefing", 1);
    assert_contains(user->messages->str, "there is no level 3");
}

static void test_the_status_is_that_of_the_players_own_match(void)
{
    g_autofree char *path = project_path("data/games/night-shift");

    hold_jobs();
    g_autoptr(User) user = start_single_game((QpPlayerOptions){0}, path, 1);
    QpPlayController *controller = qp_session_controller(user->session);

    if (find_node(user, "begin_button", 0) != NULL)
        press(user, "begin_button");
    qp_controller_set_watching(controller, true);
    settle(user);
    g_assert_cmpint(state_of(user)->status, ==, QP_STATUS_WON);
    g_assert_cmpstr(qp_session_status(user->session), ==, "playing");
}

static void test_the_status_changes_when_the_result_is_shown(void)
{
    g_autoptr(User) user = start((QpPlayerOptions){0}, "1.xml", 0);
    QpPlayController *controller = qp_session_controller(user->session);

    click_cell(user, (QpCell){0, 0}, QP_MODIFIER_NONE);
    click_cell(user, (QpCell){1, 0}, QP_MODIFIER_NONE);
    qp_controller_click(controller, (QpCell){1, 0});
    g_assert_cmpint(state_of(user)->status, ==, QP_STATUS_WON);
    g_assert_cmpstr(qp_session_status(user->session), ==, "playing");
    settle(user);
    g_assert_cmpstr(qp_session_status(user->session), ==, "won");
}

static void test_a_file_without_an_id_resumes_after_another_was_played(void)
{
    static const char *const names[] = {"a.xsb", "b.xsb"};

    put("a.xsb", "#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n");
    put("b.xsb", "#####\n#@$.#\n#####\n\n#######\n#@  $.#\n#######\n");
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(User) player = start((QpPlayerOptions){0}, names[i], 2);
        press_at(player, "step", 0);
    }

    g_autoptr(User) user = start((QpPlayerOptions){0}, "a.xsb", 0);
    g_assert_cmpuint(qp_session_level_number(user->session), ==, 2);
    g_assert_cmpuint(state_of(user)->n_actions, ==, 1);
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    ADD_TEST(a_single_game_has_no_way_to_others);
    ADD_TEST(the_options_change_the_settings);
    ADD_TEST(a_refusal_leaves_a_sound_page);
    ADD_TEST(without_a_game_there_is_no_level_or_progress);
    ADD_TEST(going_to_a_level);
    ADD_TEST(the_status_is_that_of_the_players_own_match);
    ADD_TEST(the_status_changes_when_the_result_is_shown);
    ADD_TEST(a_file_without_an_id_resumes_after_another_was_played);
    return g_test_run();
}
