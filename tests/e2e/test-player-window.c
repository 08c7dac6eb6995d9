/* Checks the player's window and the view of its screens: focus, menus, full screen and reuse. */
#include "e2e/driver.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/scenarios.h"
#include "support/suite.h"

enum {
    N_LEVELS = 60,
    PHONE_WIDTH = 380,
};

static void open_corridors(void)
{
    g_autoptr(GString) levels = g_string_new("Collection: Corridors\n");

    for (int number = 1; number <= N_LEVELS; number++)
        g_string_append_printf(levels, "\nHall %d\n########\n#@   $.#\n########\n", number);
    put("set.sok", levels->str);
    launch("QIPAN_PLAYER", "set.sok", "");
    await("title", "Corridors");
    await_part("text level_list", "Hall 1|");
    await_part("focus", "Hall 1|");
}

static void play_first_corridor(void)
{
    open_corridors();
    press_keys("Return");
    await("title", "Hall 1");
}

static void test_a_long_list_returns_to_the_level_that_was_played(void)
{
    open_corridors();
    press_keys("End");
    await_part("focus", "Hall 60|");
    press_keys("Return");
    await("title", "Hall 60");
    press_keys("Right ctrl+l");
    await_part("focus", "Hall 60|");
    press_keys("Return");
    await("board", "######## #.@..$.# ########");
    quit();
}

static void test_the_volume_slider_keeps_its_drag_and_the_board_gets_the_keys_back(void)
{
    play_first_corridor();
    click("Settings");
    point_at("Volume");
    xdotool("mousedown 1");
    await_file_with("qipan", "player.ini", "volume=");
    xdotool("mousemove_relative 300 0 mouseup 1");
    await_file_with("qipan", "player.ini", "volume=100");
    press_keys("Escape");
    await("find GtkPopoverMenu", "");
    press_keys("Right");
    await("board", "######## #.@..$.# ########");
    quit();
}

static void test_full_screen_keeps_the_toolbar_and_is_remembered(void)
{
    play_first_corridor();
    g_autofree char *windowed = ask("size");
    press_keys("F11");
    await_change("size", windowed);
    await_file_with("qipan", "player.ini", "fullscreen=1");
    click("levels_button");
    await("title", "Corridors");
    g_autofree char *full = ask("size");
    quit();

    launch("QIPAN_PLAYER", "set.sok", "");
    await("size", full);
    click("Settings");
    click("Fullscreen");
    await_file_with("qipan", "player.ini", "fullscreen=0");
    await_change("size", full);
    quit();
}

static void test_the_home_screen_is_used_by_keyboard_and_opens_a_file(void)
{
    g_autofree char *path = scratch_path("one.sok");

    put("one.sok", "Alone\n#####\n#@$.#\n#####\n");
    play_first_corridor();
    press_keys("Right ctrl+g");
    await("focus", "Corridors|Go on with level 1|");
    press_keys("Return");
    await("board", "######## #.@..$.# ########");
    press_keys("ctrl+o");
    choose_file("Open Level", "ctrl+l", path);
    await("title", "Alone");
    press_keys("Right");
    await_part("text", "Solved");
    quit();
}

/* Returns the number that an answer starts with, once the window is at rest. */
static int measure(const char *question)
{
    await_idle();

    g_autofree char *answer = ask(question);
    g_assert_cmpstr(answer, !=, "");
    return (int)g_ascii_strtoll(answer, NULL, 10);
}

/* Opens a battle with two cards in hand and a line of dialogue. The next level has one shape. */
static void open_battle_with_cards(void)
{
    g_autofree char *plain = scenario_xml(
        "square", "...",
        "<unit at='0,0' card='knight' side='a'/><unit at='1,0' card='dummy' side='b'/><deck id='d' "
        "order='listed'><entry ref='knight' count='2'/></deck><event id='hi'><say name='Sage' "
        "emblem='eye' text='Strike while the iron is hot!'/></event><award card='archer'/>");
    g_autofree char *battle = replaced(plain, "<side id='a'/>", "<side id='a' deck='d' hand='2'/>");
    g_autofree char *puzzle = picture_xml(
        "rules='blocks'", "square", "B. ..",
        "<shape id='dot' cells='0,0'/><deck id='d' order='listed'><entry ref='dot'/></deck><side "
        "id='p' deck='d' hand='1'/>");

    put("1.xml", battle);
    put("2.xml", puzzle);
    put("game.xml", "<game format='1' id='g'><level id='1' href='1.xml'/><level id='2' "
                    "href='2.xml'/></game>");
    launch("QIPAN_PLAYER", "game.xml", "");
    click("level_list/1");
    await_part("text dialogue", "Sage");
}

static void test_the_hud_never_moves_the_board(void)
{
    open_battle_with_cards();
    press_keys("Escape");
    await("faces", "Knight Knight");
    g_assert_cmpint(measure("width board"), ==, measure("size"));

    g_autofree char *place = ask("position 2,0");
    click("Hand");
    await("faces", "");
    click("0,0");
    await_part("text unit_panel", "Attack");
    await("position 2,0", place);
    quit();
}

static void test_a_battle_and_its_dialogue_fit_a_narrow_window(void)
{
    open_battle_with_cards();
    resize_window(PHONE_WIDTH, 700);
    g_assert_cmpint(measure("size"), <=, PHONE_WIDTH);
    g_assert_cmpint(measure("width dialogue"), <=, measure("width board"));
    quit();
}

static void test_enter_opens_the_highlighted_level_wherever_the_pointer_is(void)
{
    open_corridors();
    point_at("Hall 3");
    point_at("Hall 4");

    g_autofree char *hovered = ask("style level_list/4");
    g_assert_cmpstr(hovered, ==, "dark");
    await("style level_list/1", "light");
    press_keys("Right");
    await("style level_list/2", "light");
    press_keys("Return");
    await("title", "Hall 2");
    quit();
}

static void test_the_result_fits_a_narrow_window(void)
{
    open_battle_with_cards();
    resize_window(PHONE_WIDTH, 700);
    press_keys("Escape");
    await("find dialogue", "");
    await_idle();
    click("0,0");
    click("1,0");
    click("1,0");
    await_part("text result_box", "1 card won");
    g_assert_cmpint(measure("width result_box"), <=, measure("width board"));
    quit();
}

static void test_the_wheel_scrolls_the_map_sideways(void)
{
    open_corridors();
    point_at("Hall 2");

    g_autofree char *before = ask("position Hall 3");
    xdotool("click 5");
    await_change("position Hall 3", before);
    quit();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_long_list_returns_to_the_level_that_was_played);
    ADD_TEST(the_volume_slider_keeps_its_drag_and_the_board_gets_the_keys_back);
    ADD_TEST(full_screen_keeps_the_toolbar_and_is_remembered);
    ADD_TEST(the_home_screen_is_used_by_keyboard_and_opens_a_file);
    ADD_TEST(the_hud_never_moves_the_board);
    ADD_TEST(a_battle_and_its_dialogue_fit_a_narrow_window);
    ADD_TEST(enter_opens_the_highlighted_level_wherever_the_pointer_is);
    ADD_TEST(the_result_fits_a_narrow_window);
    ADD_TEST(the_wheel_scrolls_the_map_sideways);
    return g_test_run();
}
