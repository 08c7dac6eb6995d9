/* The theme form edits a level's and a game's theme, shows what is inherited, and imports audio. */
#include "e2e/driver.h"
#include "support/audio-files.h"
#include "support/levels.h"
#include "support/suite.h"

static void launch_with(const char *file)
{
    g_autofree char *level = sketch_xml("square", "... ...", "0,0:a:knight 2,0:b:dummy");
    g_autofree char *path = scratch_path(file);

    put("a.level.xml", level);
    put("game.xml", "<game format='1' id='g' title='Game'><theme preset='night' horizon='#ff0000'/>"
                    "<level id='a' href='a.level.xml'/></game>");
    launch("QIPAN_EDITOR", path, "");
    click("Theme…");
}

static void close_and_save(const char *title)
{
    g_autofree char *modified = g_strconcat(title, " •", NULL);

    press_keys("Escape");
    await("title", modified);
    press_keys("ctrl+s");
    await("title", title);
}

static void test_a_level_inherits_until_it_has_its_own_value(void)
{
    launch_with("a.level.xml");
    await("title", "Theme of the Level");
    await_part("text Preset", "From the game");
    await_part("text Horizon", "From the game");
    await_part("text Around the board", "From the preset");

    choose("theme-preset", "Home");
    await_part("text Horizon", "From the preset");
    choose("theme-surround", "End");
    click("reset-preset");
    await_part("text Horizon", "From the game");
    close_and_save("Untitled");

    g_autofree char *saved = get("a.level.xml");
    assert_contains(saved, "<theme surround=\"table\"/>");
    press_keys("ctrl+z ctrl+z ctrl+z");
    await("title", "Untitled •");
    press_keys("ctrl+s");
    await("title", "Untitled");

    g_autofree char *undone = get("a.level.xml");
    g_assert_null(strstr(undone, "<theme"));
    quit();
}

static void test_a_game_gets_its_own_music(void)
{
    g_autofree char *good = put_tone("tune.wav", WAV, 8000, 1, 1);
    g_autofree char *bad = put_tone("six.wav", WAV, 8000, 6, 1);

    launch_with("game.xml");
    await("title", "Theme of the Game");
    await_part("text Music", "Lanterns");

    click("reset-horizon");
    await_part("text Horizon", "From the preset");

    /* The form scrolls to wherever the focus goes. */
    for (int i = 0; i < 14; i++)
        press_keys("Tab");
    click("import-music");
    choose_file("Import Audio", "ctrl+l", bad);
    await_part("text", "it has 6 channels");
    press_keys("Escape");
    await("title", "Theme of the Game");
    click("import-music");
    choose_file("Import Audio", "ctrl+l", good);
    await_part("text Music", "tune.wav");
    click("listen-music");
    choose("theme-music", "Home");
    await_part("text Music", "Meadow");
    close_and_save("Game");

    g_autofree char *saved = get("game.xml");
    assert_contains(saved, "<theme preset=\"night\" music=\"meadow\"/>");
    press_keys("ctrl+z");
    await("title", "Game •");
    press_keys("ctrl+s");
    await("title", "Game");

    g_autofree char *undone = get("game.xml");
    assert_contains(undone, "<theme preset=\"night\" music=\"tune.wav\"/>");
    quit();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_level_inherits_until_it_has_its_own_value);
    ADD_TEST(a_game_gets_its_own_music);
    return g_test_run();
}
