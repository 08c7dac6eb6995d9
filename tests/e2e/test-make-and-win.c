/* Crates, Blocks and Reversi, made in the editor and won with real pointer and key events. */
#include "e2e/driver.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/suite.h"

static void new_game(const char *template, const char *width, const char *height)
{
    launch_editor("");
    await("title", "River gate");
    click("New");
    await("title", "New Level");
    click(template);
    click("width_spin");
    xdotool("key ctrl+a type %s", width);
    xdotool("key Tab type %s", height);
    press_keys("Return");
    await("title", "Untitled");
    await_idle();
}

static void play_test(void)
{
    await_part("text", "No problems");
    press_keys("F5");
    await("title", "Play-test: Untitled");
    await_idle();
}

static void discard(void)
{
    press_keys("ctrl+w");
    await("title", "Untitled •");
    press_keys("ctrl+q");
    click("Discard");
    g_autofree char *errors = await_exit();
    g_assert_cmpstr(errors, ==, "");
}

static void test_crates_are_made_copied_and_won_by_keys_and_a_drag(void)
{
    new_game("Crates", "7", "5");
    await("board", "####### #.....# #.@$..# #.....# #######");
    click("Pusher");
    click("1,1");
    await("board", "####### #@....# #..$..# #.....# #######");
    press_keys("ctrl+c");
    await_part("text", "copied as Sokoban text");
    click("Crate");
    click("2,3");
    await_part("text", "2 crates but 1 goal");
    press_keys("ctrl+v");
    await("board", "####### #@....# #..$..# #.....# #######");

    play_test();
    press_keys("d Right s");
    await("marks", "....... ....... ....o.. ...T... .......");
    press_keys("a u");
    await("board", "####### #..@..# #..$..# #.....# #######");

    /* A quarter turn of the camera turns the keys with it. */
    press_keys("bracketright");
    await_idle();
    press_keys("Up");
    await_part("text", "Moves|3|Pushes|0|");
    await("board", "####### #...@.# #..$..# #.....# #######");
    press_keys("bracketleft");
    await_idle();
    click("5,3");
    await("board", "####### #.....# #..$..# #....@# #######");
    drag("3,2", "4,2");
    await_part("text", "Solved|in 11 moves and 1 push|");
    discard();
}

static void test_a_shape_is_drawn_dealt_and_dragged_to_a_win(void)
{
    new_game("Blocks, 10×10", "4", "3");
    click("Block");
    drag("0,1", "1,1");
    await("board", ".... BB.. ....");
    click("Add an objective");
    choose("objective-type", "End");

    click("shapes_page");
    fill_in("name_entry", "Domino");
    click("shape-cells/GtkDrawingArea");
    click("decks_page");
    fill_in("name_entry", "Mine");
    click("Add Entry");
    await_part("text", "1 in all");
    click("board_page");
    click("QpOutline/Player");
    choose("side-deck", "End");

    play_test();
    await("faces", "Domino");
    drag("Domino", "0,1");
    await_idle();
    await("board", ".... BB.. ....");
    point_at("Domino");
    xdotool("mousedown 1");
    point_at("2,1");
    await_part("text", "Clears 1 line, for 120 points.");
    await("marks", ".... gggg ....");
    xdotool("mouseup 1");
    await_part("text", "Solved|with 120 points|");
    discard();
}

static void test_reversi_is_won_against_the_computer(void)
{
    new_game("Reversi, classic", "6", "2");
    await("board", "..OX.. ..XO..");
    press_keys("e");
    drag("2,1", "3,1");
    click("Black");
    click("5,1");
    click("White");
    click("4,1");
    await("board", "..OX.. ....OX");

    play_test();
    await("marks", ".*.... ...*..");
    click("1,0");
    await_part("text", "Black|4|White|1|");
    click("3,1");
    await_part("text", "Victory for Black|6 discs to 0|");
    discard();
}

static void test_a_duel_shows_its_damage_and_is_won(void)
{
    g_autofree char *path = scratch_path("duel.level.xml");
    g_autofree char *xml =
        picture_xml("rules='reversi'", "hex", "XO..X.O.",
                    "<card id='axe' attack='12' combo='10'/><card id='pin'/><deck id='d' "
                    "order='listed'><entry ref='pin'/><entry ref='axe' count='2'/></deck>"
                    "<side id='x' hp='9' deck='d'/><side id='o' hp='12' control='computer' "
                    "deck='d' hand='1'/>");
    write_text(path, xml);

    launch("QIPAN_PLAYER", path, "");
    await_idle();
    click("Axe");
    point_at("2,0");
    await_part("text", "Flips 1 disc. O 12 → 0 HP.");
    drag("Axe", "2,0");
    await_part("text", "Victory for X|9 HP to 0|");
    quit();
}

static void test_a_collection_is_listed_played_and_remembered(void)
{
    g_autofree char *path = scratch_path("set.sok");
    write_text(path, "Collection: Pair\n\nFirst\n #####\n #@$.#\n #####\n\nSecond\n######\n#@ "
                     "$.#\n######\nSolution\nrR\n");

    launch("QIPAN_PLAYER", path, "");
    await("title", "Pair");
    click("First");
    await("title", "First");
    press_keys("Right");
    await_part("text", "Next Level");
    press_keys("Return");
    await("title", "Second");
    click("Solution");
    await_part("text", "End of the solution");
    click("Back to My Game");
    await("board", "###### #@.$.# ######");
    quit();

    launch("QIPAN_PLAYER", path, "");
    await_part("text", "1|First|Fewest moves: 1|2|Second|");
    quit();

    launch("QIPAN_EDITOR", path, "");
    await("title", "First");
    click("Levels");
    click("QpGallery/2. Second");
    await("board", "###### #@.$.# ######");
    press_keys("ctrl+w");
    g_autofree char *errors = await_exit();
    g_assert_cmpstr(errors, ==, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(crates_are_made_copied_and_won_by_keys_and_a_drag);
    ADD_TEST(a_shape_is_drawn_dealt_and_dragged_to_a_win);
    ADD_TEST(reversi_is_won_against_the_computer);
    ADD_TEST(a_duel_shows_its_damage_and_is_won);
    ADD_TEST(a_collection_is_listed_played_and_remembered);
    return g_test_run();
}
