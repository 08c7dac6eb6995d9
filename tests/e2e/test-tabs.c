/* Tabs are chosen, dragged and closed, and show users' text as plain text, as toasts do. */
#include "e2e/driver.h"
#include "support/levels.h"
#include "support/suite.h"

static void add_level(const char *title)
{
    press_keys("ctrl+n");
    await("title", "New Level");
    type_text(title);
    press_keys("Return");
    await("title", title);
}

static void test_tabs_are_chosen_dragged_and_closed(void)
{
    launch_editor("");
    await("title", "River gate");
    add_level("Alpha");
    add_level("Beta");
    add_level("Gamma");
    await("tabs", "Alpha|Beta|Gamma*|");
    click("AdwTabBar/Beta");
    await("title", "Beta");

    point_at("AdwTabBar/Beta");
    xdotool("mousedown 1");
    xdotool("mousemove_relative -- -40 0 mousemove_relative -- -200 0");
    await_idle();
    xdotool("mouseup 1");
    await("tabs", "Beta*|Alpha|Gamma|");
    press_keys("ctrl+Page_Down");
    await("title", "Alpha");

    /* A tab that is dragged out of the window stays where it was. */
    point_at("AdwTabBar/Alpha");
    xdotool("mousedown 1");
    xdotool("mousemove_relative 0 200 mousemove 2590 1490");
    await_idle();
    xdotool("mouseup 1");
    point_at("0,0");
    await("tabs", "Beta|Alpha*|Gamma|");

    press_keys("x");
    await("title", "Alpha •");
    point_at("AdwTabBar/• Alpha");
    xdotool("click 2");
    await("title", "Save the changes to “Alpha”?");
    press_keys("Escape");
    await("tabs", "Beta|• Alpha*|Gamma|");
    point_at("AdwTabBar/• Alpha");
    xdotool("click 2");
    click("Discard");
    await("tabs", "Beta|Gamma*|");
    quit();
}

static void test_a_number_that_is_being_typed_stays_with_its_tab(void)
{
    launch_editor("");
    await("title", "River gate");
    add_level("Alpha");
    add_level("Beta");
    click("width_spin");
    xdotool("key ctrl+a type 3");
    click("AdwTabBar/Alpha");
    await("tabs", "Alpha*|• Beta|");
    await_part("board", "............ ");
    click("AdwTabBar/• Beta");
    await("board", "... ... ... ... ... ... ... ... ...");
    press_keys("ctrl+z");
    await("tabs", "Alpha|Beta*|");
    quit();
}

static void test_tabs_that_do_not_fit_are_reached_through_a_menu(void)
{
    launch_editor("");
    await("title", "River gate");
    add_level("Far_left");
    await("find List all tabs", "");
    for (const char *const *title = (const char *[]){"B", "C", "D", "E", "F", "G", "H", NULL};
         *title != NULL; title++)
        add_level(*title);
    click("List all tabs/8 tabs");
    await("text GtkPopoverMenu", "Far_left|B|C|D|E|F|G|H|");
    await_idle();
    press_keys("Down Return");
    await("title", "B");
    await("find GtkPopoverMenu", "");
    click("List all tabs/8 tabs");
    click("GtkPopoverMenu/Far_left");
    await("tabs", "Far_left*|B|C|D|E|F|G|H|");

    /* The board has the keyboard again. */
    await_idle();
    press_keys("x");
    await("title", "Far_left •");
    press_keys("ctrl+z ctrl+w ctrl+w ctrl+w ctrl+w ctrl+w");
    await("tabs", "F*|G|H|");
    await("find List all tabs", "");
    quit();
}

static void test_the_list_of_levels_opens_on_a_click_and_ignores_hovering(void)
{
    put("set.sok", "; Ash\n#####\n#@$.#\n#####\n\n; Elm\n######\n#@ $.#\n######\n\n"
                   "; Oak\n#######\n#@  $.#\n#######\n");
    launch("QIPAN_EDITOR", "set.sok", "");
    await("title", "Ash");
    click("Levels");
    click("QpGallery/3. Oak");
    await("title", "Oak");

    await_idle();
    click("Levels");
    point_at("QpGallery/1. Ash");
    point_at("QpGallery/2. Elm");
    await_idle();
    press_keys("Return");
    await("find QpGallery/2. Elm", "");
    await("tabs", "Oak*|");
    quit();
}

/* The file's long name makes the toast wide enough to cover the zoom button. */
static void test_a_click_goes_through_a_toast(void)
{
    g_autofree char *name = g_strnfill(90, 'n');
    g_autofree char *path = scratch_path(name);
    g_autofree char *xml = sketch_xml("square", "...", "");

    write_text(path, xml);
    put("gtk-4.0/settings.ini", "[Settings]\ngtk-enable-animations=false\n");
    launch("QIPAN_EDITOR", path, "");
    await_idle();
    g_autofree char *zoom = ask("text zoom_button");
    g_assert_cmpstr(zoom, !=, "100%|");
    press_keys("ctrl+s");
    await_part("toast", "Saved");
    click("zoom_button");
    await("text zoom_button", "100%|");
    quit();
}

static void test_names_are_never_read_as_markup(void)
{
    g_autofree char *path = scratch_path("<i>&.xml");
    g_autofree char *sketch = sketch_xml("square", ".*.", "");
    g_autofree char *xml = replaced(sketch, "<level", "<level title='&lt;b>R&amp;D'");

    write_text(path, xml);
    launch("QIPAN_EDITOR", path, "");
    await("tabs", "<b>R&D*|");
    press_keys("F8");
    await("title", "Check");
    await_part("text", "<b>R&D");
    press_keys("Escape");
    await("title", "<b>R&D");
    press_keys("ctrl+s");
    await("toast", "Saved <i>&.xml.|");
    press_keys("z ctrl+w");
    await_part("text", "Save the changes to “<b>R&D”?");
    click("Discard");
    g_autofree char *errors = await_exit();
    g_assert_cmpstr(errors, ==, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(tabs_are_chosen_dragged_and_closed);
    ADD_TEST(a_number_that_is_being_typed_stays_with_its_tab);
    ADD_TEST(tabs_that_do_not_fit_are_reached_through_a_menu);
    ADD_TEST(the_list_of_levels_opens_on_a_click_and_ignores_hovering);
    ADD_TEST(a_click_goes_through_a_toast);
    ADD_TEST(names_are_never_read_as_markup);
    return g_test_run();
}
