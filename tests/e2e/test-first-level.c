/* A level is made in the editor, play-tested, saved and played, with real pointer and key events.
 */
#include "e2e/driver.h"
#include "support/levels.h"
#include "support/suite.h"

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
    await_part("text", "Pushes the crate.");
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

    /* Going for the guard walks next to it and strikes. It survives, and strikes back. */
    click("2,1");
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

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_square_level_from_new_to_the_player);
    ADD_TEST(a_hex_level_on_gles_at_scale_2);
    return g_test_run();
}
