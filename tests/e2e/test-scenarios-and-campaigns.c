/* Makes a scenario in forms, and plays a campaign through its briefings, decks and ending. */
#include "e2e/driver.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/scenarios.h"
#include "support/suite.h"

static void open_file(const char *program, const char *name)
{
    g_autofree char *path = scratch_path(name);
    launch(program, path, "");
}

static void add_effect(const char *name)
{
    click("Add Effect or Condition");
    click(name);
    await("find GtkPopover", "");
}

static void test_a_gate_is_made_in_forms_and_opens_in_the_play_test(void)
{
    g_autofree char *xml = scenario_xml("square", "...#.",
                                        "<unit at='0,0' card='knight' side='a'/><unit at='4,0' "
                                        "card='dummy' side='b'/><crate at='1,0'/><goal at='2,0'/>");

    put("a.level.xml", xml);
    open_file("QIPAN_EDITOR", "a.level.xml");
    await_idle();
    resize_window(1400, 1450);
    await_part("text", "can never get in range");
    await_idle();
    click("Add a zone");
    click("3,0");
    press_keys("Escape");
    click("Add an event");
    choose("event-on", "Down Down Down Down");
    add_effect("Change terrain");
    choose("set-terrain-terrain", "Home");
    add_effect("Say");
    await_idle();
    type_text("Open!");
    choose("say-unit", "Down");
    await_part("text", "“knight” speaks");
    await_part("text", "When a crate reaches a goal");
    await("marks", "S.bb.");

    press_keys("F5");
    await("title", "Play-test: Untitled");
    await_idle();
    click("0,0");
    click("1,0");
    click("1,0");
    await_part("text", "Knight|Open!|");
    press_keys("Return");
    await_idle();
    point_at("3,0");
    await_part("text terrain", "Grass");
    press_keys("ctrl+z");
    await_part("text terrain", "Rock");
    press_keys("ctrl+w");
    await("title", "Untitled •");
    press_keys("ctrl+s");
    await_part("text", "Saved");
    quit();

    g_autofree char *saved = get("a.level.xml");
    assert_contains(saved, "side=\"a\" id=\"knight\"/>");
    assert_contains(saved, "on=\"goal\">\n    <set-terrain zone=\"zone-1\" terrain=\"grass\"/>\n   "
                           " <say unit=\"knight\" text=\"Open!\"/>");
}

static void put_campaign(const char *restrictions)
{
    g_autofree char *first = scenario_xml(
        "square", "...",
        "<unit at='0,0' card='knight' side='a'/><unit at='1,0' card='dummy' side='b'/><event "
        "id='hi'><say name='Sage' emblem='eye' text='Strike!'/></event><award "
        "card='archer'/><solution>attack 0,0 1,0</solution>");
    g_autofree char *plain = scenario_xml(
        "square", "...",
        "<unit at='0,0' card='knight' side='a'/><unit at='1,0' card='dummy' side='b'/>");
    g_autofree char *second = replaced(plain, "<side id='a'/>", "<side id='a' choose='1'/>");
    g_autofree char *game =
        g_strdup_printf("<game format='1' id='g' title='Saga' credits='By us' %s><level id='1' "
                        "href='1.xml'/><level id='2' href='2.xml'/></game>",
                        restrictions);

    put("1.xml", first);
    put("2.xml", second);
    put("game.xml", game);
}

static void strike(void)
{
    await_idle();
    click("0,0");
    click("1,0");
    click("1,0");
}

static void play_to_the_end(void)
{
    await_part("text", "Sage|Strike!|");
    click("Go On");
    strike();
    await_part("text", "1 card won");
    click("Next Level");
    await_part("text", "Your deck: 1 of 1 card");
    click("Begin");
    await("faces", "Archer");
    strike();
    click("The Ending");
    await_part("text", "The End|Peace|By us|");
}

static void test_a_campaign_is_edited_and_played_whole_without_keeping_progress(void)
{
    g_autofree char *progress = scratch_path("qipan/progress.json");

    put_campaign("");
    open_file("QIPAN_EDITOR", "game.xml");
    await_part("text", "Level 1|Briefing");
    resize_window(1400, 1200);
    click("level-briefing");
    type_text("Go east");
    click("game-ending");
    type_text("Peace");
    press_keys("shift+F5");
    await_part("text", "2 levels|1|");
    await("style level_list/number", "light"); /* The current level's is dark on gold. */
    click("level_list/1");
    await_part("text", "Level 1 of 2|1|Go east|");
    click("Begin");
    play_to_the_end();
    press_keys("ctrl+w");
    await("title", "Saga •");
    press_keys("ctrl+s");
    await_part("text", "Saved");
    quit();

    g_autofree char *saved = get("game.xml");
    assert_contains(saved, "href=\"1.xml\" briefing=\"Go east\"/>");
    g_assert_false(g_file_test(progress, G_FILE_TEST_EXISTS));
}

static void test_the_player_obeys_a_campaigns_restrictions_and_remembers_awards(void)
{
    put_campaign("ending='Peace' undo='none' hints='false' solutions='after-winning'");
    open_file("QIPAN_PLAYER", "game.xml");
    click("level_list/1");
    await_part("text", "Strike!");
    await("find Hint", "");
    await("find Solution", "");
    await("find undo_button", "");
    play_to_the_end();
    quit();

    open_file("QIPAN_PLAYER", "game.xml");
    click("Fewest rounds: 1");
    await_part("text", "Strike!");
    press_keys("Escape");
    await_part("find Solution", " ");
    press_keys("ctrl+l");
    await_part("text", "2 levels");
    click("level_list/2");
    await_part("text", "1 won");
    quit();
}

static void test_a_form_offers_the_units_as_they_are_now(void)
{
    g_autofree char *xml = scenario_xml("square", "....",
                                        "<unit at='0,0' card='knight' side='a'/>"
                                        "<unit at='3,0' card='dummy' side='b'/>");

    put("a.level.xml", xml);
    open_file("QIPAN_EDITOR", "a.level.xml");
    await_idle();
    resize_window(1400, 1450);
    click("Add an event");
    add_effect("Say");
    await_idle();
    click("3,0");
    fill_in("unit-id", "boss");
    press_keys("Escape");
    await_idle();
    choose("say-unit", "Down");
    await_part("text", "“boss” speaks");
    press_keys("ctrl+q");
    click("Discard");

    g_autofree char *errors = await_exit();
    g_assert_cmpstr(errors, ==, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_gate_is_made_in_forms_and_opens_in_the_play_test);
    ADD_TEST(a_campaign_is_edited_and_played_whole_without_keeping_progress);
    ADD_TEST(the_player_obeys_a_campaigns_restrictions_and_remembers_awards);
    ADD_TEST(a_form_offers_the_units_as_they_are_now);
    return g_test_run();
}
