/* What the commands may replace, and that a refusal or a failure leaves every file as it was. */
#include "base/file.h"
#include "formats/output.h"
#include "formats/zip.h"
#include "support/levels.h"
#include "support/program.h"
#include "support/suite.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define FIRST "First\n#####\n#@$.#\n#####\n\n"
#define SECOND "Second\n######\n#@ $.#\n######\n\n"
#define THIRD "Third\n######\n#@$ .#\n######\n\n"

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void describe_folder(GString *text, const char *folder)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);

    for (const char *name; entries != NULL && (name = g_dir_read_name(entries)) != NULL;)
        g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, compare_names);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GBytes) bytes = qp_file_read_unlogged(paths->pdata[i]);
        g_string_append_printf(text, "%s %u\n", (char *)paths->pdata[i],
                               bytes != NULL ? g_bytes_hash(bytes) : 0);
        describe_folder(text, paths->pdata[i]);
    }
}

/* Returns every name in the scratch folder, with a hash of its contents. */
static char *snapshot(void)
{
    g_autofree char *anything = scratch_path("anything");
    g_autofree char *folder = g_path_get_dirname(anything);
    GString *text = g_string_new(NULL);

    describe_folder(text, folder);
    return g_string_free(text, FALSE);
}

static void assert_succeeds(const char *arguments)
{
    g_auto(Run) run = qipan(arguments, NULL);

    g_assert_cmpstr(run.err, ==, "");
    g_assert_cmpint(run.status, ==, 0);
}

static void assert_changes_nothing(const char *arguments, const char *cause)
{
    g_autofree char *before = snapshot();
    g_auto(Run) run = qipan(arguments, NULL);
    g_autofree char *after = snapshot();

    assert_contains(run.err, cause);
    g_assert_cmpint(run.status, ==, 1);
    g_assert_cmpstr(after, ==, before);
}

static void make_files(void)
{
    put("set.sok", FIRST SECOND);
    put("other.sok", THIRD SECOND);
    put("notes.txt", "Buy milk.\n");
    put("diary.txt", "Monday.\nRain.\n\nAn idea:\n" FIRST "Tuesday.\nMore rain.\n");
    put("settings.xml", "<level name='of another program'/>");
    put("a.library.xml", "<library format='1'/>");
    assert_succeeds("convert set.sok g/");
    assert_succeeds("convert set.sok g/draft.level.xml --level 2");
    assert_succeeds("convert set.sok a.level.xml --level 1");
    assert_succeeds("pack g -o g.qipan");
}

static void zip_game_with_notes(void)
{
    g_autofree char *pack = scratch_path("g.qipan");
    g_autofree char *backup = scratch_path("backup.qipan");
    g_autoptr(GHashTable) entries = qp_zip_read(pack, NULL);

    g_hash_table_insert(entries, g_strdup("notes.txt"), g_bytes_new_static("ideas", 5));
    g_autoptr(GBytes) zip = qp_zip_write(entries, NULL);
    g_assert_true(qp_file_replace(backup, zip, NULL));
}

static void test_another_kind_of_file_takes_force(void)
{
    static const char *const cases[][2] = {
        {"pack g -o g/draft.level.xml", "it is a level, and would be replaced by a pack"},
        {"convert a.level.xml a.library.xml", "it is a library, and would be replaced by a level"},
        {"convert a.level.xml settings.xml", "it is a file of another kind"},
        {"convert set.sok notes.txt", "it is a file of another kind"},
        {"convert set.sok diary.txt", "it is a file of another kind"},
        {"pack g -o backup.qipan", "it is a file of another kind"},
        {"convert a.level.xml other.sok", "it is a Sokoban collection"},
        {"convert a.level.xml g/game.xml", "it is a game's list of levels"},
    };

    make_files();
    zip_game_with_notes();
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *forced = g_strconcat(cases[i][0], " --force", NULL);
        assert_changes_nothing(cases[i][0], cases[i][1]);
        assert_changes_nothing(cases[i][0], "--force replaces it");
        assert_succeeds(forced);
    }
}

static void test_the_same_kind_and_an_empty_file_are_replaced(void)
{
    make_files();
    put("empty.xml", "");
    assert_succeeds("convert set.sok a.level.xml --level 2");
    assert_succeeds("convert set.sok empty.xml --level 2");
    assert_succeeds("convert set.sok other.sok");
    assert_succeeds("convert set.sok set.txt");
    assert_succeeds("convert other.sok set.txt");
    assert_succeeds("pack g -o g.qipan");

    g_autofree char *level = get("a.level.xml");
    g_autofree char *filled = get("empty.xml");
    g_autofree char *collection = get("other.sok");
    assert_contains(level, "Second");
    g_assert_cmpstr(filled, ==, level);
    assert_contains(collection, "First");
}

static void test_an_input_is_not_replaced_under_any_name(void)
{
    static const char *const commands[] = {
        "convert g g/game.xml --level 1",  "convert g g/2.level.xml --level 1",
        "convert a.level.xml a.level.xml", "convert a.level.xml g/../a.level.xml",
        "convert a.level.xml link.xml",    "convert set.sok set.sok",
        "pack g.qipan -o g.qipan",         "pack g -o g/1.level.xml",
    };
    g_autofree char *link = scratch_path("link.xml");

    make_files();
    g_assert_cmpint(symlink("a.level.xml", link), ==, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        assert_changes_nothing(commands[i], "it is one of the files that are being read");
}

static void test_a_file_that_was_not_named_takes_force(void)
{
    make_files();
    put("keep.tileset.png", "someone's picture");
    assert_changes_nothing("convert a.level.xml keep.tmx", "keep.tileset.png: error:");
    assert_succeeds("convert a.level.xml keep.tmx --force");
    assert_succeeds("convert set.sok keep.tmx --level 2");

    put("new/2.level.xml", "<level format='1'/>");
    assert_changes_nothing("convert set.sok new/", "new/2.level.xml: error:");
}

static void test_several_files_are_written_all_or_none(void)
{
    g_autofree char *second = scratch_path("g/2.level.xml");
    g_autofree char *loose = scratch_path("loose/b.library.xml");

    make_files();
    put("other.sok", THIRD FIRST);
    g_assert_cmpint(g_chmod(second, 0444), ==, 0);
    assert_changes_nothing("convert other.sok g/ --force", "2.level.xml: error:");
    assert_changes_nothing("solve g --write", "read-only");

    put("loose/a.library.xml", "<library format='1'/>");
    put("loose/b.library.xml", "<library format='1'/>");
    g_assert_cmpint(g_chmod(loose, 0444), ==, 0);
    assert_changes_nothing("format loose", "b.library.xml: error:");
}

/*
 * "clash" cannot be renamed into place, since staging the file after it has made a folder of that
 * name.
 */
static void test_a_late_failure_puts_back_what_was_replaced(void)
{
    g_autoptr(QpOutput) output = qp_output_new(QP_FORCE_ON);
    g_autoptr(GBytes) contents = g_bytes_new_static("new", 3);
    const char *const names[] = {"old.txt", "made/here.txt", "clash", "clash/inside.txt"};
    g_autofree char *folder = scratch_path("out");

    put("out/old.txt", "old");
    g_autofree char *before = snapshot();
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_build_filename(folder, names[i], NULL);
        qp_output_add_side_file(output, path, contents);
    }
    g_assert_false(qp_output_write(output, NULL));
    g_assert_true(g_str_has_suffix(qp_output_failed_path(output), "/clash"));

    g_autofree char *after = snapshot();
    g_assert_cmpstr(after, ==, before);
}

static void test_a_file_that_changed_since_it_was_read_is_left_alone(void)
{
    g_autofree char *path = scratch_path("a.txt");
    g_autoptr(GBytes) contents = g_bytes_new_static("mine", 4);
    g_autoptr(GError) error = NULL;

    put("a.txt", "first");
    qp_file_start_read_log();
    g_autoptr(GBytes) as_read = qp_file_read(path, NULL);
    put("a.txt", "someone else's");
    g_assert_false(qp_output_update(path, as_read, contents, &error));
    assert_contains(error->message, "changed it since it was read");
    g_assert_false(qp_output_save(path, contents, QP_FORCE_ON, NULL));

    g_autofree char *text = get("a.txt");
    g_assert_cmpstr(text, ==, "someone else's");
}

static char *id_of_game(const char *name)
{
    g_autofree char *text = get(name);
    const char *id = strstr(text, " id=\"") + strlen(" id=\"");
    return g_strndup(id, strcspn(id, "\""));
}

static void test_converted_games_share_progress_only_with_their_own_versions(void)
{
    put("a/levels.sok", FIRST SECOND);
    put("b/levels.sok", THIRD FIRST);
    assert_succeeds("convert a/levels.sok one/");
    assert_succeeds("convert a/levels.sok same/");
    assert_succeeds("convert b/levels.sok two/");
    g_autofree char *one = id_of_game("one/game.xml");
    g_autofree char *same = id_of_game("same/game.xml");
    g_autofree char *two = id_of_game("two/game.xml");
    g_assert_cmpstr(one, ==, same);
    g_assert_cmpstr(one, !=, two);

    put("a/levels.sok", FIRST SECOND THIRD);
    assert_succeeds("convert a/levels.sok one/ --force");
    assert_succeeds("convert b/levels.sok same/ --force");
    g_autofree char *updated = id_of_game("one/game.xml");
    g_autofree char *unrelated = id_of_game("same/game.xml");
    g_assert_cmpstr(updated, ==, one);
    g_assert_cmpstr(unrelated, ==, two);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(another_kind_of_file_takes_force);
    ADD_TEST(the_same_kind_and_an_empty_file_are_replaced);
    ADD_TEST(an_input_is_not_replaced_under_any_name);
    ADD_TEST(a_file_that_was_not_named_takes_force);
    ADD_TEST(several_files_are_written_all_or_none);
    ADD_TEST(a_late_failure_puts_back_what_was_replaced);
    ADD_TEST(a_file_that_changed_since_it_was_read_is_left_alone);
    ADD_TEST(converted_games_share_progress_only_with_their_own_versions);
    return g_test_run();
}
