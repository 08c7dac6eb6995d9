/* A campaign is exported, installed, translated, played, left and resumed. */
#include "e2e/driver.h"
#include "formats/file-kind.h"
#include "formats/progress.h"
#include "support/levels.h"
#include "support/program.h"
#include "support/scenarios.h"
#include "support/suite.h"
#include "support/web-pages.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static void make_campaign(const char *terms, const char *second_row)
{
    g_autofree char *boards = g_strdup_printf(
        "First\n#####\n#@$.#\n#####\n\nSecond\n########\n%s\n########\n", second_row);

    put("set.sok", boards);
    expect("convert set.sok game/ --force", NULL, 0, "", "");

    g_autofree char *campaign =
        g_strdup_printf("<game format='1' id='g' title='Pair' %s><level id='1' "
                        "href='1.level.xml'/><level id='2' href='2.level.xml'/></game>",
                        terms);
    put("game/game.xml", campaign);
}

static void make_solved_campaign(void)
{
    make_campaign("", "#@  $ .#");
    g_auto(Run) solved = qipan("solve game --write", NULL);
    g_assert_cmpint(solved.status, ==, 0);
}

static void install(void)
{
    g_autofree char *path = scratch_path("qipan/games/g.qipan");
    g_autofree char *quoted = g_shell_quote(path);
    g_autofree char *arguments = g_strconcat("pack game -o ", quoted, NULL);
    g_auto(Run) run = qipan(arguments, NULL);

    g_assert_cmpint(run.status, ==, 0);
}

/* Whether the stored match of the second level starts with these actions. */
static bool is_stored(gconstpointer actions)
{
    g_autofree char *path = scratch_path("qipan/progress.json");
    g_autoptr(QpProgress) progress = qp_progress_new(path);

    qp_progress_load(progress, NULL);
    g_autoptr(QpSavedMatch) match = qp_progress_saved_match(progress, "g", "2");
    return match != NULL && g_str_has_prefix(match->actions, actions);
}

static void test_an_installed_pack_unlocks_resumes_and_survives_a_new_edition(void)
{
    make_campaign("in-order='true'", "#@  $ .#");
    install();
    launch("QIPAN_PLAYER", NULL, "");
    click("Pair");
    await_part("text", "2|Second|");
    click("First");
    await("title", "First");
    press_keys("n");
    press_keys("Right");
    await_part("text", "Solved");
    await("title", "First");
    click("Next Level");
    await("title", "Second");
    press_keys("Right");
    await_files(is_stored, "r");
    crash();

    launch("QIPAN_PLAYER", NULL, "");
    click("Go on with level 2");
    await("board", "######## #.@.$..# ########");
    press_keys("Right");
    quit();
    await_files(is_stored, "rr");

    g_autofree char *level = get("game/2.level.xml");
    g_autofree char *reworded = replaced(level, "Second", "Latter");
    put("game/2.level.xml", reworded);
    install();
    launch("QIPAN_PLAYER", NULL, "");
    click("Go on with level 2");
    await("title", "Latter");
    await("board", "######## #..@$..# ########");
    quit();

    make_campaign("in-order='true'", "#@ $  .#");
    install();
    launch("QIPAN_PLAYER", NULL, "");
    click("Go on with level 2");
    await_part("text", "This level has changed");
    click("Close");
    await("board", "######## #@.$...# ########");
    click("levels_button");
    await_part("text", "1|First|Fewest moves: 1|2|Second|");
    click("home_button");
    await_part("text", "Recent|Pair|1 of 2 won");
    quit();
}

static void test_a_battle_resumes_with_its_deck_and_its_settings(void)
{
    g_autofree char *plain =
        scenario_xml("square", ".....",
                     "<unit at='0,0' card='knight' side='a'/><unit at='4,0' "
                     "card='dummy' side='b'/><award card='archer' count='2'/>");
    g_autofree char *second = replaced(plain, "<side id='a'/>", "<side id='a' choose='2'/>");
    g_autofree char *path = scratch_path("game.xml");

    put("1.xml", plain);
    put("2.xml", second);
    put("game.xml",
        "<game format='1' id='g'><level id='1' href='1.xml'/><level id='2' href='2.xml'/></game>");
    put("qipan/progress.json", "{\"format\": 1, \"games\": {\"g\": {\"1\": {\"done\": true, "
                               "\"awards\": {\"archer\": 2}}}}}");
    launch("QIPAN_PLAYER", path, "ALSOFT_DRIVERS=none");
    click("level_list/2");
    fill_in("GtkSpinButton", "1");
    click("Begin");
    await("faces", "Archer");
    click("Settings");
    click("Hard");
    await("find GtkPopoverMenu", "");
    await_idle();
    press_keys("m Tab Right Return Return");
    await("board", ".5..3");
    quit();

    g_autofree char *settings = get("qipan/player.ini");
    assert_contains(settings, "strength=2");
    launch("QIPAN_PLAYER", path, "");
    await("board", ".5..3");
    await("faces", "Archer");
    press_keys("ctrl+z");
    await("board", "5...3");
    quit();
}

/* Accepts the export dialog, and answers the file chooser. */
static void export_as(const char *name)
{
    g_autofree char *path = scratch_path(name);

    click("Export…");
    choose_file("Export the Game", "ctrl+a", path);
}

static QpFileKind kind_of(const char *name)
{
    g_autofree char *path = scratch_path(name);
    return qp_file_kind_of_path(path);
}

static void test_the_editor_saves_exports_and_unpacks(void)
{
    g_autofree char *campaign = scratch_path("game/game.xml");
    g_autofree char *pack = scratch_path("sent.qipan");
    g_autofree char *folder = scratch_path("unpacked");

    make_solved_campaign();
    launch("QIPAN_EDITOR", campaign, "");
    await_part("text", "Level 1|Briefing");
    click("level-briefing");
    type_text("Go east");
    await("title", "Pair •");
    press_keys("ctrl+e");
    click("Save All");
    click("Include the recorded solutions");
    click("Pack (.qipan)");
    export_as("sent");
    await_part("text", "“sent.qipan” is ready to send.");
    press_keys("ctrl+o");
    choose_file("Open Level", "ctrl+l", pack);
    choose_file("Name a Folder to Unpack the Game Into", "ctrl+a", folder);
    await_part("text", "Pair — game|Pair — unpacked|");
    quit();

    g_autofree char *list = get("unpacked/game.xml");
    g_autofree char *level = get("unpacked/1.level.xml");
    assert_contains(list, "briefing=\"Go east\"");
    g_assert_null(strstr(level, "<solution"));
}

/* Closes the dialog that has this heading, and waits for the editor's window. */
static void dismiss(const char *heading, const char *title)
{
    await("title", heading);
    press_keys("Escape");
    await("title", title);
}

static void test_a_game_becomes_a_web_page_unless_another_kind_is_chosen(void)
{
    make_solved_campaign();
    put("mine.html", "<html>Mine</html>");
    launch("QIPAN_EDITOR", "game/game.xml", "");
    await("title", "Pair");
    press_keys("ctrl+e");
    export_as("sent");
    await_part("text", "“sent.html” holds the whole game");
    dismiss("Ready to send", "Pair");
    press_keys("ctrl+e");
    await("title", "Export the game as one file");
    press_keys("shift+Tab shift+Tab shift+Tab Home Down space");
    export_as("sent");
    await_part("text", "“sent.zip” is ready to send.");
    press_keys("ctrl+e");
    export_as("mine");
    dismiss("There is a file of that name", "Pair");
    quit();

    g_autoptr(GHashTable) entries = page_entries("sent.html");
    g_autofree char *level = entry_text(entries, "2.level.xml");
    assert_contains(level, "<solution");
    g_assert_cmpint(kind_of("sent.zip"), ==, QP_FILE_ZIPPED_PAGE);
    g_assert_cmpint(kind_of("mine.html"), ==, QP_FILE_OTHER);
}

static void test_a_collection_is_exported_whole_and_only_as_a_page(void)
{
    put("one.sok", "#####\n#@$.#\n#####\nTitle: First\nSolution\nR\n");
    launch("QIPAN_EDITOR", "one.sok", "");
    await("title", "First");
    press_keys("ctrl+e");
    await("title", "Export the collection as one file");
    await("find Pack (.qipan)", "");
    click("Include the recorded solutions");
    click("Export…");
    await("title", "Export the Game");
    press_keys("Return");
    dismiss("Ready to send", "First");
    quit();

    g_autoptr(GHashTable) entries = page_entries("one.html");
    g_autofree char *text = entry_text(entries, "one.sok");
    g_assert_cmpstr(text, ==, "#####\n#@$.#\n#####\nTitle: First\n");
}

static void test_a_new_level_is_saved_and_then_exported(void)
{
    g_autofree char *path = scratch_path("new.level.xml");

    launch("QIPAN_EDITOR", NULL, "");
    click("Loading bay");
    await("title", "Loading bay");
    press_keys("ctrl+e");
    click("Save All");
    choose_file("Save Level", "ctrl+a", path);
    await("title", "Export the level as one file");
    click("Export…");
    await("title", "Export the Game");
    press_keys("Return");
    dismiss("Ready to send", "Loading bay");
    quit();

    g_autoptr(GHashTable) entries = page_entries("new.html");
    g_assert_true(g_hash_table_contains(entries, "new.level.xml"));
}

static void test_a_checkout_builds_the_player_and_the_build_can_fail_or_be_cancelled(void)
{
    g_autofree char *alive = scratch_path("checkout/alive");
    char byte = 0;

    make_solved_campaign();
    copy_program("QIPAN_EDITOR");

    /* A child of the script waits for ever, and keeps the pipe "alive" open for as long. */
    make_checkout("mkfifo never\n"
                  "(echo 'dev: [3/12] Building GLib' >&2; read -r line <never) >alive &\nwait");
    g_assert_cmpint(mkfifo(alive, 0600), ==, 0);
    int pipe_end = open(alive, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    fcntl(pipe_end, F_SETFL, 0);
    launch("QIPAN_EDITOR", "game/game.xml", "");
    await("title", "Pair");
    press_keys("ctrl+e");
    export_as("sent");
    await_part("text", "Step 3 of 12: Building GLib");
    click("Cancel");
    await_part("text", "The export was cancelled.");
    g_assert_cmpint(read(pipe_end, &byte, 1), ==, 0);
    close(pipe_end);

    make_checkout("echo 'sudo: a terminal is required' >&2; exit 1");
    press_keys("ctrl+e");
    export_as("sent");
    await_part("text", "Run \"./dev web\" in a terminal");
    await_part("text", "sudo: a terminal is required");
    dismiss("Nothing was exported", "Pair");
    g_assert_cmpint(kind_of("sent.html"), ==, QP_FILE_OTHER);

    make_checkout("echo \"$PWD/built.html\"");
    press_keys("ctrl+e");
    export_as("sent");
    dismiss("Ready to send", "Pair");
    quit();

    g_autofree char *page = get("sent.html");
    assert_contains(page, "The checkout built this");
}

static void test_the_notice_of_the_check_goes_when_the_check_ends(void)
{
    make_campaign("", "#@  $ .#");
    put("gtk-4.0/settings.ini", "[Settings]\ngtk-enable-animations=false\n");
    launch("QIPAN_EDITOR", "game/game.xml", "");
    await("title", "Pair");
    press_keys("ctrl+e");
    click("Cancel");
    await("title", "Pair");

    g_autofree char *toast = ask("toast");
    g_assert_cmpstr(toast, ==, "");
    quit();
}

static void test_a_title_is_translated_and_a_chinese_player_reads_it(void)
{
    g_autofree char *campaign = scratch_path("game/game.xml");

    make_campaign("", "#@  $ .#");
    launch("QIPAN_EDITOR", campaign, "");
    await_part("text", "Level 1|Briefing");
    click("Main menu");
    click("Translate…");
    await_part("text", "Expected a language's code");
    fill_in("language", "zh_CN");
    await_part("text", "0 of 1 translated");
    fill_in("translation-0", "Shuang");
    await_part("text", "1 of 1 translated");
    press_keys("Escape");
    await("title", "Pair •");
    press_keys("ctrl+s");
    await("title", "Pair");
    quit();

    launch("QIPAN_PLAYER", campaign, "LANGUAGE=zh_CN");
    await("title", "Shuang");
    await_part("text", "2 个关卡");
    quit();
}

/* Clicks a button that starts a level, and wins that with one push. */
static void win_by(const char *button, const char *title)
{
    click(button);
    await("title", title);
    press_keys("Right");
}

static void test_the_ending_waits_for_every_level(void)
{
    g_autofree char *campaign = scratch_path("game/game.xml");

    make_campaign("ending='Peace'", "#   @$.#");
    launch("QIPAN_PLAYER", campaign, "");
    win_by("Second", "Second");
    await_part("text", "Solved");
    await("find The Ending", "");
    click("levels_button");
    win_by("First", "First");
    click("The Ending");
    await_part("text", "The End|Peace");
    quit();
}

static void test_a_game_without_last_words_still_ends(void)
{
    g_autofree char *campaign = scratch_path("game/game.xml");

    make_campaign("", "#   @$.#");
    launch("QIPAN_PLAYER", campaign, "");
    win_by("First", "First");
    win_by("Next Level", "Second");
    await_part("text", "The Ending");
    press_keys("Return");
    await_part("text", "The End|");
    quit();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(an_installed_pack_unlocks_resumes_and_survives_a_new_edition);
    ADD_TEST(a_battle_resumes_with_its_deck_and_its_settings);
    ADD_TEST(the_editor_saves_exports_and_unpacks);
    ADD_TEST(a_game_becomes_a_web_page_unless_another_kind_is_chosen);
    ADD_TEST(a_collection_is_exported_whole_and_only_as_a_page);
    ADD_TEST(a_new_level_is_saved_and_then_exported);
    ADD_TEST(a_checkout_builds_the_player_and_the_build_can_fail_or_be_cancelled);
    ADD_TEST(the_notice_of_the_check_goes_when_the_check_ends);
    ADD_TEST(a_title_is_translated_and_a_chinese_player_reads_it);
    ADD_TEST(the_ending_waits_for_every_level);
    ADD_TEST(a_game_without_last_words_still_ends);
    return g_test_run();
}
