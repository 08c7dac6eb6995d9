/* The designer's whole job, in real windows, with real pointer and key events. */
#include "e2e/driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <glib/gstdio.h>

static void new_level(const char *title, const char *grid, const char *width, const char *height)
{
    await("title", "River gate");
    click("New");
    await("title", "New Level");
    type_text(title);
    click(grid);
    click("width_spin");
    xdotool("key ctrl+a type %s", width);
    xdotool("key Tab type %s", height);
    press_keys("Return");
    await("title", title);
    await_idle();
}

static void paint_and_place(void)
{
    click("Dirt");
    drag("1,0", "5,0");
    click("Rock");
    click("3,2");
    press_keys("e");
    drag("0,2", "1,2");
    await("board", ".,,,,,. ....... __.#...");
    press_keys("ctrl+z");
    await("board", ".,,,,,. ....... ...#...");
    click("redo_button");
    await("board", ".,,,,,. ....... __.#...");
    await_part("text", "no enemy to rout");

    click("Captain");
    click("0,0");
    click("3,2");
    await_part("text", "Nothing can stand on Rock.");
    click("Crate");
    click("2,1");
    click("6,2");
    click("Red");
    click("Guard");
    click("5,1");
    await("board", "8,,,,,. ..$..7. __.#..$");

    press_keys("v");
    drag("0,0", "0,1");
    click("6,2");
    await_part("text", "at 6,2");
    press_keys("Delete");
    await("board", ".,,,,,. 8.$..7. __.#...");
    await_part("text", "No problems");
}

static void end_turn(const char *next)
{
    click("End Turn");
    await_part("text", next);
}

/* The same clicks must give the same game in the play-test and in the player. */
static void play_to_victory(void)
{
    await("board", ".,,,,,. 8.$..7. __.#...");
    await_idle();
    await_part("0,0", "green");
    click("options_button");
    click("GtkPopoverMenu/Red");
    press_keys("Escape");
    await("find GtkPopoverMenu", "");
    await_idle();
    click("0,1");
    await("marks", "bbbr... SbT.... .......");
    click("1,1");
    await("marks", "bbbr... SyT.... .......");
    click("1,1");
    await("marks", ".r..... rST.... .......");
    click("2,1");
    await_part("text", "Pushes the crate to 3,1.");
    click("2,1");
    await("board", ".,,,,,. ..8$.7. __.#...");

    end_turn("Red to play");
    click("5,1");
    click("4,1");
    click("4,1");
    await("board", ".,,,,,. ..8$7.. __.#...");
    press_keys("e");
    await_part("text", "Round 2");

    end_turn("1 unit has done nothing");
    await("marks", "....... ..S.... .......");
    click("End Anyway");
    await_part("text", "Red to play");
    await_idle();
    click("4,1");
    click("3,0");
    click("3,0");
    await("board", ".,,7,,. ..8$... __.#...");
    end_turn("Round 3");

    /* Going for the guard walks next to it and aims. It survives, and strikes back. */
    click("2,1");
    click("3,0");
    click("3,0");
    await_part("text", "Deals 4: Guard 7 → 3 HP. Counter 2: Captain 8 → 6 HP.");
    click("3,0");
    await("board", ".,63,,. ...$... __.#...");
    click("undo_button");
    await("board", ".,87,,. ...$... __.#...");
    press_keys("ctrl+shift+z e e e");
    await_part("text", "Round 4");
    click("2,0");
    click("3,0");
    click("3,0");
    await_part("text", "Victory for Blue");
    await("board", ".,6,,,. ...$... __.#...");
}

static void test_a_square_level_from_new_to_the_player(void)
{
    g_autofree char *path = scratch_path("ambush.level.xml");

    launch_editor("");
    new_level("Ambush", "Square", "7", "3");
    press_keys("F5");
    await_part("text", "cannot be played yet");
    click("Close");
    await("title", "Ambush");
    paint_and_place();

    press_keys("F5");
    await("title", "Play-test: Ambush");
    play_to_victory();
    press_keys("ctrl+w");
    await("title", "Ambush •");
    await("board", ".,,,,,. 8.$..7. __.#...");

    press_keys("ctrl+s");
    choose_file("Save Level", "ctrl+a", "ambush");
    await("title", "Ambush");
    g_autofree char *xml = read_text(path);
    assert_contains(xml,
                    "    <row>.,,,,,.</row>\n    <row>.......</row>\n    <row>__.#...</row>\n");
    assert_contains(xml,
                    "  <unit at=\"0,1\" card=\"captain\" side=\"blue\"/>\n  <crate at=\"2,1\"/>\n"
                    "  <unit at=\"5,1\" card=\"guard\" side=\"red\"/>\n</level>\n");

    click("New");
    await("title", "New Level");
    press_keys("Return");
    await("title", "Untitled");
    press_keys("ctrl+Page_Up ctrl+w");
    await("find Ambush", "");
    click("Open");
    choose_file("Open Level", "ctrl+l", path);
    await("title", "Ambush");
    await("board", ".,,,,,. 8.$..7. __.#...");
    quit();

    launch("QIPAN_PLAYER", path, "");
    await("title", "Ambush");
    await("gl", "desktop");
    play_to_victory();
    quit();
}

static void test_a_hex_level_on_gles_at_scale_2(void)
{
    launch_editor("GDK_SCALE=2 " ONLY_GLES);
    new_level("Hive", "Hex", "4", "3");
    await("gl", "es");
    click("Water");
    drag("1,0", "2,2");
    click("Copper");
    click("0,1");
    click("Red");
    click("3,1");
    await("board", ".~.. 4~.4 ..~.");
    await_part("1,1", "blue");
    await_part("2,1", "green");

    /* Picking must stay exact after orbiting and zooming. */
    g_autofree char *camera = ask("camera");
    point_at("2,1");
    xdotool("mousedown 3 mousemove_relative -- 200 -160 mouseup 3 click 5");
    await_idle();
    g_autofree char *moved = ask("camera");
    g_assert_cmpstr(moved, !=, camera);
    click("Snow");
    click("3,2");
    await("board", ".~.. 4~.4 ..~*");

    press_keys("ctrl+q");
    click("Discard");
    g_autofree char *errors = await_exit();
    g_assert_cmpstr(errors, ==, "");
}

static void test_closing_asks_and_a_failed_save_loses_nothing(void)
{
    g_autofree char *path = scratch_path("kept.level.xml");
    g_autofree char *rescue = scratch_path("rescue.level.xml");
    g_autofree char *sketch = sketch_xml("square", "...", "0,0:a:knight 2,0:b:dummy");
    g_autofree char *xml = replaced(sketch, "<board", "<!-- mine --><board");
    write_text(path, xml);
    g_assert_cmpint(g_chmod(path, 0444), ==, 0);

    launch("QIPAN_EDITOR", path, "");
    await_idle();
    click("Snow");
    click("1,0");
    await("title", "Untitled •");
    press_keys("alt+F4");
    await_part("text", "Save the changes to “Untitled”?");
    click("Cancel");
    await("title", "Untitled •");

    press_keys("ctrl+q");
    await_part("text", "Save the changes");
    click("Save");
    await_part("text", "the file is read-only");
    click("Save As…");
    choose_file("Save Level", "ctrl+a", "rescue.level.xml");
    g_autofree char *errors = await_exit();
    g_autofree char *old = read_text(path);
    g_autofree char *saved = read_text(rescue);
    g_assert_cmpstr(errors, ==, "");
    g_assert_cmpstr(old, ==, xml);
    assert_contains(saved, "<row>.*.</row>");
    assert_contains(saved, "<!-- mine -->");
}

static void test_saving_asks_before_replacing_other_work(void)
{
    g_autofree char *path = scratch_path("shared.level.xml");
    g_autofree char *xml = sketch_xml("square", "...", "0,0:a:knight 2,0:b:dummy");
    g_autofree char *theirs = replaced(xml, "<board", "<!-- theirs --><board");
    write_text(path, xml);

    launch("QIPAN_EDITOR", path, "");
    await_idle();
    click("Snow");
    click("1,0");
    await("board", "5*3");
    write_text(path, theirs);
    await_part("text", "The file has changed on disk");
    press_keys("ctrl+s");
    await_part("text", "Another program has changed the file");
    click("Save As…");
    choose_file("Save Level", "ctrl+a", "shared");
    await_part("text", "A file of that name already exists");
    g_autofree char *kept = read_text(path);
    g_assert_cmpstr(kept, ==, theirs);
    click("Replace");
    await_part("text", "Saved shared.level.xml.");
    quit();
}

static void await_draft_with(const char *part)
{
    g_autofree char *root = scratch_path("qipan/drafts");
    const char *search[] = {"grep", "-rqsF", "--include=*.xml", part, root, NULL};
    int status = 1;

    for (int tries = 0; status != 0; tries++) {
        g_assert_cmpint(tries, <, 300);
        g_usleep(G_USEC_PER_SEC / 10);
        g_assert_true(g_spawn_sync(NULL, (char **)search, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                                   NULL, NULL, &status, NULL));
    }
}

static void test_drawing_survives_a_crash_and_the_file_is_followed(void)
{
    g_autofree char *path = scratch_path("crash.level.xml");
    g_autofree char *xml = sketch_xml("square", "..... ..... .....", "0,0:a:knight 4,0:b:dummy");
    write_text(path, xml);

    launch("QIPAN_EDITOR", path, "");
    await_idle();
    click("Snow");
    click("Tool options");
    click("Left–Right");
    press_keys("Escape");
    await("find GtkPopover", "");
    press_keys("r");
    point_at("2,2");
    click("0,1");
    press_keys("Right Down Return");
    await("board", "5...3 **.** **.**");
    await_draft_with("**.**");
    press_keys("l");
    drag("2,0", "2,1");
    await_draft_with("*****");
    crash();

    launch("QIPAN_EDITOR", path, "");
    click("Recover");
    await("board", "5.*.3 ***** **.**");
    press_keys("ctrl+s");
    await_part("text", "Saved crash.level.xml.");
    write_text(path, xml);
    await("board", "5...3 ..... .....");
    quit();
}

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

static void test_skills_cards_and_the_computer(void)
{
    g_autofree char *path = scratch_path("spells.level.xml");
    g_autofree char *sketch = sketch_xml("square", ".......", "0,0:a:witch 6,0:b:knight");
    g_autofree char *xml =
        replaced(sketch, "<side id='a'/><side id='b'/>",
                 "<skill id='bolt' range='6' affects='enemies'><damage amount='2'/></skill><card "
                 "id='witch' hp='9'><knows skill='bolt'/></card>"
                 "<deck id='d'><entry ref='dummy'/></deck><side id='a' deck='d'/><side id='b' "
                 "control='computer'/>");
    write_text(path, xml);

    launch("QIPAN_PLAYER", path, "");
    await_idle();
    click("Dummy");
    click("Place");
    click("3,0");
    await("board", "9..3..5");
    click("0,0");
    click("Bolt");
    click("6,0");
    await_part("text", "Deals 2: Knight 5 → 3 HP.");
    click("6,0");
    press_keys("e e");
    await_part("text", "Round 2");
    await("board", "9...3..");
    await("faces", "Dummy+");
    press_keys("ctrl+z");
    await_part("text", "Round 1");
    await("board", "9..3..3");
    quit();
}

static void click_with(const char *key, const char *place)
{
    xdotool("keydown %s", key);
    click(place);
    xdotool("keyup %s", key);
}

static void test_the_hand_selects_groups_enlarges_and_hides(void)
{
    g_autofree char *path = scratch_path("hand.level.xml");
    g_autofree char *sketch = sketch_xml("square", "..#..", "0,0:a:knight 4,0:b:knight");
    g_autofree char *xml =
        replaced(sketch, "<side id='a'/>",
                 "<deck id='d' order='listed'><entry ref='knight'/><entry ref='archer'/><entry "
                 "ref='dummy'/></deck><side id='a' deck='d'/>");
    write_text(path, xml);

    launch("QIPAN_PLAYER", path, "");
    await_idle();
    click("Archer");
    click_with("shift", "Dummy");
    await("faces", "Knight Archer* Dummy*");
    click_with("ctrl", "Archer");
    press_keys("2");
    await("faces", "Dummy* Knight Archer");
    click("Archer");
    press_keys("1 Escape 2");
    await("faces", "Archer Dummy* Knight");
    click("Dummy");
    await("faces", "Archer Dummy* Knight Dummy");

    drag("Knight", "2,0");
    await("faces", "Archer Dummy Knight*");
    drag("Archer", "1,0");
    await("board", "54#.5");
    await("faces", "Dummy Knight");
    click("Hand");
    await("faces", "");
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
    await_part("text", "Archer|4|0|2|2|2|0|0|Knight|5|0|3|3|1|0|0|Dummy|9|");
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

static void test_the_keyboard_alone_wins(void)
{
    g_autofree char *path = scratch_path("keys.level.xml");
    g_autofree char *xml = sketch_xml("square", "... ...", "0,0:a:knight 2,1:b:dummy");
    write_text(path, xml);

    launch("QIPAN_PLAYER", path, "");
    await_part("text", "A to play");
    await_idle();
    press_keys("Tab Right Down Return Return Right Return Return");
    await_part("text", "Victory for A");
    press_keys("ctrl+r");
    await("board", "5.. ..3");
    quit();
}

static void test_a_broken_file_gets_its_line_and_cause(void)
{
    static const char *const programs[] = {"QIPAN_EDITOR", "QIPAN_PLAYER"};
    g_autofree char *path = scratch_path("broken.level.xml");
    write_text(path, "<level format='1' rules='tactics'>\n<b>&lt;b&gt;</b></level>");

    for (gsize i = 0; i < G_N_ELEMENTS(programs); i++) {
        launch(programs[i], path, "");
        await_part("text", "broken.level.xml:2: error: unknown element <b> in <level>");
        click("Close");
        await_part("text", i == 0 ? "River gate" : "Samples");
        press_keys("ctrl+q");
        g_autofree char *errors = await_exit();
        assert_contains(errors, "[unknown-element]");
    }
}

static void test_without_gl_there_is_a_message(void)
{
    launch_editor(NO_GL);
    await_part("gl", "OpenGL 3.3 or OpenGL ES 3.0 is not available");
    press_keys("F5");
    await("title", "Play-test: River gate");
    await_part("gl", "is not available");
    press_keys("ctrl+w");
    await("title", "River gate");
    press_keys("ctrl+q");
    g_autofree char *errors = await_exit();
    assert_contains(errors, "OpenGL 3.3");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_square_level_from_new_to_the_player);
    ADD_TEST(a_hex_level_on_gles_at_scale_2);
    ADD_TEST(closing_asks_and_a_failed_save_loses_nothing);
    ADD_TEST(saving_asks_before_replacing_other_work);
    ADD_TEST(drawing_survives_a_crash_and_the_file_is_followed);
    ADD_TEST(the_inspector_the_problems_and_the_menu);
    ADD_TEST(skills_cards_and_the_computer);
    ADD_TEST(the_hand_selects_groups_enlarges_and_hides);
    ADD_TEST(zones_libraries_and_the_card_table);
    ADD_TEST(a_skill_a_card_and_a_deck_from_forms_to_play);
    ADD_TEST(the_keyboard_alone_wins);
    ADD_TEST(a_broken_file_gets_its_line_and_cause);
    ADD_TEST(without_gl_there_is_a_message);
    return g_test_run();
}
