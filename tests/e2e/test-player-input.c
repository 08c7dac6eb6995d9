/* The player takes cards, skills and moves from the pointer and from the keyboard. */
#include "e2e/driver.h"
#include "support/levels.h"
#include "support/suite.h"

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

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(skills_cards_and_the_computer);
    ADD_TEST(the_hand_selects_groups_enlarges_and_hides);
    ADD_TEST(the_keyboard_alone_wins);
    return g_test_run();
}
