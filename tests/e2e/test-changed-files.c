/* The editor follows what other programs do to a level's file, its libraries and its art. */
#include "e2e/driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <glib/gstdio.h>

static void put_level(const char *name, const char *row)
{
    g_autofree char *xml = g_strdup_printf(
        "<level format='1' rules='crates' title='%s'><include href='lib/a.xml'/><board>"
        "<legend symbol='.' terrain='floor'/><row>%s</row></board></level>",
        name, row);
    put(name, xml);
}

static void put_library(const char *name)
{
    g_autofree char *xml = g_strdup_printf(
        "<library format='1'><terrain id='floor' name='%s' art='a.svg'/></library>", name);
    put("lib/a.xml", xml);
}

static void put_art(const char *colour)
{
    g_autofree char *svg =
        g_strdup_printf("<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'>"
                        "<rect width='1' height='1' fill='%s'/></svg>",
                        colour);
    put("lib/a.svg", svg);
}

static void open_level(void)
{
    g_autofree char *path = scratch_path("one.xml");

    put_level("one.xml", "...");
    put_library("Lawn");
    put_art("red");
    launch("QIPAN_EDITOR", path, "");
    await("board", "...");
    await_idle();
}

static void test_libraries_and_their_art_are_followed(void)
{
    open_level();
    await_part("1,0", "red");
    put_art("blue");
    await_part("1,0", "blue");
    put_library("Meadow");
    await_part("text", "Meadow");
    await("title", "one.xml");
    quit();
}

static void test_a_file_that_changes_behind_another_tab_is_reloaded(void)
{
    open_level();
    press_keys("ctrl+n");
    await("title", "New Level");
    press_keys("Return");
    await("title", "Untitled");
    put_level("one.xml", "....");
    await("toast", "one.xml changed on disk, and was reloaded.|");
    press_keys("ctrl+Page_Up");
    await("board", "....");
    quit();
}

static void test_a_deleted_file_is_reported_and_saved_again(void)
{
    g_autofree char *path = scratch_path("one.xml");

    open_level();
    g_assert_cmpint(g_remove(path), ==, 0);
    await_part("text", "Another program has moved or deleted the file.");
    await("title", "one.xml •");
    await("find Reload", "");
    press_keys("ctrl+w");
    await("title", "Save the changes to “one.xml”?");
    click("Save");
    g_autofree char *errors = await_exit();
    g_autofree char *saved = get("one.xml");
    g_assert_cmpstr(errors, ==, "");
    assert_contains(saved, "<row>...</row>");
}

static void test_a_reload_waits_for_a_number_that_is_being_typed(void)
{
    open_level();
    click("width_spin");
    xdotool("key ctrl+a type 1");
    await("focus", "1|");
    put_library("Meadow");
    put_level("one.xml", ".....");
    await_part("text", "The file has changed on disk, and you have unsaved changes.");
    await("board", "...");
    press_keys("2 Return");
    await("board", "............");
    await_part("text", "Meadow");
    press_keys("ctrl+z");
    await("board", "...");
    crash();
}

static void test_a_reload_waits_for_a_cell_of_the_card_table(void)
{
    g_autofree char *xml = sketch_xml("square", "...", "0,0:a:knight 2,0:b:knight");

    put("two.xml", xml);
    launch("QIPAN_EDITOR", "two.xml", "");
    click("cards_page");
    click("table_button");
    click("dummy-hp");
    xdotool("key ctrl+a type 1");
    await("focus", "1|");
    put("two.xml", xml);
    await_part("text", "The file has changed on disk, and you have unsaved changes.");
    press_keys("7 Return");
    await("title", "Untitled •");
    await_part("text", "Dummy|17|");
    crash();
}

/* Renames a terrain of the library from its tab, saves both files, and deletes the level's file. */
static void rename_save_and_delete_level(void)
{
    g_autofree char *path = scratch_path("one.xml");

    open_level();
    click("terrain_page");
    click("library_button");
    await("title", "a.xml");
    click("Rename…");
    await("title", "Rename “Lawn”");
    xdotool("key ctrl+a type turf");
    press_keys("Return");
    await("tabs", "• one.xml|• a.xml*|");
    press_keys("ctrl+s");
    await("tabs", "one.xml|a.xml*|");
    g_assert_cmpint(g_remove(path), ==, 0);
    await("tabs", "• one.xml|a.xml*|");
}

static void test_closing_the_only_copy_asks_even_after_a_rename(void)
{
    rename_save_and_delete_level();
    press_keys("ctrl+Page_Up ctrl+w");
    await("title", "Save the changes to “one.xml”?");
    click("Save");
    await_file_with("", "one.xml", "turf");
    await("tabs", "a.xml*|");
    quit();
}

static void test_saving_asks_before_it_makes_a_companions_file_again(void)
{
    g_autofree char *path = scratch_path("one.xml");

    rename_save_and_delete_level();
    press_keys("ctrl+z ctrl+s");
    await("title", "Save “one.xml” again?");
    press_keys("Escape");
    await("tabs", "• one.xml*|• a.xml|");
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));

    press_keys("ctrl+Page_Down ctrl+s");
    await("title", "Save “one.xml” again?");
    click("Save");
    await_file_with("", "one.xml", "terrain=\"floor\"");
    await("tabs", "one.xml*|a.xml|");
    quit();
}

static void test_a_game_follows_the_files_of_its_levels(void)
{
    g_autofree char *path = scratch_path("game.xml");
    g_autofree char *sketch = sketch_xml("square", "...", "0,0:a:knight 2,0:b:knight");
    g_autofree char *broken = sketch_xml("square", "...", "0,0:a:knight 2,0:b:ghost");
    g_autofree char *titled = replaced(broken, "<level", "<level title='Haunted'");

    put("game.xml", "<game format='1' id='g' title='G'><level id='one' href='one.xml'/></game>");
    put("one.xml", sketch);
    launch("QIPAN_EDITOR", path, "");
    await_part("text", "1. one|");
    put("one.xml", titled);
    await_part("text", "1. Haunted|");
    await_part("text", "missing-reference");
    quit();
}

static void test_the_bar_keeps_or_reloads_and_our_own_save_is_no_change(void)
{
    open_level();
    put("one.xml", "<level");
    await_part("text", "Another program has left the file unreadable.");
    click("Keep Mine");
    await("title", "one.xml •");
    press_keys("ctrl+s");
    await("toast", "Saved one.xml.|");

    /* The save is checked no later than this change, and a reload would be a step to undo. */
    put_library("Meadow");
    await_part("text", "Meadow");
    await("find Keep Mine", "");
    g_autofree char *undo_button = ask("find Nothing to undo");
    g_assert_cmpstr(undo_button, !=, "");
    press_keys("e");
    click("0,0");
    await("title", "one.xml •");
    put_level("one.xml", ".....");
    click("Reload");
    await("board", ".....");
    press_keys("ctrl+z");
    await("board", "_..");
    press_keys("ctrl+z");
    await("toast", "Undone: Erase.|");
    await("board", "...");
    crash();
}

static void test_a_level_is_not_reloaded_under_a_dialog(void)
{
    open_level();
    click("Main menu");
    click("Translate…");
    await_part("text", "Expected a language's code");
    put_level("one.xml", ".....");
    fill_in("language", "de");
    await_part("text", "0 of 1 translated");
    fill_in("translation-0", "Eins");
    await_part("text", "1 of 1 translated");
    press_keys("Escape");
    await_part("text", "The file has changed on disk, and you have unsaved changes.");
    await("board", "...");
    click("Reload");
    await("board", ".....");
    quit();
}

/* Leaves the width empty, which is no edit, and deletes the level's file. */
static void delete_level_while_typing(void)
{
    g_autofree char *path = scratch_path("one.xml");

    click("width_spin");
    press_keys("ctrl+a BackSpace");
    await("focus", "|");
    put_library("Meadow");
    g_assert_cmpint(g_remove(path), ==, 0);
    await_part("text", "Another program has moved or deleted the file.");
}

static void test_commands_see_changes_that_were_put_off_by_typing(void)
{
    open_level();
    delete_level_while_typing();
    press_keys("ctrl+w");
    await("title", "Save the changes to “one.xml”?");
    click("Cancel");
    await_part("text", "Meadow");
    crash();
}

static void test_typing_that_changes_nothing_ends_in_a_reload(void)
{
    open_level();
    click("width_spin");
    press_keys("End 7");
    await("focus", "37|");
    put_level("one.xml", ".....");
    await_part("text", "you have unsaved changes.");
    press_keys("BackSpace");
    await("board", ".....");
    quit();
}

static void test_save_as_does_not_take_the_missing_file_of_another_tab(void)
{
    g_autofree char *path = scratch_path("one.xml");

    rename_save_and_delete_level();
    press_keys("ctrl+shift+s");
    choose_file("Save Level", "ctrl+a", path);
    await_part("text", "it is open in another tab");
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
    crash();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(libraries_and_their_art_are_followed);
    ADD_TEST(a_file_that_changes_behind_another_tab_is_reloaded);
    ADD_TEST(a_deleted_file_is_reported_and_saved_again);
    ADD_TEST(a_reload_waits_for_a_number_that_is_being_typed);
    ADD_TEST(a_reload_waits_for_a_cell_of_the_card_table);
    ADD_TEST(closing_the_only_copy_asks_even_after_a_rename);
    ADD_TEST(saving_asks_before_it_makes_a_companions_file_again);
    ADD_TEST(a_game_follows_the_files_of_its_levels);
    ADD_TEST(the_bar_keeps_or_reloads_and_our_own_save_is_no_change);
    ADD_TEST(a_level_is_not_reloaded_under_a_dialog);
    ADD_TEST(commands_see_changes_that_were_put_off_by_typing);
    ADD_TEST(typing_that_changes_nothing_ends_in_a_reload);
    ADD_TEST(save_as_does_not_take_the_missing_file_of_another_tab);
    return g_test_run();
}
