/* Which stored progress a level still has after its file, or the player, has changed. */
#include "base/platform.h"
#include "formats/pack.h"
#include "formats/setup-digest.h"
#include "model/heights.h"
#include "play/autosave.h"
#include "support/battles.h"
#include "support/heights.h"
#include "support/levels.h"
#include "support/scenarios.h"
#include "support/sessions.h"
#include "support/suite.h"
#include "support/test-platform.h"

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
        {"<terrain id='floor'", "<terrain passable='true' id='floor'"},
        {"<legend symbol=\".\"", "<legend symbol='x' terrain='unused'/><legend symbol='.'"},
        {"<row>#.....#</row>", "<row>#..,,,#</row><legend symbol=',' terrain='floor'/>"},
        {"<pusher at=\"1,1\"/>\n  <crate at=\"3,1\"/>", "<crate at=\"3,1\"/><pusher at='1,1'/>"},
        {"</level>", "<event id='bye' on='win'><say text='Well done.'/></event></level>"},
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

/* Whether a match that was saved on a flat level fits that level with these heights. */
static bool fits_hills(const char *actions, const char *heights)
{
    g_autoptr(QpLevel) level = starter_level(
        "", "square", ".^. ...",
        "<unit at='0,0' card='knight' side='a'/><unit at='2,1' card='knight' side='b'/>");
    g_autoptr(QpSetup) flat = setup_for(level);
    g_autoptr(QpSetup) hilly = setup_for(with_heights(level, heights));
    g_autoptr(QpSavedMatch) saved = qp_saved_match_new();

    saved->setup_digest = qp_setup_digest(flat);
    g_free(saved->actions);
    saved->actions = g_strdup(actions);
    return qp_saved_match_fits(saved, hilly);
}

static void test_a_match_outlasts_new_heights_unless_they_change_its_position(void)
{
    g_assert_true(fits_hills("move 0,0 1,1", "019 019"));
    g_assert_false(fits_hills("move 0,0 1,1", "090 090"));

    /* The move goes round the cliff, and so misses the spikes that it had stepped on. */
    g_assert_false(fits_hills("move 0,0 1,1", "090 000"));
}

static void test_matches_from_the_flat_lantern_road_fit_its_hills(void)
{
    g_autofree char *path = project_path("data/games/lantern-road");
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) game = qp_collection_load(path, problems);

    for (guint number = 1; number <= qp_collection_count(game); number++) {
        g_autoptr(QpSetup) hilly = qp_collection_new_setup(game, number, problems);
        g_autoptr(QpLevel) flat = qp_level_copy(hilly->level);
        g_autoptr(QpSavedMatch) saved = qp_saved_match_new();
        const QpRecord *solution = qp_level_get(flat, QP_SECTION_SOLUTIONS, 0);

        g_assert_nonnull(hilly->heights);
        qp_level_remove_heights(flat);
        saved->setup_digest = qp_level_play_digest(flat);
        saved->seed = qp_level_solution_seed(flat, qp_as_solution(solution));
        g_free(saved->actions);
        saved->actions = g_strstrip(g_strdup(solution->text));
        *strrchr(saved->actions, '\n') = '\0';
        g_assert_true(qp_saved_match_fits(saved, hilly));
    }
}

static char *digest_with(const char *body)
{
    g_autofree char *xml = scenario_xml("square", "...", body);
    g_autoptr(QpLevel) level = level_from_xml(xml);

    return qp_level_play_digest(level);
}

static void test_the_digest_changes_only_with_what_affects_play(void)
{
#define KNIGHT "<unit at='0,0' card='knight' side='a' id='k'/>"
#define DUMMY "<unit at='1,0' card='dummy' side='b'/>"
#define EVENT(body) KNIGHT DUMMY "<event id='e' on='start'>" body "</event>"
#define HEAL "<heal amount='1' unit='k'/>"
    static const struct {
        const char *body, *other;
        bool is_same;
    } pairs[] = {
        {EVENT(HEAL), DUMMY KNIGHT "<event id='e' on='start'>" HEAL "</event>", true},
        {EVENT(HEAL), EVENT("<say card='archer' text='Hi.'/>" HEAL), true},
        {KNIGHT DUMMY, EVENT("<say unit='k' text='Hi.'/>"), true},
        {"<zone id='z' cells='0,0'/>", "<zone id='z' cells='0,0' hidden='true'/>", true},
        {KNIGHT DUMMY, EVENT(HEAL), false},
        {KNIGHT DUMMY, EVENT("<say text='Hi.'><chance percent='50'/></say>"), false},
        {EVENT(HEAL), EVENT("<chance percent='50'/>" HEAL), false},
        {DUMMY, "<unit at='1,0' card='dummy' side='b' attack='0'/>", false},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
        g_autofree char *digest = digest_with(pairs[i].body);
        g_autofree char *other = digest_with(pairs[i].other);
        if (g_str_equal(digest, other) != pairs[i].is_same)
            g_error("wrong for %s", pairs[i].other);
    }
}

/* Returns the digest of a row of 200 terrains, and then one more cell of the terrain `last`. */
static char *digest_of_many_terrains(gunichar first_symbol, int last)
{
    g_autoptr(GString) xml = g_string_new("<level format='1' rules='crates'>");
    g_autoptr(GString) legend = g_string_new(NULL);
    g_autoptr(GString) row = g_string_new(NULL);

    for (int i = 0; i < 200; i++) {
        g_string_append_printf(xml, "<terrain id='t%d'/>", i);
        g_string_append_printf(legend, "<legend symbol='&#%u;' terrain='t%d'/>", first_symbol + i,
                               i);
        g_string_append_unichar(row, first_symbol + i);
    }
    g_string_append_unichar(row, first_symbol + last);
    g_string_append_printf(xml, "<board>%s<row>%s</row></board></level>", legend->str, row->str);

    g_autoptr(QpLevel) level = level_from_xml(xml->str);
    return qp_level_play_digest(level);
}

static void test_the_digest_tells_many_terrains_apart_whatever_their_symbols(void)
{
    g_autofree char *digest = digest_of_many_terrains(0x4e00, 150);
    g_autofree char *other_symbols = digest_of_many_terrains(0x5e00, 150);
    g_autofree char *other_cell = digest_of_many_terrains(0x4e00, 151);

    g_assert_cmpstr(digest, ==, other_symbols);
    g_assert_cmpstr(digest, !=, other_cell);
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

static void test_a_sokoban_file_resumes_in_the_window_that_acted_last(void)
{
    g_autofree char *path = scratch_path("a.sok");

    put("a.sok", "#######\n#@  $.#\n#######\n\n######\n#@ $.#\n######\n");
    User *first = start_single_game((QpPlayerOptions){0}, path, 1);
    click_cell(first, (QpCell){2, 1}, QP_MODIFIER_NONE);

    User *second = start_single_game((QpPlayerOptions){0}, path, 2);
    click_cell(second, (QpCell){2, 1}, QP_MODIFIER_NONE);
    quit_session(second);
    click_cell(first, (QpCell){3, 1}, QP_MODIFIER_NONE);
    quit_session(first);

    g_autoptr(User) user = start_single_game((QpPlayerOptions){0}, path, 0);
    assert_position(user, 1, 2);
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

    load_progress(user, progress);
    assert_contains(user->messages->str, "Levels won: 1. Levels in progress: 1.");
    assert_has_lone_progress(user);
    load_progress(user, progress);
    g_assert_null(strstr(user->messages->str, "replaced"));
}

/* Writes a campaign of the frozen lone level, and stores a frozen position for it. */
static void write_corridor_campaign(const char *progress_fixture)
{
    g_autofree char *level = read_fixture("format-1-lone.level.xml");
    g_autofree char *progress = read_fixture(progress_fixture);

    put("a.xml", level);
    put("game.xml", "<game format='1' id='g'><level id='a' href='a.xml'/></game>");
    store_progress(progress);
}

static void edit_file(const char *name, const char *old, const char *new)
{
    g_autofree char *text = get(name);
    g_autofree char *edited = replaced(text, old, new);

    put(name, edited);
}

static User *start_export(const char *campaign_path, bool has_solutions)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) campaign = qp_collection_load(campaign_path, problems);
    g_autoptr(GBytes) pack =
        qp_pack_write(campaign, (QpPackOptions){.has_solutions = has_solutions}, NULL);
    g_autofree char *path = scratch_path("export.qipan");

    g_assert_true(g_file_set_contents(path, g_bytes_get_data(pack, NULL),
                                      (gssize)g_bytes_get_size(pack), NULL));
    return start_single_game((QpPlayerOptions){0}, path, 0);
}

/* `message` is the heading of the only message that is shown, or "". */
static void assert_export_resumes(bool has_solutions, guint n_actions, const char *message)
{
    g_autofree char *path = scratch_path("game.xml");
    g_autoptr(User) user = start_export(path, has_solutions);
    g_autofree char *heading = g_strndup(user->messages->str, strcspn(user->messages->str, ":"));

    assert_position(user, 1, n_actions);
    g_assert_cmpstr(heading, ==, message);
}

static void test_an_old_position_is_resumed_in_an_export_that_lacks_the_notes(void)
{
    write_corridor_campaign("format-1-notes-digest.progress.json");
    assert_export_resumes(false, 1, "Your saved moves have been replayed");
    assert_export_resumes(false, 1, "");
    assert_export_resumes(true, 1, "");
}

static void test_an_old_position_is_checked_exactly_where_the_notes_remain(void)
{
    write_corridor_campaign("format-1-notes-digest.progress.json");
    assert_export_resumes(true, 1, "");

    write_corridor_campaign("format-1-notes-digest.progress.json");
    edit_file("a.xml", "crate at=\"3,1\"", "crate at='4,1'");
    assert_export_resumes(true, 0, "This level has changed");
}

static void test_an_old_position_whose_moves_are_illegal_is_dropped(void)
{
    write_corridor_campaign("format-1-notes-digest.progress.json");
    edit_file("a.xml", "<row>#.....#</row>", "<row>#.#...#</row>");
    assert_export_resumes(false, 0, "This level has changed");
}

static void test_a_position_with_an_edition_version_is_always_checked_exactly(void)
{
    write_corridor_campaign("format-1-edition-version.progress.json");
    assert_export_resumes(false, 1, "");
    edit_file("a.xml", "crate at=\"3,1\"", "crate at='4,1'");
    assert_export_resumes(false, 0, "This level has changed");
}

static void test_an_old_position_keeps_its_deck_in_an_export_that_lacks_the_notes(void)
{
    g_autofree char *path = project_path("tests/fixtures/format-1-renamed/before/game.xml");
    g_autofree char *frozen = read_fixture("format-1-renamed/before.progress.json");

    /* The level has no notes. With some, the stored digest would be another. */
    g_autofree char *progress = replaced(frozen, "d10f384ff8c89b43bbbe", "0123456789abcdef0123");
    store_progress(progress);
    hold_jobs();

    g_autoptr(User) user = start_export(path, false);
    assert_position(user, 2, 5);
    assert_contains(user->messages->str, "Your saved moves have been replayed");
}

int main(int argc, char **argv)
{
    init_session_tests(&argc, &argv);
    ADD_TEST(a_lone_level_keeps_its_progress_until_its_play_changes);
    ADD_TEST(a_match_outlasts_new_heights_unless_they_change_its_position);
    ADD_TEST(matches_from_the_flat_lantern_road_fit_its_hills);
    ADD_TEST(the_digest_changes_only_with_what_affects_play);
    ADD_TEST(a_sokoban_file_resumes_in_the_window_that_acted_last);
    ADD_TEST(the_digest_tells_many_terrains_apart_whatever_their_symbols);
    ADD_TEST(lone_levels_whose_libraries_differ_share_nothing);
    ADD_TEST(a_sokoban_file_resumes_in_the_level_that_it_was_left_in);
    ADD_TEST(a_frozen_position_in_a_sokoban_file_is_resumed);
    ADD_TEST(a_file_with_a_lone_levels_older_key_is_loaded);
    ADD_TEST(an_old_position_is_resumed_in_an_export_that_lacks_the_notes);
    ADD_TEST(an_old_position_is_checked_exactly_where_the_notes_remain);
    ADD_TEST(an_old_position_whose_moves_are_illegal_is_dropped);
    ADD_TEST(a_position_with_an_edition_version_is_always_checked_exactly);
    ADD_TEST(an_old_position_keeps_its_deck_in_an_export_that_lacks_the_notes);
    return g_test_run();
}
