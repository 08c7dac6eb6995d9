/* Waypoints are set with the mouse and with the keyboard in the real player. */
#include "e2e/driver.h"
#include "support/battles.h"
#include "support/levels.h"
#include "support/suite.h"

static void open_level(void)
{
    g_autofree char *path = scratch_path("a.level.xml");

    launch("QIPAN_PLAYER", path, "");
    await_idle();
}

static void test_a_walk_through_waypoints_is_previewed_undone_and_resumed(void)
{
    g_autoptr(QpLevel) level =
        starter_level("", "square", ".^... .....",
                      "<unit at='0,0' side='a' card='fighter' hp='9' speed='8' attack='0'/>"
                      "<unit at='4,1' side='b' card='post' hp='5'/>");
    g_autofree char *xml = level_to_xml(level);

    put("a.level.xml", xml);
    open_level();
    click("0,0");
    click("2,0");
    await("marks", "Syybb bbbb.");
    await_part("text", "9 → 7 HP");

    xdotool("keydown ctrl");
    click("0,1");
    xdotool("keyup ctrl");
    await("marks", "Sby.. yyyb.");
    press_keys("Up Down ctrl+Return");
    await("marks", "Syybb bbbb.");
    press_keys("ctrl+Return");
    await("marks", "Sby.. yyyb.");

    click("2,0");
    await("board", ".^9.. ....5");
    press_keys("ctrl+z");
    await("board", "9^... ....5");
    press_keys("ctrl+shift+z");
    await("board", ".^9.. ....5");
    quit();

    open_level();
    await("board", ".^9.. ....5");
    quit();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_walk_through_waypoints_is_previewed_undone_and_resumed);
    return g_test_run();
}
