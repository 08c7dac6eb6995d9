/* The way through a campaign: locks, briefings, decks, resuming, the ending and the home page. */
#include "formats/progress.h"
#include "support/duel-campaign.h"
#include "support/levels.h"
#include "support/scenarios.h"
#include "support/sessions.h"
#include "support/suite.h"
#include "support/test-platform.h"

static User *open_campaign(void)
{
    g_autofree char *path = scratch_path("game.xml");

    hold_jobs();

    User *user = start_player();
    open_game(user, path);
    return user;
}

static User *begin_first_level(const char *attributes)
{
    write_campaign(attributes);

    User *user = open_campaign();
    open_level(user, 0);
    press(user, "begin_button");
    return user;
}

static void assert_row(User *user, guint index, const char *note, bool is_locked)
{
    g_autoptr(QpNode) row = qp_session_row(user->session, "level_list", index);
    const QpNode *shown = qp_node_find(row, "note", 0);

    g_assert_cmpstr(shown != NULL ? shown->text : NULL, ==, note);
    g_assert_true(row->is_disabled == is_locked);
}

static void test_a_win_unlocks_the_next_level(void)
{
    write_campaign("in-order='true'");
    g_autoptr(User) user = open_campaign();

    assert_row(user, 1, NULL, true);
    g_assert_null(qp_session_row(user->session, "level_list", 2));
    g_assert_false(qp_session_run(user->session, (QpCommand){QP_COMMAND_OPEN_LEVEL, 1}));
    open_level(user, 0);
    assert_text_has(user, "briefing", "Level 1 of 2|");
    assert_texts(user, "briefing_label", "Go.|");
    press(user, "begin_button");
    g_assert_false(press_key(user, 'n', QP_MODIFIER_NONE));

    win(user);
    assert_texts(user, "result_box",
                 "Victory for A|in round 1|2 cards won|Next Level|Play Again|Undo|");
    press(user, "levels_button");
    assert_row(user, 0, "Fewest rounds: 1", false);
    assert_row(user, 1, NULL, false);
    g_assert_cmpuint(find_node(user, "level_list", 0)->list.selected, ==, 1);
    g_assert_null(find_node(user, "credits_button", 0));
}

static void test_cards_that_were_won_are_chosen_within_the_limit(void)
{
    g_autoptr(User) user = begin_first_level("");

    win(user);
    press(user, "again_button");
    win(user);
    assert_texts(user, "award_box", "Already yours|");
    press(user, "next_button");
    assert_texts(user, "tally", "Your deck: 2 of 2 cards|");
    set_number(user, "copies", 0, 2);
    assert_texts(user, "tally", "Your deck: leave 1 card behind|");
    g_assert_false(qp_session_run(user->session, (QpCommand){QP_COMMAND_BEGIN}));
    set_number(user, "copies", 1, 0);
    press(user, "begin_button");
    for (int place = 0; place < 2; place++)
        g_assert_cmpstr(qp_node_find(find_node(user, "slot", place), "face", 0)->accessible_name,
                        ==, "Archer");
}

static void test_enter_leads_from_the_last_win_to_the_ending(void)
{
    g_autoptr(User) user = begin_first_level("credits='By us.'");

    press(user, "levels_button");
    press(user, "credits_button");
    assert_texts(user, "ending", "Saga|By us.|Back to the Levels|");
    press(user, "back_button");
    for (guint index = 0; index < 2; index++) {
        press_key(user, 'l', QP_MODIFIER_CONTROL);
        open_level(user, index);
        press(user, "begin_button");
        win(user);
    }
    qp_viewport_key_pressed(qp_play_board_viewport(qp_session_board(user->session)), QP_KEY_ENTER,
                            QP_MODIFIER_NONE);
    assert_texts(user, "ending", "The End|Peace.|By us.|Back to the Levels|");
}

static bool has_saved_match(void)
{
    g_autoptr(QpProgress) progress = qp_progress_new(NULL);

    g_assert_true(qp_progress_load(progress, NULL));
    return qp_progress_current_level(progress, "g") != NULL;
}

static void test_a_position_is_saved_by_the_clock_and_dropped_by_the_win(void)
{
    g_autoptr(User) user = begin_first_level("");

    press(user, "warning");
    g_assert_false(has_saved_match());
    qp_session_run(user->session, (QpCommand){QP_COMMAND_END_TURN});
    g_assert_false(has_saved_match());
    settle(user);
    g_assert_true(has_saved_match());

    press(user, "end_turn_button");
    win(user);
    g_assert_false(has_saved_match());
}

static void test_a_saved_position_of_a_changed_level_is_given_up(void)
{
    User *earlier = begin_first_level("");
    g_autofree char *changed = scenario_xml("square", "....", DUEL);

    end_turn(earlier);
    quit_session(earlier);
    put("1.xml", changed);

    g_autoptr(User) user = open_campaign();
    assert_contains(user->messages->str, "This level has changed");
    g_assert_cmpstr(page_of(user), ==, "briefing");
    g_assert_false(has_saved_match());
}

static void test_the_list_leads_back_to_the_match_with_its_history(void)
{
    g_autoptr(User) user = begin_first_level("");

    end_turn(user);
    press(user, "levels_button");
    assert_row(user, 0, "In progress", false);
    g_assert_false(press_key(user, 'z', QP_MODIFIER_CONTROL));
    open_level(user, 0);
    assert_texts(user, "turn_label", "B to play|");
    g_assert_true(press_key(user, 'z', QP_MODIFIER_CONTROL));
}

static GBytes *refuse_to_read(const char *path, GError **error)
{
    g_error("%s was read", path);
    return NULL;
}

static void test_playing_reads_no_file(void)
{
    g_autoptr(User) user = begin_first_level("");
    QpPlatform before = *test_platform();

    test_platform()->read_file = refuse_to_read;
    click_cell(user, (QpCell){0, 0}, QP_MODIFIER_NONE);
    end_turn(user);
    *test_platform() = before;
    assert_texts(user, "turn_label", "B to play|");
}

static void test_the_difficulty_is_one_in_both_menus(void)
{
    g_autoptr(User) user = begin_first_level("");
    const QpNode *settings = find_node(user, "settings_button", 0);

    qp_session_run(user->session, qp_node_find(settings, "difficulty", QP_STRENGTH_HARD)->command);
    g_assert_true(find_node(user, "difficulty", QP_STRENGTH_HARD)->button.is_on);
    press_at(user, "difficulty", QP_STRENGTH_EASY);
    settings = find_node(user, "settings_button", 0);
    g_assert_true(qp_node_find(settings, "difficulty", QP_STRENGTH_EASY)->button.is_on);
}

static void test_home_lists_recent_and_installed_games(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "qipan", "games", "m", NULL);
    g_autofree char *installed = g_build_filename(folder, "game.xml", NULL);
    g_autoptr(User) user = begin_first_level("");

    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    write_text(installed,
               "<game format='1' id='m' title='Mine'><level id='a' href='a.xml'/></game>");
    win(user);
    press(user, "home_button");
    assert_text_has(user, "home", "Recent|Saga|1 of 2 won|Games|Mine|1 level|");
    g_assert_null(find_node(user, "levels_button", 0));
    press(user, "game_tile");
    g_assert_cmpuint(find_node(user, "level_list", 0)->list.selected, ==, 1);
}

static void test_a_refused_file_leaves_the_match_alone(void)
{
    g_autoptr(User) user = begin_first_level("");
    g_autofree char *path = scratch_path("bad.xml");

    put("bad.xml", "<level");
    open_game(user, path);
    assert_contains(user->messages->str, "“bad.xml” cannot be opened: bad.xml:1");

    g_autofree char *folder = scratch_path("saga");
    put("saga/game.xml", "<game");
    open_game(user, folder);
    assert_contains(user->messages->str, "“saga” cannot be opened: saga/game.xml:1");
    win(user);
    g_assert_nonnull(find_node(user, "next_button", 0));
}

static void test_full_screen_is_asked_for_again_in_the_next_run(void)
{
    hold_jobs();

    User *earlier = start_player();
    g_assert_cmpint(earlier->n_requests[QP_REQUEST_FULLSCREEN], ==, 0);
    press_key(earlier, QP_KEY_F11, QP_MODIFIER_NONE);
    g_assert_cmpint(earlier->n_requests[QP_REQUEST_FULLSCREEN], ==, 1);
    qp_session_note_fullscreen(earlier->session, true);
    quit_session(earlier);

    g_autoptr(User) user = start_player();
    g_assert_cmpint(user->n_requests[QP_REQUEST_FULLSCREEN], ==, 1);
    g_assert_true(find_node(user, "fullscreen", 0)->button.is_on);
}

static void test_a_win_that_cannot_be_saved_counts_and_is_saved_on_quitting(void)
{
    User *earlier = begin_first_level("in-order='true'");

    end_turn(earlier);
    set_storage_read_only(true);
    end_turn(earlier);
    win(earlier);
    press(earlier, "next_button");
    press(earlier, "begin_button");
    end_turn(earlier);
    press(earlier, "levels_button");
    assert_contains(earlier->messages->str, "Permission denied");
    assert_row(earlier, 0, "Fewest rounds: 2", false);
    assert_row(earlier, 1, "In progress", false);
    set_storage_read_only(false);
    quit_session(earlier);

    g_autoptr(User) user = open_campaign();
    assert_texts(user, "turn_label", "B to play|");
    press(user, "levels_button");
    assert_row(user, 0, "Fewest rounds: 2", false);
}

/* Opens the first level in a second window, ends one turn there, and quits. */
static void end_turn_in_another_window(void)
{
    g_autofree char *path = scratch_path("game.xml");
    g_autoptr(User) other = start_player();

    qp_session_open(other->session, path, 1);
    settle(other);
    if (g_str_equal(page_of(other), "briefing"))
        press(other, "begin_button");
    end_turn(other);
}

static void test_the_list_resumes_what_another_window_saved(void)
{
    write_campaign("");
    g_autoptr(User) user = open_campaign();

    end_turn_in_another_window();
    open_level(user, 0);
    g_assert_cmpstr(page_of(user), ==, "play");
    g_assert_cmpint(state_of(user)->n_actions, ==, 1);

    press(user, "levels_button");
    end_turn_in_another_window();
    open_level(user, 0);
    g_assert_cmpint(state_of(user)->n_actions, ==, 2);
}

static void test_the_briefing_resumes_what_another_window_saved(void)
{
    write_campaign("");
    g_autoptr(User) user = open_campaign();

    open_level(user, 0);
    end_turn_in_another_window();
    press(user, "begin_button");
    g_assert_cmpint(state_of(user)->n_actions, ==, 1);
}

static void test_home_resumes_what_another_window_saved(void)
{
    write_campaign("");
    g_autoptr(User) user = open_campaign();

    press(user, "home_button");
    end_turn_in_another_window();
    press(user, "game_tile");
    g_assert_cmpstr(page_of(user), ==, "play");
}

static void assert_begins_with_two_archers(User *user)
{
    open_level(user, 1);
    press(user, "begin_button");
    for (int place = 0; place < 2; place++)
        g_assert_cmpstr(qp_node_find(find_node(user, "slot", place), "face", 0)->accessible_name,
                        ==, "Archer");
}

static void test_a_chosen_deck_is_remembered_without_a_position(void)
{
    User *earlier = begin_first_level("");

    win(earlier);
    press(earlier, "next_button");
    set_number(earlier, "copies", 1, 0);
    set_number(earlier, "copies", 0, 2);
    press(earlier, "begin_button");
    press(earlier, "levels_button");
    assert_begins_with_two_archers(earlier);
    quit_session(earlier);

    g_autoptr(User) user = open_campaign();
    assert_begins_with_two_archers(user);
}

static void test_the_key_cursor_does_not_carry_into_the_next_level(void)
{
    g_autoptr(User) user = begin_first_level("");

    win(user);
    g_assert_nonnull(qp_play_board_cell_caption(qp_session_board(user->session)));
    press(user, "next_button");
    press(user, "begin_button");
    g_assert_null(find_node(user, "terrain", 0));
    g_assert_cmpint(qp_play_board_piece(qp_session_board(user->session)), <, 0);
}

static guint count_messages(const User *user)
{
    guint count = 0;

    for (const char *next = user->messages->str; *next != '\0'; next++)
        count += *next == '\n';
    return count;
}

static void test_each_trouble_with_progress_is_reported_once_until_a_save_works(void)
{
    g_autoptr(User) user = begin_first_level("");
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "qipan", "progress.json", NULL);

    end_turn(user);
    write_text(path, "{,");
    end_turn(user);
    g_assert_cmpuint(count_messages(user), ==, 1);

    set_storage_read_only(true);
    end_turn(user);
    end_turn(user);
    g_assert_cmpuint(count_messages(user), ==, 2);
    set_storage_read_only(false);
    end_turn(user);
    set_storage_read_only(true);
    end_turn(user);
    g_assert_cmpuint(count_messages(user), ==, 3);
    set_storage_read_only(false);
}

static void test_a_hint_in_another_window_counts_for_the_same_position(void)
{
    g_autoptr(User) user = begin_first_level("");

    end_turn(user);
    press(user, "levels_button");

    User *other = open_campaign();
    g_assert_true(press_key(other, QP_KEY_F3, QP_MODIFIER_NONE));
    quit_session(other);

    open_level(user, 0);
    g_assert_cmpint(qp_controller_assistance(qp_session_controller(user->session)), ==,
                    QP_ASSISTANCE_HINT);
}

static void test_a_hint_does_not_replace_another_windows_position(void)
{
    User *stale = begin_first_level("");

    end_turn(stale);
    User *other = open_campaign();
    end_turn(other);
    guint n_actions = state_of(other)->n_actions;
    quit_session(other);

    g_assert_true(press_key(stale, QP_KEY_F3, QP_MODIFIER_NONE));
    quit_session(stale);

    g_autoptr(User) user = open_campaign();
    g_assert_cmpuint(state_of(user)->n_actions, ==, n_actions);
}

static void test_a_card_that_costs_too_much_says_so(void)
{
    g_autofree char *plain = scenario_xml(
        "square", "...",
        DUEL "<card id='giant' name='Giant' cost='9'/><deck id='d'><entry ref='giant'/></deck>");
    g_autofree char *level = replaced(plain, "<side id='a'/>", "<side id='a' deck='d' hand='1'/>");
    g_autofree char *path = scratch_path("costly.xml");

    put("costly.xml", level);
    hold_jobs();
    g_autoptr(User) user = start_single_game((QpPlayerOptions){0}, path, 0);
    click_card(user, 0, QP_MODIFIER_NONE);
    assert_text_has(user, "prompt_label", "Giant costs 9 energy");
    g_assert_true(press_key(user, QP_KEY_ESCAPE, QP_MODIFIER_NONE));
    assert_text_has(user, "prompt_label", "Click a unit");
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    ADD_TEST(a_win_unlocks_the_next_level);
    ADD_TEST(cards_that_were_won_are_chosen_within_the_limit);
    ADD_TEST(enter_leads_from_the_last_win_to_the_ending);
    ADD_TEST(a_position_is_saved_by_the_clock_and_dropped_by_the_win);
    ADD_TEST(a_saved_position_of_a_changed_level_is_given_up);
    ADD_TEST(the_list_leads_back_to_the_match_with_its_history);
    ADD_TEST(playing_reads_no_file);
    ADD_TEST(the_difficulty_is_one_in_both_menus);
    ADD_TEST(home_lists_recent_and_installed_games);
    ADD_TEST(a_refused_file_leaves_the_match_alone);
    ADD_TEST(full_screen_is_asked_for_again_in_the_next_run);
    ADD_TEST(a_win_that_cannot_be_saved_counts_and_is_saved_on_quitting);
    ADD_TEST(the_list_resumes_what_another_window_saved);
    ADD_TEST(the_briefing_resumes_what_another_window_saved);
    ADD_TEST(home_resumes_what_another_window_saved);
    ADD_TEST(a_chosen_deck_is_remembered_without_a_position);
    ADD_TEST(the_key_cursor_does_not_carry_into_the_next_level);
    ADD_TEST(each_trouble_with_progress_is_reported_once_until_a_save_works);
    ADD_TEST(a_hint_in_another_window_counts_for_the_same_position);
    ADD_TEST(a_hint_does_not_replace_another_windows_position);
    ADD_TEST(a_card_that_costs_too_much_says_so);
    return g_test_run();
}
