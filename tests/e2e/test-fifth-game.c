/* The toy game of games/pegs/, made, checked, solved and won in the real editor. */
#include "e2e/driver.h"
#include "support/suite.h"

static void test_it_is_made_solved_and_won(void)
{
    launch("QIPAN_EDITOR_WITH_PEGS", NULL, "");
    await("title", "Welcome to Qipan");
    click("Pegs");
    await("board", "oo... ..... .....");
    click("Peg");
    click("4,0");
    await("board", "oo..o ..... .....");
    await_part("text", "cannot be won");
    press_keys("ctrl+z");
    await("board", "oo... ..... .....");
    click("3,0");
    await_part("text", "No problems");

    press_keys("F5");
    await("title", "Play-test: Untitled");
    await_idle();
    click("0,0");
    click("2,0");
    await("board", "..oo. ..... .....");
    await_idle();
    click("3,0");
    click("1,0");
    await_part("text", "in 2 jumps");
    press_keys("ctrl+w");
    await("title", "Untitled •");

    press_keys("F6");
    await("title", "Play-test: Untitled");
    press_keys("ctrl+w");
    await_part("text", "Kept a solution of 2 moves");
    press_keys("ctrl+q");
    click("Discard");

    g_autofree char *errors = await_exit();
    g_assert_cmpstr(errors, ==, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(it_is_made_solved_and_won);
    return g_test_run();
}
