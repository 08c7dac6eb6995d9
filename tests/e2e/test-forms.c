/* The inspector and the forms for definitions change a level, and the changes can be played. */
#include "e2e/driver.h"
#include "support/levels.h"
#include "support/suite.h"

static void test_the_inspector_the_problems_and_the_menu(void)
{
    g_autofree char *path = scratch_path("faulty.level.xml");
    g_autofree char *xml = sketch_xml("square", "... ...", "0,0:a:knight 2,0:b:ghost 2,1");
    write_text(path, xml);

    launch("QIPAN_EDITOR", path, "");
    await("marks", "..T ...");
    click("missing-reference");
    await_part("text", "ghost (not defined)");
    choose("unit-card", "End Up");
    await("board", "5.3 ..$");
    await_part("text", "No problems");

    fill_in("unit-id", "my hero");
    await_part("text", "Id is not changed: expected an id");
    await("title", "Untitled •");

    press_keys("Escape");
    click("height_spin");
    xdotool("key ctrl+a b 1 Return");
    await("board", "5.3");
    await_part("text", "1 piece was cut off");
    press_keys("ctrl+z ctrl+z ctrl+z");
    await("board", "5.0 ..$");

    click("menu_button");
    click("Keyboard Shortcuts");
    await_part("text", "Fly up and down");
    press_keys("Escape");
    await("title", "Untitled");
    press_keys("t");
    await_part("camera", "0.00 0.95");
    quit();
}

static void test_zones_libraries_and_the_card_table(void)
{
    g_autofree char *path = scratch_path("keep.level.xml");
    g_autofree char *library = scratch_path("mine.library.xml");
    g_autofree char *xml = sketch_xml("square", ".....", "0,0:a:knight 4,0:b:dummy");
    write_text(path, xml);

    launch("QIPAN_EDITOR", path, "");
    await_idle();
    click("Add a zone");
    drag("1,0", "3,0");
    click("2,0");
    await("marks", ".b.b.");

    click("libraries_page");
    click("New Library…");
    choose_file("New Library", "ctrl+a", "mine");
    await_part("title", "mine");
    fill_in("name_entry", "Idle");
    press_keys("ctrl+Page_Up alt+4");
    click("table_button");
    fill_in("dummy-hp", "0");
    await_part("text", "HP is not changed: expected a whole number from 1");
    fill_in("dummy-hp", "9");
    click("HP");
    await_part("text", "Archer|4|0|2|2|1|2|0|0|Knight|5|0|3|3|1|1|0|0|Dummy|9|");
    click("empty-skill · mine.library.xml");
    await_part("text", "Idle|read-only, from mine.library.xml|");

    press_keys("ctrl+s");
    await_part("text", "Save “mine.library.xml” too?");
    click("Save");
    await_part("text", "Saved mine.library.xml");
    g_autofree char *saved = read_text(path);
    g_autofree char *shared = read_text(library);
    assert_contains(saved, "<include href=\"mine.library.xml\"/>");
    assert_contains(saved, "cells=\"1,0 3,0\"");
    assert_contains(shared, "<skill id=\"idle\"");
    quit();
}

static void test_the_list_of_definitions_scrolls_with_the_tab(void)
{
    g_autofree char *path = scratch_path("long.level.xml");
    g_autofree char *sketch = sketch_xml("square", ".....", "");
    g_autofree char *xml =
        replaced(sketch, "<terrain", "<include href='many.library.xml'/><skill id='zap'/><terrain");
    g_autoptr(GString) library = g_string_new("<library format='1' title='Many'>");

    for (int i = 10; i < 90; i++)
        g_string_append_printf(library, "<skill id='s%d'/>", i);
    g_string_append(library, "</library>");
    put("many.library.xml", library->str);
    write_text(path, xml);

    launch("QIPAN_EDITOR", path, "");
    click("skills_page");
    click("QpDefinitionsPage/S10");
    await_part("text", "S10|read-only");
    g_autofree char *top = ask("position QpDefinitionsPage/Zap");
    g_assert_cmpstr(top, !=, "");
    click("library_button");
    await("title", "Many");
    press_keys("ctrl+Page_Up");
    await_part("text", "S10|read-only");
    await("position QpDefinitionsPage/Zap", top);

    press_keys("ctrl+Page_Down");
    await("title", "Many");
    click("QpDefinitionsPage/S11");
    press_keys("End");
    await_part("text", "S89|s89|");
    press_keys("ctrl+Page_Up");
    await_part("text", "S89|read-only");
    await_part("text", "S88|S89|");
    quit();
}

static void test_a_typed_number_is_kept_by_a_click_on_the_palette(void)
{
    g_autofree char *path = scratch_path("typed.level.xml");
    g_autofree char *xml = sketch_xml("square", "...", "0,0:a:knight 2,0:b:knight");
    write_text(path, xml);

    launch("QIPAN_EDITOR", path, "");
    await_idle();
    click("2,0");
    click("unit-hp");
    xdotool("key ctrl+a type 8");
    click("QpPaletteTile");
    await("board", "5.8");
    crash();
}

static void test_the_same_field_of_two_cards_is_two_steps_to_undo(void)
{
    g_autofree char *path = scratch_path("two.level.xml");
    g_autofree char *xml = sketch_xml("square", "...", "0,0:a:knight 2,0:b:archer");
    write_text(path, xml);

    launch("QIPAN_EDITOR", path, "");
    click("cards_page");
    await_part("text", "Knight|knight|");
    fill_in("card-hp", "9");
    click("QpDefinitionsPage/Archer");
    await_part("text", "Archer|archer|");
    fill_in("card-hp", "7");
    click("board_page");
    await("board", "9.7");
    press_keys("ctrl+z");
    await("board", "9.4");
    crash();
}

static void author_a_card_and_its_deck(void)
{
    click("cards_page");
    fill_in("name_entry", "Imp");
    await_part("text", "Imp|imp|");
    click("Add Skill");
    await_part("text", "Zap — ");
    click("decks_page");
    fill_in("name_entry", "Imps");
    click("Add Entry");
    await_part("text", "1 card, by its cost");
    click("board_page");
    click("QpOutline/A");
    choose("side-deck", "Down");
}

static void test_a_skill_a_card_and_a_deck_from_forms_to_play(void)
{
    g_autofree char *path = scratch_path("forms.level.xml");
    g_autofree char *xml = sketch_xml("square", ".....", "0,0:a:dummy 4,0:b:knight");
    write_text(path, xml);

    launch("QIPAN_EDITOR", path, "");
    await_idle();
    click("skills_page");
    fill_in("name_entry", "Zap");
    fill_in("skill-range", "3");
    click("Add Effect or Condition");
    click("Damage");
    fill_in("damage-amount", "4");
    await_part("text", "range 3 Damages the target by 4.");
    click("Try It");
    await("title", "Play-test: Try Zap");
    await_part("text", "Zap|ready|");
    press_keys("ctrl+w");
    await("title", "Untitled •");

    author_a_card_and_its_deck();
    press_keys("F5");
    await("title", "Play-test: Untitled");
    await_idle();
    drag("Imp", "1,0");
    await("board", "34..5");
    click("1,0");
    click("Zap");
    click("4,0");
    click("4,0");
    await("board", "34..1");
    click("Log");
    await_part("text", "use 1,0 zap 4,0 Imp uses Zap at 4,0 Knight takes 4 |");
    press_keys("ctrl+z");
    await_part("text", "|place 1,0 imp Imp appears at 1,0 |");
    fill_in("GtkSpinButton", "7");
    await("board", "3...5");
    press_keys("ctrl+w");
    await("title", "Untitled •");
    press_keys("ctrl+s");
    await("title", "Untitled");
    g_autofree char *saved = read_text(path);
    assert_contains(
        saved,
        "<skill id=\"zap\" name=\"Zap\" range=\"3\">\n    <damage amount=\"4\"/>\n  </skill>");
    quit();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(the_inspector_the_problems_and_the_menu);
    ADD_TEST(zones_libraries_and_the_card_table);
    ADD_TEST(the_list_of_definitions_scrolls_with_the_tab);
    ADD_TEST(a_typed_number_is_kept_by_a_click_on_the_palette);
    ADD_TEST(the_same_field_of_two_cards_is_two_steps_to_undo);
    ADD_TEST(a_skill_a_card_and_a_deck_from_forms_to_play);
    return g_test_run();
}
