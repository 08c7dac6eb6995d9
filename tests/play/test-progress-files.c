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

static void load(User *user, const char *text)
{
    g_autoptr(GBytes) contents = g_bytes_new(text, strlen(text));

    g_string_truncate(user->messages, 0);
    qp_session_import_progress(user->session, "saga.progress.json", contents);
    settle(user);
}

static void assert_position(User *user, guint level, guint n_actions)
{
    g_assert_cmpstr(page_of(user), ==, "play");
    g_assert_cmpuint(qp_session_level_number(user->session), ==, level);
    g_assert_cmpuint(state_of(user)->n_actions, ==, n_actions);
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

    load(user, file);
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
    load(user, file);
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
    load(user, file);
    assert_position(user, 1, 1);

    act(user);
    press(user, "levels_button");
    load(user, file);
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
    load(user, file);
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
    load(user, file);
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
    load(user, file);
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
    load(user, "{\n\"format\": 1,\noops");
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

    load(user, file);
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
    load(user, file);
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

static User *start_lone_level(const char *text)
{
    g_autofree char *path = scratch_path("lone.xml");

    put("lone.xml", text);
    return start_single_game((QpPlayerOptions){.has_progress_files = true}, path, 0);
}

static char *read_fixture(const char *name)
{
    g_autofree char *relative = g_build_filename("tests/fixtures", name, NULL);
    g_autofree char *path = project_path(relative);
    return read_text(path);
}

static void store_progress(const char *text)
{
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "qipan", "progress.json", NULL);
    g_autoptr(GBytes) contents = g_bytes_new(text, strlen(text));

    g_assert_true(qp_platform()->save_stored(path, contents, NULL));
}

/* Checks for the frozen progress: a win in three moves, and one move of a new attempt. */
static void assert_has_lone_progress(User *user)
{
    assert_position(user, 1, 1);
    g_assert_cmpint(qp_controller_best(qp_session_controller(user->session)), ==, 3);
}

static void test_a_lone_level_keeps_its_progress_until_its_play_changes(void)
{
    static const char *const edits[][2] = {
        {"<solution>rRR</solution>", ""},
        {"title=\"Corridor\" notes=\"Push twice.\"", "title='Hall' author='Ann' par='3'"},
        {"<!-- It starts at the left. -->", ""},
        {"<row>#.....#</row>", "<!-- the floor --><row>#.....#</row>"},
        {"<terrain id=\"floor\"", "<terrain id='floor' name='Tiles' art='tiles.png'"},
        {"passable=\"false\"/>", "passable='false' colour='#112233'/><terrain id='unused'/>"},
        {"<board>", "<board grid='square'>"},
    };
    g_autofree char *progress = read_fixture("format-1-lone.progress.json");
    g_autofree char *original = read_fixture("format-1-lone.level.xml");
    g_autoptr(GString) level = g_string_new(original);

    store_progress(progress);
    for (gsize i = 0; i <= G_N_ELEMENTS(edits); i++) {
        User *user = start_lone_level(level->str);
        assert_has_lone_progress(user);
        quit_session(user);
        if (i < G_N_ELEMENTS(edits))
            g_assert_cmpuint(g_string_replace(level, edits[i][0], edits[i][1], 0), ==, 1);
    }

    g_string_replace(level, "crate at=\"3,1\"", "crate at='4,1'", 0);
    g_autoptr(User) user = start_lone_level(level->str);
    assert_position(user, 1, 0);
    g_assert_cmpint(qp_controller_best(qp_session_controller(user->session)), ==, -1);
}

static void test_lone_levels_whose_libraries_differ_share_nothing(void)
{
    static const char level[] =
        "<level format='1' rules='crates'><include href='lib.xml'/><board><legend symbol='.' "
        "terrain='a'/><legend symbol='#' terrain='b'/><row>#....</row></board>"
        "<pusher at='1,0'/><crate at='3,0'/><goal at='4,0'/></level>";

    put("lib.xml", "<library format='1'><terrain id='a'/><terrain id='b'/></library>");
    User *user = start_lone_level(level);
    click_cell(user, (QpCell){2, 0}, QP_MODIFIER_NONE);
    assert_position(user, 1, 1);
    quit_session(user);

    put("lib.xml",
        "<library format='1'><terrain id='a'/><terrain id='b' passable='false'/></library>");
    user = start_lone_level(level);
    assert_position(user, 1, 0);
    g_assert_cmpstr(user->messages->str, ==, "");
    quit_session(user);
}

static void test_a_sokoban_file_resumes_in_the_level_that_it_was_left_in(void)
{
    g_autofree char *first = scratch_path("a.sok");
    g_autofree char *second = scratch_path("b.sok");
    const struct {
        const char *path;
        guint number;
    } played[] = {{first, 3}, {first, 2}, {second, 1}};

    /* The first two boards are the same, and so have one position. */
    put("a.sok", "######\n#@ $.#\n######\n\n######\n#@ $.#\n######\n\n#######\n#@  $.#\n#######\n");
    put("b.sok", "#######\n#@ $ .#\n#######\n");
    for (gsize i = 0; i < G_N_ELEMENTS(played); i++) {
        g_autoptr(User) user =
            start_single_game((QpPlayerOptions){0}, played[i].path, played[i].number);
        click_cell(user, (QpCell){2, 1}, QP_MODIFIER_NONE);
    }

    g_autoptr(User) user = start_single_game((QpPlayerOptions){0}, first, 0);
    assert_position(user, 2, 1);
}

static void test_a_frozen_position_in_a_sokoban_file_is_resumed(void)
{
    g_autofree char *progress = read_fixture("format-1-collections.progress.json");
    g_autofree char *path = scratch_path("twins.sok");

    put("twins.sok", "######\n#@ $.#\n######\n\n######\n#@ $.#\n######\n");
    store_progress(progress);

    g_autoptr(User) user = start_single_game((QpPlayerOptions){0}, path, 0);
    assert_position(user, 2, 1);
}

static void test_a_file_with_a_lone_levels_older_key_is_loaded(void)
{
    g_autofree char *progress = read_fixture("format-1-lone.progress.json");
    g_autofree char *level = read_fixture("format-1-lone.level.xml");
    g_autoptr(User) user = start_lone_level(level);

    load(user, progress);
    assert_contains(user->messages->str, "Levels won: 1. Levels in progress: 1.");
    assert_has_lone_progress(user);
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
    ADD_TEST(a_lone_level_keeps_its_progress_until_its_play_changes);
    ADD_TEST(a_file_with_a_lone_levels_older_key_is_loaded);
    ADD_TEST(restoring_leaves_other_levels_alone);
    ADD_TEST(lone_levels_whose_libraries_differ_share_nothing);
    ADD_TEST(a_sokoban_file_resumes_in_the_level_that_it_was_left_in);
    ADD_TEST(a_frozen_position_in_a_sokoban_file_is_resumed);
    return g_test_run();
}
