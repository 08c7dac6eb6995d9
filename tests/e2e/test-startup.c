/* Both programs start with a broken file or without OpenGL, and the editor in the user's style. */
#include "e2e/driver.h"
#include "support/levels.h"
#include "support/suite.h"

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

static void assert_editor_style(const char *settings, const char *style)
{
    launch_editor(settings);
    await("title", "River gate");
    g_autofree char *shown = ask("style");
    g_assert_cmpstr(shown, ==, style);
    quit();
}

static void test_the_editor_is_dark_if_the_desktop_or_gtk_asks_for_that(void)
{
    assert_editor_style("", "light");
    assert_editor_style("ADW_DEBUG_COLOR_SCHEME=prefer-dark", "dark");
    assert_editor_style("GTK_THEME=Adwaita:dark", "dark");
    put("gtk-4.0/settings.ini", "[Settings]\ngtk-application-prefer-dark-theme=1\n");
    assert_editor_style("", "dark");
    put("gtk-4.0/settings.ini", "[Settings]\ngtk-theme-name=Adwaita-dark\n");
    assert_editor_style("", "dark");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_broken_file_gets_its_line_and_cause);
    ADD_TEST(without_gl_there_is_a_message);
    ADD_TEST(the_editor_is_dark_if_the_desktop_or_gtk_asks_for_that);
    return g_test_run();
}
