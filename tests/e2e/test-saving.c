/* What Save, Save As and Export write, and what they refuse to replace. */
#include "e2e/driver.h"
#include "formats/zip.h"
#include "support/levels.h"
#include "support/program.h"
#include "support/suite.h"

#define FIRST "; Caf\xe9\r\nFirst\r\n######\r\n#@ $.#\r\n######\r\nDate: 2005\r\n\r\n"
#define MOVED "; Caf\xe9\r\nFirst\r\n######\r\n#@$ .#\r\n######\r\nDate: 2005\r\n\r\n"
#define SECOND "Second\r\n#######\r\n#@ $ .#\r\n#######\r\n"

static void assert_holds(const char *name, const char *expected)
{
    g_autofree char *text = get(name);
    g_assert_cmpstr(text, ==, expected);
}

static void move_first_crate(void)
{
    await("title", "First");
    await_idle();
    press_keys("v");
    drag("3,1", "2,1");
    await("title", "First •");
}

static void test_a_sokoban_level_is_saved_in_its_place(void)
{
    g_autofree char *path = scratch_path("set.xsb");

    put("set.xsb", FIRST SECOND);
    launch("QIPAN_EDITOR", path, "");
    move_first_crate();
    put("set.xsb", FIRST SECOND "; Added meanwhile\r\n");
    press_keys("ctrl+s");
    await_part("text", "Saved level 1 of set.xsb.");
    assert_holds("set.xsb", MOVED SECOND "; Added meanwhile\r\n");

    /* Choosing the collection in Save As also saves the level in its place. */
    press_keys("ctrl+z");
    await("title", "First •");
    press_keys("ctrl+shift+s");
    choose_file("Save Level", "ctrl+a", path);
    click("Replace");
    await("title", "First");
    assert_holds("set.xsb", FIRST SECOND "; Added meanwhile\r\n");
    quit();
}

static void test_a_sokoban_level_follows_changes_to_its_file(void)
{
    g_autofree char *path = scratch_path("set.xsb");

    put("set.xsb", MOVED SECOND);
    launch("QIPAN_EDITOR", path, "");
    await("board", "###### #@$..# ######");
    put("set.xsb", FIRST SECOND);
    await("board", "###### #@.$.# ######");

    move_first_crate();
    g_autofree char *renamed = replaced(FIRST SECOND, "First", "Renamed");
    put("set.xsb", renamed);
    await_part("text", "The file has changed on disk");
    press_keys("ctrl+s");
    await_part("text", "Replace “set.xsb”?");
    click("Replace");
    await_part("text", "Saved level 1 of set.xsb.");
    assert_holds("set.xsb", MOVED SECOND);

    /* Once a level is removed, another is at this position, and must never be replaced. */
    press_keys("ctrl+z");
    await("title", "First •");
    put("set.xsb", SECOND);
    await_part("text", "The file has changed on disk");
    press_keys("ctrl+s");
    click("Replace");
    await_part("text", "has been changed or removed in the file");
    assert_holds("set.xsb", SECOND);
    crash();
}

static void test_typing_in_a_field_never_reaches_the_board(void)
{
    g_autofree char *path = scratch_path("set.xsb");

    put("set.xsb", SECOND);
    launch("QIPAN_EDITOR", path, "");
    await("title", "Second");
    click("title_entry");
    press_keys("ctrl+a BackSpace ctrl+a ctrl+x");
    type_text("lazy");
    press_keys("ctrl+s");
    await("title", "lazy");
    press_keys("ctrl+a BackSpace");
    type_text("hazy");
    press_keys("ctrl+s");
    await("title", "hazy");
    quit();
    assert_holds("set.xsb", "hazy\r\n#######\r\n#@ $ .#\r\n#######\r\n");
}

static void test_an_imported_map_is_not_replaced_and_its_art_stays_beside_the_level(void)
{
    g_autofree char *path = scratch_path("keep.tmx");
    g_autofree char *level = scratch_path("keep.level.xml");
    const char *map =
        "<map orientation='orthogonal' width='1' height='1' tilewidth='4' tileheight='4'>"
        "<tileset firstgid='1' tilewidth='4' tileheight='4'><image source='a.svg' width='4' "
        "height='4'/></tileset>"
        "<layer width='1' height='1'><data encoding='csv'>1</data></layer></map>";

    put("a.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'><rect width='4' "
                 "height='4'/></svg>");
    put("keep.tmx", map);
    launch("QIPAN_EDITOR", path, "");
    await_idle();
    press_keys("ctrl+s");
    choose_file("Save Level", "ctrl+a", level);
    await_part("text", "Saved keep.level.xml.");
    press_keys("ctrl+z");
    await_part("text", "Undone: Copy Art");
    press_keys("ctrl+s");
    await_part("text", "Saved keep.level.xml.");
    g_autofree char *saved = get("keep.level.xml");
    assert_contains(saved, "art=\"art/");

    click("Main menu");
    click("Export as a Tiled Map…");
    choose_file("Export as a Tiled Map", "ctrl+a", path);
    click("Replace");
    await_part("text", "That map was not exported from Qipan");
    click("Close");
    quit();
    assert_holds("keep.tmx", map);
}

static void test_a_warning_of_a_map_export_names_the_line_in_the_level(void)
{
    g_autofree char *level = scratch_path("levels/a.level.xml");
    g_autofree char *map = scratch_path("out.tmx");

    put("private.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'/>");
    put("levels/a.level.xml", "<level format='1' rules='crates'>\n"
                              "<terrain id='f' art='../private.svg'/>\n"
                              "<board><legend symbol='.' terrain='f'/><row>...</row></board>"
                              "</level>");
    launch("QIPAN_EDITOR", level, "");
    await_idle();
    click("Main menu");
    click("Export as a Tiled Map…");
    choose_file("Export as a Tiled Map", "ctrl+a", map);
    await_part("text", "a.level.xml:2: warning:");
    click("Close");
    press_keys("ctrl+q");
    g_autofree char *errors = await_exit();
    assert_contains(errors, "a.level.xml:2: warning:");
}

static void test_save_as_refuses_a_file_of_another_kind(void)
{
    g_autofree char *path = scratch_path("set.xsb");
    g_autofree char *other = scratch_path("other.xsb");

    put("set.xsb", FIRST SECOND);
    put("other.xsb", SECOND "\r\n" FIRST);
    launch("QIPAN_EDITOR", path, "");
    move_first_crate();
    press_keys("ctrl+shift+s");
    choose_file("Save Level", "ctrl+a", other);
    click("Replace");
    await_part("text", "it is a Sokoban collection, and would be replaced by a level");
    click("Save As…");
    choose_file("Save Level", "ctrl+a", "mine");
    await_part("text", "Saved mine.level.xml.");
    quit();
    assert_holds("other.xsb", SECOND "\r\n" FIRST);
    assert_holds("set.xsb", FIRST SECOND);
}

static void open_first_level_of_a_campaign(void)
{
    g_autofree char *path = scratch_path("game/1.level.xml");

    put("set.sok", "First\n######\n#@ $.#\n######\n\n" SECOND);
    expect("convert set.sok game/", NULL, 0, "", "");
    g_auto(Run) solved = qipan("solve game --level 2 --write", NULL);
    g_assert_cmpint(solved.status, ==, 0);
    launch("QIPAN_EDITOR", path, "");
}

static void save_as(const char *name, const char *answer)
{
    press_keys("ctrl+shift+s");
    choose_file("Save Level", "ctrl+a", name);
    await_part("text", "Level 1 of the game is still “1.level.xml”");
    click(answer);
}

static void test_after_save_as_the_game_can_use_the_new_file(void)
{
    open_first_level_of_a_campaign();
    move_first_crate();
    save_as("better", "Use the New File");
    await_part("text", "Saved game.xml.");
    await("title", "First");
    quit();

    g_autofree char *list = get("game/game.xml");
    assert_contains(list, "<level id=\"1\" href=\"better.level.xml\"/>");
}

static void test_save_as_says_which_level_of_the_game_it_would_replace(void)
{
    open_first_level_of_a_campaign();
    await("title", "First");
    press_keys("ctrl+shift+s");
    choose_file("Save Level", "ctrl+a", "2");
    await_part("text", "That file is level 2 of the game, “Second”.");
    click("Cancel");
    quit();

    g_autofree char *second = get("game/2.level.xml");
    assert_contains(second, "Second");
}

static void test_export_names_a_file_that_the_game_does_not_use(void)
{
    open_first_level_of_a_campaign();
    move_first_crate();
    save_as("better", "Keep the Old File");
    await("title", "First");
    press_keys("ctrl+e");
    await_part("text", "so they are left out:");
    await_part("text", "• better.level.xml");
    click("Cancel");
    quit();
}

static void test_export_takes_an_outside_file_only_when_asked(void)
{
    g_autofree char *campaign = scratch_path("game/game.xml");
    g_autofree char *pack = scratch_path("sent.qipan");

    put("private.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'/>");
    put("game/game.xml", "<game format='1' id='g' cover='../private.svg'><level id='1' "
                         "href='1.level.xml'/></game>");
    put("one.sok", "#####\n#@$.#\n#####\nSolution\nR\n");
    expect("convert one.sok game/1.level.xml", NULL, 0, "", "");
    launch("QIPAN_EDITOR", campaign, "");
    await_part("text", "Level 1|Briefing");
    press_keys("ctrl+e");
    await_part("text", "/private.svg");
    click("Export…");
    click("Include these files");
    click("Export…");
    choose_file("Export the Game", "ctrl+a", pack);
    await_part("text", "“sent.qipan” is ready to send.");
    quit();

    g_autoptr(GHashTable) entries = qp_zip_read(pack, NULL);
    g_assert_true(g_hash_table_contains(entries, "outside/private.svg"));
}

static int take_screenshot(const char *level, const char *out, const char *option)
{
    g_autofree char *level_path = scratch_path(level);
    g_autofree char *out_path = scratch_path(out);
    const char *argv[] = {
        g_getenv("QIPAN_PLAYER"), level_path, "--screenshot", out_path, option, NULL};
    int status = 0;

    g_assert_true(g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                               NULL, NULL, &status, NULL));
    return status;
}

static void test_a_screenshot_replaces_only_a_png(void)
{
    put("set.sok", SECOND);
    put("notes.png", "no image");
    g_assert_cmpint(take_screenshot("set.sok", "set.sok", NULL), !=, 0);
    g_assert_cmpint(take_screenshot("set.sok", "notes.png", NULL), !=, 0);
    assert_holds("set.sok", SECOND);
    assert_holds("notes.png", "no image");
    g_assert_cmpint(take_screenshot("set.sok", "notes.png", "--force"), ==, 0);
    g_assert_cmpint(take_screenshot("set.sok", "notes.png", NULL), ==, 0);

    /* A cover is not in the screenshot, but is protected as one of the campaign's files. */
    expect("convert set.sok one.xml", NULL, 0, "", "");
    put("game.xml",
        "<game format='1' id='g' cover='notes.png'><level id='1' href='one.xml'/></game>");
    g_assert_cmpint(take_screenshot("game.xml", "notes.png", NULL), !=, 0);
    g_assert_cmpint(take_screenshot("game.xml", "new.png", NULL), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_sokoban_level_is_saved_in_its_place);
    ADD_TEST(a_sokoban_level_follows_changes_to_its_file);
    ADD_TEST(typing_in_a_field_never_reaches_the_board);
    ADD_TEST(an_imported_map_is_not_replaced_and_its_art_stays_beside_the_level);
    ADD_TEST(save_as_says_which_level_of_the_game_it_would_replace);
    ADD_TEST(a_warning_of_a_map_export_names_the_line_in_the_level);
    ADD_TEST(save_as_refuses_a_file_of_another_kind);
    ADD_TEST(after_save_as_the_game_can_use_the_new_file);
    ADD_TEST(export_names_a_file_that_the_game_does_not_use);
    ADD_TEST(export_takes_an_outside_file_only_when_asked);
    ADD_TEST(a_screenshot_replaces_only_a_png);
    return g_test_run();
}
