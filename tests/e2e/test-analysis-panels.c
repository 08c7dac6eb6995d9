/* Tests solutions, balance, hints and difficulty in the real windows. */
#include "e2e/driver.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/suite.h"

static void open_level(const char *program, const char *name, const char *text)
{
    g_autofree char *path = scratch_path(name);

    put(name, text);
    launch(program, path, "");
    if (!g_str_equal(name, "game.xml"))
        await_idle();
}

static char *save_and_read(const char *name)
{
    press_keys("ctrl+s");
    await_part("text", "Saved");
    quit();
    return get(name);
}

static void test_a_win_is_kept_broken_by_an_edit_and_continued(void)
{
    g_autofree char *xml =
        picture_xml("rules='crates'", "square", "...... @..$.. ......", "<goal at='4,1'/>");

    open_level("QIPAN_EDITOR", "a.level.xml", xml);
    await_part("text", "No recorded solution");
    press_keys("F5");
    await("title", "Play-test: Untitled");
    await_idle();
    press_keys("d d d");
    await_part("text", "Solved");
    click("Keep as Solution");
    await("title", "Untitled •");
    await_part("text", "1. Wins with 3 moves and 1 push");

    await_idle();
    click("Wall");
    click("2,1");
    await_part("text", "1. Cannot play \"r\": at action 2, the way to 2,1 is blocked");
    press_keys("ctrl+z Escape Escape");
    await_part("text", "1. Wins");
    drag("0,1", "0,0");
    await_part("text", "ends before the game is won");
    click("Continue");
    await("title", "Play-test: Untitled");
    await_part("text", "Moves|3|");
    await_idle();
    press_keys("a s d");
    await_part("text", "Solved");
    click("Keep as Solution");
    await_part("text", "1. Wins with 6 moves");

    g_autofree char *saved = save_and_read("a.level.xml");
    assert_contains(saved, "/>\n  <solution>rrrldR</solution>\n</level>");
}

static void test_solve_plays_its_solution_and_simulate_draws_its_heat(void)
{
    g_autofree char *xml = sketch_xml("square", "....", "0,0:a:knight 3,0:b:dummy");

    g_autofree char *expecting = replaced(xml, "rules=", "max-win-rate='50' rules=");
    open_level("QIPAN_EDITOR", "a.level.xml", expecting);
    await_part("text", "but the level expects 0 to 50%");
    press_keys("F7");
    await_part("text", "Outcomes of 200 games|A wins|100%");
    await("marks", ".hh.");
    await_part("text", "|1 piece a game|");
    choose("The heat map on the board", "Down");
    await("marks", "...h");
    await_idle(); /* A key can be lost while the list of the drop-down is going away. */
    press_keys("F6");
    await("title", "Play-test: Untitled");
    await_part("text", "End of the solution");
    press_keys("ctrl+w");
    await_part("text", "Wins in 1 round against the normal computer");
    await("marks", "....");

    g_autofree char *saved = save_and_read("a.level.xml");
    assert_contains(saved, "par=\"1\"");
}

static void test_a_solution_that_starts_with_its_window_is_seen_whole(void)
{
    g_autofree char *xml =
        picture_xml("rules='crates'", "square", "...... @..$.. ......", "<goal at='4,1'/>");

    open_level("QIPAN_EDITOR", "a.level.xml", xml);
    press_keys("F6");
    await_part("text", "End of the solution");
    await_idle();
    g_autofree char *camera = ask("camera");
    press_keys("f");
    await_idle();
    await("camera", camera);
    press_keys("ctrl+w");
    await("title", "Untitled •");

    g_autofree char *saved = save_and_read("a.level.xml");
    assert_contains(saved, "<solution>rrR</solution>");
}

static void test_a_proof_of_no_win_shows_in_problems_and_check_and_stops_export(void)
{
    g_autoptr(QpLevel) level = hopeless_crates_level();
    g_autofree char *xml = level_to_xml(level);

    put("game.xml", "<game format='1' id='g'><level id='a' href='a.level.xml'/></game>");
    open_level("QIPAN_EDITOR", "a.level.xml", xml);
    await_part("text", "No problems");
    press_keys("F6");
    await_part("text", "ruled out every way");
    await_part("text", "1 problem");
    quit();

    open_level("QIPAN_EDITOR", "a.level.xml", xml);
    await_part("text", "The level cannot be won|unsolvable");
    press_keys("F8");
    await_part("text", "1 problem|The level cannot be won");
    press_keys("Escape");
    await("title", "Untitled");
    press_keys("ctrl+e");
    await_part("text", "so it is not exported");
    press_keys("Escape");
    await("title", "Untitled");
    press_keys("ctrl+q");
    g_autofree char *errors = await_exit();
    assert_contains(errors, "[unsolvable]");
}

static void test_hints_lead_a_player_to_the_win(void)
{
    open_level("QIPAN_PLAYER", "a.xsb", "######\n#    #\n#@$  #\n#   .#\n######\n");
    press_keys("F3");
    await_part("text", "along the yellow path");
    click("Play It");
    await_part("text", "Solved");
    press_keys("ctrl+r d d F3");
    await_part("text", "along the yellow path");
    press_keys("s d w F3");
    await_part("text", "cannot be won from here");
    quit();
}

static void test_a_campaign_is_put_in_order_of_difficulty(void)
{
    g_autofree char *near = picture_xml("rules='crates'", "square", "@$.", "<goal at='2,0'/>");
    g_autofree char *far = picture_xml("rules='crates'", "square", "@.....$.", "<goal at='7,0'/>");
    g_autofree char *upright = picture_xml("rules='crates'", "square", "@ $ .", "<goal at='0,2'/>");

    put("far.xml", far);
    put("near.xml", near);
    put("upright.xml", upright);
    open_level("QIPAN_EDITOR", "game.xml",
               "<game format='1' id='g'><level id='far' href='far.xml'/><level id='near' "
               "href='near.xml'/><level id='upright' href='upright.xml'/></game>");
    await_part("text", "Level 2, turned");
    click("By Difficulty");
    click("Keep This Order");
    await_part("text", "Level 1, turned");
    await_part("text", "Difficulty");
    press_keys("ctrl+s");
    await_part("text", "Saved");
    quit();

    g_autofree char *saved = get("game.xml");
    assert_contains(saved, "href=\"far.xml\"/>\n</game>");
}

#define CORRIDOR(title, more)                                                            \
    "<level format='1' rules='crates' title='" title "'><include href='a.library.xml'/>" \
    "<board grid='square'><legend symbol='.' terrain='floor'/><row>...</row></board>"    \
    "<pusher at='0,0'/><crate at='1,0'/><goal at='2,0'/>" more "</level>"

static void test_check_shows_which_levels_an_unsaved_library_breaks(void)
{
    g_autofree char *library = scratch_path("a.library.xml");

    put("game.xml",
        "<game format='1' id='g'><level id='a' href='a.xml'/><level id='b' href='b.xml'/></game>");
    put("a.xml", CORRIDOR("Proved", "<solution>R</solution>"));
    put("b.xml", CORRIDOR("Draft", ""));
    put("a.library.xml", "<library format='1'><terrain id='floor'/></library>");
    launch("QIPAN_EDITOR", library, "");
    click("Check");
    await_part("text", "no solution yet: 1|game.xml|No problems|1. Proved|1 solution wins|2. "
                       "Draft|No solution yet|a.library.xml|No problems");
    press_keys("Escape");
    await("title", "a.library.xml");
    press_keys("alt+2");
    click("terrain-passable");
    await("title", "a.library.xml •");
    press_keys("F8");
    await_part("text", "6 problems|game.xml");
    press_keys("Return");
    await("title", "Proved");
    await_part("text", "3 problems");
    await_part("marks", "S");
    press_keys("ctrl+Prior ctrl+z");
    await("title", "a.library.xml");
    quit();
}

static void test_check_goes_through_a_collection_and_leads_to_its_level(void)
{
    open_level("QIPAN_EDITOR", "a.xsb",
               "#####\n#@$.#\n#####\n\n#####\n#@$.#\n#####\nSolution\nl\n");
    press_keys("F8");
    await_part("text", "2. Level 2|1 problem|Cannot play");
    click("illegal-action");
    await_part("text", "Continue|Watch");
    quit();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_win_is_kept_broken_by_an_edit_and_continued);
    ADD_TEST(solve_plays_its_solution_and_simulate_draws_its_heat);
    ADD_TEST(a_solution_that_starts_with_its_window_is_seen_whole);
    ADD_TEST(a_proof_of_no_win_shows_in_problems_and_check_and_stops_export);
    ADD_TEST(hints_lead_a_player_to_the_win);
    ADD_TEST(a_campaign_is_put_in_order_of_difficulty);
    ADD_TEST(check_shows_which_levels_an_unsaved_library_breaks);
    ADD_TEST(check_goes_through_a_collection_and_leads_to_its_level);
    return g_test_run();
}
