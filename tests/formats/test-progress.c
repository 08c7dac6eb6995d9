/* The player's saved results. */
#include "base/destroy.h"
#include "formats/progress.h"
#include "platform/native.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/test-platform.h"

#include <glib/gstdio.h>

static void record(QpProgress *progress, const char *level, QpLevelResult result, bool high_is_best)
{
    g_assert_true(qp_progress_record(progress, "g", level, result, high_is_best, NULL));
}

static void test_only_better_results_replace_and_windows_share_the_file(void)
{
    g_autofree char *path = scratch_path("deep/progress.json");
    g_autoptr(QpProgress) one = qp_progress_new(path);
    g_autoptr(QpProgress) other = qp_progress_new(path);

    record(one, "few", (QpLevelResult){true, 30, -1}, false);
    record(other, "many", (QpLevelResult){false, G_GINT64_CONSTANT(5000000000), 7}, true);
    record(one, "few", (QpLevelResult){false, 31, -1}, false);
    record(one, "many", (QpLevelResult){false, 40, -1}, true);
    g_assert_true(qp_progress_load(other, NULL));
    g_assert_true(qp_progress_get(other, "g", "few").is_done);
    g_assert_cmpint(qp_progress_get(other, "g", "few").best, ==, 30);
    g_assert_cmpint(qp_progress_get(other, "g", "many").best, ==, G_GINT64_CONSTANT(5000000000));
    g_assert_cmpint(qp_progress_get(other, "g", "many").seed, ==, 7);
    g_assert_cmpint(qp_progress_get(other, NULL, "few").best, ==, -1);
}

static void test_the_frozen_file_opens_whole_and_keeps_what_is_unknown(void)
{
    g_autofree char *fixture = project_path("tests/fixtures/format-1.progress.json");
    g_autofree char *frozen = read_text(fixture);
    g_autofree char *text = replaced(frozen, "\"games\"", "\"later\": [1], \"games\"");
    g_autofree char *path = scratch_path("progress.json");
    g_autoptr(QpProgress) progress = qp_progress_new(path);

    write_text(path, text);
    record(progress, "new", (QpLevelResult){true, 1, -1}, true);
    g_assert_cmpint(qp_progress_get(progress, "samples", "honeycomb").best, ==, 4280);
    g_assert_cmpint(qp_progress_get(progress, "samples", "honeycomb").seed, ==, 4000000000);
    g_assert_true(qp_progress_get(progress, NULL, "0123456789abcdef0123").is_done);
    g_autofree char *saved = read_text(path);
    assert_contains(saved, "\"later\"");
}

static void test_a_byte_order_mark_is_no_damage(void)
{
    g_autofree char *path = scratch_path("progress.json");
    g_autoptr(QpProgress) progress = qp_progress_new(path);

    write_text(path, "\xef\xbb\xbf{\"format\": 1, \"games\": {\"g\": {\"a\": {\"best\": 7}}}}");
    g_assert_true(qp_progress_load(progress, NULL));
    g_assert_cmpint(qp_progress_get(progress, "g", "a").best, ==, 7);
}

static void test_a_damaged_file_is_set_aside_and_a_newer_one_left_alone(void)
{
    static const struct {
        const char *text, *cause;
    } damaged[] = {
        {"", "Line 1 "},
        {"{\"format\": 1, \"games\": {", "Line 1 "},
        {"{\n\"format\": 1,\n// A note\n\"games\": {}}", "Line 3 "},
        {"{\n\"format\": 1, \"caf\xe9\": 1}", "Line 2 "},
        {"[1]", "no valid format number"},
        {"{\"format\": \"one\"}", "no valid format number"},
    };
    g_autofree char *path = scratch_path("progress.json");
    g_autoptr(QpProgress) progress = qp_progress_new(path);

    for (gsize i = 0; i < G_N_ELEMENTS(damaged); i++) {
        g_autofree char *spare = g_strdup_printf("progress.json.damaged-%zu", i + 1);
        g_autoptr(GError) error = NULL;
        write_text(path, damaged[i].text);
        g_assert_false(qp_progress_load(progress, &error));
        assert_contains(error->message, spare);
        assert_contains(error->message, damaged[i].cause);
        g_autofree char *kept = get(spare);
        g_assert_cmpstr(kept, ==, damaged[i].text);
    }

    write_text(path, "{\"format\": 2}");
    g_assert_false(
        qp_progress_record(progress, "g", "a", (QpLevelResult){true, 1, -1}, true, NULL));
    g_autofree char *newer = read_text(path);
    g_assert_cmpstr(newer, ==, "{\"format\": 2}");
}

static void assert_has_frozen_position(const QpProgress *progress, const char *game)
{
    g_autoptr(QpSavedMatch) saved_match = qp_progress_saved_match(progress, game, "ford");

    g_assert_cmpstr(qp_progress_current_level(progress, game), ==, "ford");
    g_assert_cmpstr(saved_match->setup_digest, ==, "2876a387b88e22c4f103");
    g_assert_cmpuint(saved_match->seed, ==, 4000000000);
    g_assert_cmpstr(saved_match->actions, ==, "move 6,3 3,3\nend");
    g_assert_cmpmem(saved_match->people->data, saved_match->people->len * sizeof(int),
                    ((int[]){0, 2}), 2 * sizeof(int));
    g_assert_cmpint(GPOINTER_TO_INT(g_hash_table_lookup(saved_match->deck, "archer")), ==, 2);
}

static void test_a_frozen_position_is_read_written_and_dropped_alone(void)
{
    g_autofree char *fixture = project_path("tests/fixtures/format-1-position.progress.json");
    g_autofree char *frozen = read_text(fixture);
    g_autofree char *path = scratch_path("progress.json");
    g_autoptr(QpProgress) progress = qp_progress_new(path);

    write_text(path, frozen);
    g_assert_true(qp_progress_load(progress, NULL));
    assert_has_frozen_position(progress, "saga");

    g_autoptr(QpSavedMatch) saved_match = qp_progress_saved_match(progress, "saga", "ford");
    g_assert_true(qp_progress_set_saved_match(progress, NULL, "ford", saved_match, NULL));
    g_assert_true(qp_progress_set_saved_match(progress, "saga", "ford", NULL, NULL));
    g_assert_true(qp_progress_load(progress, NULL));
    assert_has_frozen_position(progress, NULL);
    g_assert_null(qp_progress_current_level(progress, "saga"));
    g_assert_true(qp_progress_get(progress, "saga", "ford").is_done);
}

static GHashTable *storage; /* key → GBytes */

static GBytes *load_from_memory(const char *key, GError **error)
{
    GBytes *contents = g_hash_table_lookup(storage, key);
    return contents != NULL ? g_bytes_ref(contents) : NULL;
}

static bool save_in_memory(const char *key, GBytes *contents, GError **error)
{
    if (contents != NULL)
        g_hash_table_insert(storage, g_strdup(key), g_bytes_ref(contents));
    else
        g_hash_table_remove(storage, key);
    return true;
}

static void test_progress_needs_only_the_platforms_storage(void)
{
    g_autofree char *path = scratch_path("progress.json");
    g_autoptr(QpProgress) one = qp_progress_new(path);
    g_autoptr(QpProgress) other = qp_progress_new(path);

    storage = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, qp_destroy_bytes);
    g_hash_table_insert(storage, g_strdup(path), g_bytes_new_static("damaged", 7));
    test_platform()->load_stored = load_from_memory;
    test_platform()->save_stored = save_in_memory;

    g_assert_false(qp_progress_load(one, NULL));
    record(one, "few", (QpLevelResult){true, 30, -1}, false);
    g_assert_true(qp_progress_load(other, NULL));
    g_assert_cmpint(qp_progress_get(other, "g", "few").best, ==, 30);
    g_assert_cmpuint(g_hash_table_size(storage), ==, 2);
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));

    *test_platform() = qp_native_platform;
    g_hash_table_unref(storage);
}

static bool save_position(QpProgress *progress, const char *level, const char *actions)
{
    g_autoptr(QpSavedMatch) match = qp_saved_match_new();

    match->actions = g_strdup(actions);
    return qp_progress_set_saved_match(progress, "g", level, actions != NULL ? match : NULL, NULL);
}

static void assert_position(const QpProgress *progress, const char *level, const char *actions)
{
    g_autoptr(QpSavedMatch) match = qp_progress_saved_match(progress, "g", level);

    g_assert_cmpstr(match != NULL ? match->actions : NULL, ==, actions);
}

static void test_unsaved_changes_are_kept_and_merged_with_another_windows(void)
{
    g_autofree char *path = scratch_path("progress.json");
    g_autoptr(QpProgress) one = qp_progress_new(path);
    g_autoptr(QpProgress) other = qp_progress_new(path);

    g_assert_true(save_position(one, "won", "l"));
    set_storage_read_only(true);
    qp_progress_record(one, "g", "won", (QpLevelResult){true, 30, -1}, false, NULL);
    qp_progress_record(one, "g", "won", (QpLevelResult){true, 35, -1}, false, NULL);
    qp_progress_record(one, "g", "shared", (QpLevelResult){true, 30, -1}, false, NULL);
    g_assert_false(save_position(one, "won", NULL));
    g_assert_false(save_position(one, "own", "u"));
    g_assert_false(save_position(one, "own", "uu"));
    g_assert_false(save_position(one, "shared", "d"));
    g_assert_true(qp_progress_get(one, "g", "won").is_done);
    assert_position(one, "won", NULL);

    set_storage_read_only(false);
    record(other, "won", (QpLevelResult){true, 32, -1}, false);
    record(other, "shared", (QpLevelResult){true, 20, -1}, false);
    g_assert_true(save_position(other, "shared", "r"));
    g_assert_true(qp_progress_save_pending(one, NULL));
    g_assert_true(qp_progress_load(other, NULL));
    g_assert_cmpint(qp_progress_get(other, "g", "won").best, ==, 30);
    g_assert_cmpint(qp_progress_get(other, "g", "shared").best, ==, 20);
    assert_position(other, "won", NULL);
    assert_position(other, "own", "uu");
    assert_position(other, "shared", "r");

    /* A change that has been saved is not made a second time. */
    g_assert_true(save_position(other, "own", NULL));
    g_assert_true(qp_progress_load(one, NULL));
    assert_position(one, "own", NULL);
}

static void test_progress_in_memory_takes_the_place_of_a_damaged_file(void)
{
    g_autofree char *path = scratch_path("progress.json");
    g_autoptr(QpProgress) progress = qp_progress_new(path);
    g_autoptr(QpProgress) later = qp_progress_new(path);
    g_autoptr(GError) error = NULL;

    record(progress, "won", (QpLevelResult){true, 30, -1}, false);
    write_text(path, "");
    g_assert_false(qp_progress_load(progress, &error));
    assert_contains(error->message, "the progress that this window had");
    g_assert_true(qp_progress_load(later, NULL));
    g_assert_cmpint(qp_progress_get(later, "g", "won").best, ==, 30);
}

static void test_former_progress_is_inherited_once_the_file_can_be_read(void)
{
    g_autofree char *path = scratch_path("progress.json");
    g_autoptr(QpProgress) progress = qp_progress_new(path);
    g_autoptr(QpProgress) later = qp_progress_new(path);

    g_assert_cmpint(g_mkdir(path, 0700), ==, 0);
    g_assert_false(qp_progress_inherit(progress, "g", "old", NULL));
    g_assert_false(save_position(progress, "second", "l"));
    g_assert_cmpint(g_rmdir(path), ==, 0);
    write_text(path, "{\"format\": 1, \"games\": {\"old\": {\"first\": {\"best\": 7}}}}");
    g_assert_true(qp_progress_save_pending(progress, NULL));

    g_assert_true(qp_progress_load(later, NULL));
    g_assert_cmpint(qp_progress_get(later, "g", "first").best, ==, 7);
    assert_position(later, "second", "l");
}

static void test_a_win_survives_another_window_that_replaces_a_damaged_file(void)
{
    g_autofree char *path = scratch_path("progress.json");
    g_autoptr(QpProgress) stale = qp_progress_new(path);
    g_autoptr(QpProgress) winner = qp_progress_new(path);

    g_assert_true(save_position(stale, "other", "l"));
    record(winner, "won", (QpLevelResult){true, 30, -1}, false);
    write_text(path, "junk");
    g_assert_false(qp_progress_load(stale, NULL));
    g_assert_true(qp_progress_load(winner, NULL));
    g_assert_true(qp_progress_save_pending(winner, NULL));

    g_assert_true(qp_progress_load(stale, NULL));
    g_assert_true(qp_progress_get(stale, "g", "won").is_done);
    g_assert_cmpint(qp_progress_get(stale, "g", "won").best, ==, 30);
    assert_position(stale, "other", "l");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(only_better_results_replace_and_windows_share_the_file);
    ADD_TEST(the_frozen_file_opens_whole_and_keeps_what_is_unknown);
    ADD_TEST(a_byte_order_mark_is_no_damage);
    ADD_TEST(a_damaged_file_is_set_aside_and_a_newer_one_left_alone);
    ADD_TEST(a_frozen_position_is_read_written_and_dropped_alone);
    ADD_TEST(progress_needs_only_the_platforms_storage);
    ADD_TEST(unsaved_changes_are_kept_and_merged_with_another_windows);
    ADD_TEST(progress_in_memory_takes_the_place_of_a_damaged_file);
    ADD_TEST(former_progress_is_inherited_once_the_file_can_be_read);
    ADD_TEST(a_win_survives_another_window_that_replaces_a_damaged_file);
    return g_test_run();
}
