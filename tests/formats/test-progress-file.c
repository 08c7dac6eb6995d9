/* One game's progress as a file: what is written, what is refused, and how it is merged. */
#include "base/limits.h"
#include "formats/progress-file.h"
#include "support/levels.h"
#include "support/suite.h"

/* The game "g" was once "old". Fewer moves are better in "few", and a higher score in "many". */
static QpCollection *load_game(void)
{
    g_autofree char *few = project_path("data/games/night-shift/clocking-in.level.xml");
    g_autofree char *many = project_path("data/games/honey-works/first-taste.level.xml");
    g_autofree char *few_text = read_text(few);
    g_autofree char *many_text = read_text(many);
    g_autofree char *path = scratch_path("game.xml");
    g_autoptr(QpProblems) problems = qp_problems_new();

    put("few.xml", few_text);
    put("many.xml", many_text);
    put("game.xml", "<game format='1' id='g' former-ids='older old' title='G'>"
                    "<level id='few' href='few.xml'/><level id='many' href='many.xml'/></game>");

    QpCollection *game = qp_collection_load(path, problems);
    g_assert_nonnull(game);
    return game;
}

/* `json` has single quotes in place of double ones. */
static QpProgress *read_json(const char *json, const QpCollection *game, GError **error)
{
    g_autoptr(GBytes) contents =
        g_bytes_new_take(g_strdelimit(g_strdup(json), "'", '"'), strlen(json));
    return qp_progress_file_read(contents, game, error);
}

static void merge(QpProgress *progress, const char *json, const QpCollection *game)
{
    g_autoptr(QpProgress) loaded = read_json(json, game, NULL);

    g_assert_true(qp_progress_merge_results(progress, loaded, game, NULL));
    g_assert_true(qp_progress_merge_saved_matches(progress, loaded, game, NULL));
}

static void assert_holds(const QpProgress *progress, const QpCollection *game, const char *json)
{
    g_autoptr(QpProgress) own = qp_progress_extract(progress, game);
    g_autofree char *text = qp_progress_file_write(own);
    g_autoptr(GString) compact = g_string_new(g_strdelimit(text, "\"", '\''));

    g_string_replace(compact, " ", "", 0);
    g_string_replace(compact, "\n", "", 0);
    g_assert_cmpstr(compact->str, ==, json);
}

static void test_merging_keeps_the_better_of_everything(void)
{
    g_autoptr(QpCollection) game = load_game();
    g_autofree char *path = scratch_path("progress.json");
    g_autoptr(QpProgress) progress = qp_progress_new(path);
    g_autoptr(QpProgress) later = qp_progress_new(path);

    merge(progress,
          "{'format':1,'games':{'g':{'few':{'done':true,'best':20,'awards':{'a':2,'b':0},"
          "'deck':{'a':1}},'many':{'best':20}}}}",
          game);
    merge(progress,
          "{'format':1,'games':{'g':{'few':{'done':false,'best':30,'awards':{'a':1,'b':1},"
          "'deck':{'b':1}},'many':{'best':30}},'other':{'few':{'best':1}}}}",
          game);
    g_assert_true(qp_progress_load(later, NULL));
    assert_holds(later, game,
                 "{'format':1,'games':{'g':{'few':{'done':true,'best':20,'awards':{'a':2,'b':1},"
                 "'deck':{'b':1}},'many':{'best':30}}}}");
    g_assert_cmpint(qp_progress_get(later, "other", "few").best, ==, -1);
}

static void test_a_former_id_is_accepted(void)
{
    g_autoptr(QpCollection) game = load_game();
    g_autoptr(QpProgress) progress = qp_progress_new_in_memory();

    merge(progress,
          "{'format':1,'games':{'old':{'few':{'position':{'seed':1,'actions':'r','people':[0]}}}},"
          "'playing':{'old':'few'}}",
          game);
    g_assert_cmpstr(qp_progress_current_level(progress, "g"), ==, "few");
}

static void test_values_of_the_wrong_type_are_ignored(void)
{
    g_autoptr(QpCollection) game = load_game();
    g_autoptr(QpProgress) progress = qp_progress_new_in_memory();

    merge(progress,
          "{'format':1,'games':{'g':{'many':7,'few':{'done':'yes','best':1.5,'seed':[],"
          "'awards':{'a':'x','b':1},'deck':{'a':null},"
          "'position':{'seed':1,'actions':'r','people':'me'}}}},'playing':[]}",
          game);
    assert_holds(progress, game, "{'format':1,'games':{'g':{'few':{'awards':{'b':1}}}}}");
}

static void test_refusals_name_their_cause(void)
{
    static const char *const cases[][2] = {
        {"", "Line 1 "},
        {"{\n\n\xff}", "Line 3 "},
        {"{'format':1,\n'games':", "Line 2 "},
        {"[1]", "not a progress file"},
        {"{'format':'1','games':{}}", "not a progress file"},
        {"{'format':1,'layers':[]}", "not a progress file"},
        {"{'format':2}", "newer version"},
        {"{'format':1,'games':{'h':{'few':{'done':true}}}}", "another game"},
    };
    g_autoptr(QpCollection) game = load_game();

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(read_json(cases[i][0], game, &error));
        assert_contains(error->message, cases[i][1]);
    }

    gsize size = ((gsize)QP_MAX_FILE_MIB << 20) + 1;
    g_autoptr(GBytes) huge = g_bytes_new_take(g_malloc0(size), size);
    g_autoptr(GError) error = NULL;
    g_assert_null(qp_progress_file_read(huge, game, &error));
    assert_contains(error->message, "larger than the limit");
}

static void test_a_text_editors_encodings_are_read(void)
{
    static const char text[] =
        "\xef\xbb\xbf{\"format\": 1,\r\n\"games\": {\"g\": {\"few\": {\"best\": 7}}}}\r\n";
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
    g_autoptr(QpCollection) game = load_game();

    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
        gsize size = 0;
        char *data = g_convert(text, -1, encodings[i], "UTF-8", NULL, &size, NULL);
        g_autoptr(GBytes) contents = g_bytes_new_take(data, size);
        g_autoptr(QpProgress) loaded = qp_progress_file_read(contents, game, NULL);
        g_assert_cmpint(qp_progress_get(loaded, "g", "few").best, ==, 7);
    }
}

static void test_levels_in_no_game_take_only_their_own_entries(void)
{
    g_autoptr(QpCollection) game = qp_collection_from_text("#####\n#@$.#\n#####\n");
    g_autoptr(QpProgress) progress = qp_progress_new_in_memory();
    g_autofree char *key = qp_collection_key_of(game, 0);
    g_autofree char *expected = g_strdup_printf("{'format':1,'games':{'':{'%s':{'best':3}}}}", key);
    g_autoptr(GError) error = NULL;

    qp_progress_record(progress, NULL, "stranger", (QpLevelResult){true, 1, -1}, false, NULL);
    assert_holds(progress, game, "{'format':1,'games':{'':{}}}");
    merge(progress, "{'format':1,'games':{'':{}}}", game);
    merge(progress, expected, game);
    assert_holds(progress, game, expected);
    g_assert_null(read_json("{'format':1,'games':{'':{'stranger':{}}}}", game, &error));
    assert_contains(error->message, "another game");
}

static void test_a_lone_levels_older_entry_is_merged_with_its_present_one(void)
{
    g_autofree char *level_path = project_path("tests/fixtures/format-1-lone.level.xml");
    g_autofree char *frozen_path = project_path("tests/fixtures/format-1-lone.progress.json");
    g_autofree char *frozen = read_text(frozen_path);
    g_autofree char *path = scratch_path("progress.json");
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) game = qp_collection_load(level_path, problems);
    g_autofree char *key = qp_collection_key_of(game, 0);
    g_autoptr(QpProgress) progress = qp_progress_new(path);
    g_autoptr(QpSavedMatch) later = qp_saved_match_new();

    /* Stored progress depends on this value. */
    g_assert_cmpstr(key, ==, "824966147a1c7fa8a745");
    put("progress.json", frozen);
    later->actions = g_strdup("rR");
    qp_progress_record(progress, NULL, key, (QpLevelResult){true, 5, -1}, false, NULL);
    qp_progress_set_saved_match(progress, NULL, key, later, NULL);
    g_assert_true(qp_progress_take_over(progress, game, NULL));

    g_autoptr(QpProgress) reread = qp_progress_new(path);
    g_assert_true(qp_progress_load(reread, NULL));
    g_autoptr(QpSavedMatch) kept = qp_progress_saved_match(reread, NULL, key);
    g_assert_cmpint(qp_progress_get(reread, NULL, key).best, ==, 3);
    g_assert_cmpstr(kept->actions, ==, "rR");
    g_assert_false(qp_progress_get(reread, NULL, "5f6bbd76d4990f024599").is_done);
}

static void test_file_names_are_safe(void)
{
    g_autofree char *long_title = g_strnfill(500, 'a');
    g_autofree char *shortened = qp_progress_file_name(long_title);
    g_autofree char *plain = qp_progress_file_name("../A: \"Night\"\n\\Shift?");
    g_autofree char *fallback = qp_progress_file_name("...");

    g_assert_cmpuint(strlen(shortened), <, 100);
    g_assert_cmpstr(plain, ==, "a-night-shift.progress.json");
    g_assert_cmpstr(fallback, ==, "game.progress.json");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(merging_keeps_the_better_of_everything);
    ADD_TEST(a_former_id_is_accepted);
    ADD_TEST(values_of_the_wrong_type_are_ignored);
    ADD_TEST(refusals_name_their_cause);
    ADD_TEST(a_text_editors_encodings_are_read);
    ADD_TEST(levels_in_no_game_take_only_their_own_entries);
    ADD_TEST(a_lone_levels_older_entry_is_merged_with_its_present_one);
    ADD_TEST(file_names_are_safe);
    return g_test_run();
}
