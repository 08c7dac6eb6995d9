/* Keys go where the user expects, however fast they follow a change in the editor's window. */
#include "e2e/driver.h"
#include "support/levels.h"
#include "support/suite.h"

static void edit_level(const char *xml)
{
    put("one.level.xml", xml);
    launch("QIPAN_EDITOR", "one.level.xml", "");
    await_idle();
}

/* With no delay, the shortcut arrives before the frame in which the list or the menu has gone. */
static void test_a_shortcut_straight_after_a_list_or_a_menu_closes(void)
{
    g_autofree char *xml = sketch_xml("square", "...", "0,0:a:knight 2,0:b:knight");

    edit_level(xml);
    click("2,0");
    click("unit-card");
    await_part("find GtkPopover", " ");
    xdotool("key --delay 0 Down Return ctrl+s");
    await_file_with("", "one.level.xml", "card=\"archer\"");

    click("menu_button");
    await_part("text", "Keyboard Shortcuts");
    xdotool("key --delay 0 Escape F5");
    await("title", "Play-test: Untitled");
    crash();
}

static void test_a_shortcut_straight_after_the_focused_row_is_removed(void)
{
    g_autofree char *xml = sketch_xml("square", "...", "0,0:a:knight 2,0:b:knight");

    edit_level(xml);
    click("Add a zone");
    click("zone-name");
    await("title", "Untitled •");
    xdotool("key --delay 0 ctrl+z F5");
    await("title", "Play-test: Untitled");
    crash();
}

static void test_a_list_that_is_open_when_its_form_is_replaced_lets_go_of_the_input(void)
{
    g_autofree char *sketch = sketch_xml("square", "...", "");
    g_autofree char *xml =
        replaced(sketch, "<terrain", "<skill id='mend'><heal amount='6'/></skill><terrain");
    g_autofree char *changed = replaced(xml, "amount='6'", "amount='8'");

    edit_level(xml);
    click("skills_page");
    click("Add Effect or Condition");
    await_part("find GtkPopover", " ");
    put("one.level.xml", changed);
    await_part("text", "Amount|8|");
    press_keys("ctrl+n");
    await("title", "New Level");
    crash();
}

static void test_text_goes_to_an_effect_that_has_just_been_added(void)
{
    g_autofree char *xml = sketch_xml("square", "... ...", "0,0:a:knight 2,0:b:archer");

    edit_level(xml);
    click("Add an event");
    click("Add Effect or Condition");
    await_part("text GtkPopover", "Say|");
    xdotool("key --delay 0 Return y e s ctrl+s");
    await_file_with("", "one.level.xml", "<say text=\"yes\"/>");
    await("board", "5.4 ...");
    quit();
}

static void test_a_page_starts_on_its_list_and_a_moved_effect_keeps_the_focus(void)
{
    g_autofree char *sketch = sketch_xml("square", "...", "");
    g_autofree char *xml =
        replaced(sketch, "<terrain",
                 "<skill id='first'/><skill id='second'><heal amount='6'/></skill><terrain");

    edit_level(xml);
    press_keys("alt+3");
    await_part("focus", "First|");
    press_keys("Down");
    await_part("text", "Second|second|");

    click("Add Effect or Condition");
    await("focus", "Damage|");
    xdotool("key --delay 0 Return 7 Tab");
    await_part("text", "by 7");
    click("damage-amount");
    press_keys("shift+Tab shift+Tab space");
    await_part("text", "Damages itself by 7. Heals");
    await("focus", "7|");
    crash();
}

static void test_the_list_of_levels_replaces_each_tab_and_gives_the_focus_back(void)
{
    static const char *const titles[] = {"Ash", "Elm", "Oak", "Yew"};
    g_autoptr(GString) game = g_string_new("<game format='1' id='g'>");

    put("lib.xml", "<library format='1'><terrain id='floor'/></library>");
    for (gsize i = 0; i < G_N_ELEMENTS(titles); i++) {
        g_autofree char *name = g_strconcat(titles[i], ".xml", NULL);
        g_autofree char *xml = g_strdup_printf(
            "<level format='1' rules='crates' title='%s'><include href='lib.xml'/><board>"
            "<legend symbol='.' terrain='floor'/><row>..</row></board></level>",
            titles[i]);
        put(name, xml);
        g_string_append_printf(game, "<level id='%s' href='%s'/>", titles[i], name);
    }
    put("game.xml", g_string_append(game, "</game>")->str);
    launch("QIPAN_EDITOR", "Ash.xml", "");
    await("title", "Ash");
    for (gsize i = 1; i < G_N_ELEMENTS(titles); i++) {
        g_autofree char *tile = g_strdup_printf("QpGallery/%zu. %s", i + 1, titles[i]);
        press_keys("ctrl+l");
        click(tile);
        await("title", titles[i]);
    }
    await("tabs", "Ash|Yew*|");

    g_autofree char *on_board = ask("focus");
    press_keys("ctrl+l");
    await_part("find QpGallery", " ");
    press_keys("Escape");
    await("find QpGallery", "");
    await("focus", on_board);
    quit();
}

static void test_enter_chooses_the_row_of_a_list_that_tab_has_focused(void)
{
    g_autofree char *xml = sketch_xml("square", "...", "0,0:a:knight 2,0:b:knight");

    edit_level(xml);
    click("2,0");
    choose("unit-card", "Down Down shift+Tab");
    await("board", "5.4");
    choose("unit-card", "Home Tab Tab");
    await("board", "5.3");
    crash();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_shortcut_straight_after_a_list_or_a_menu_closes);
    ADD_TEST(a_shortcut_straight_after_the_focused_row_is_removed);
    ADD_TEST(a_list_that_is_open_when_its_form_is_replaced_lets_go_of_the_input);
    ADD_TEST(text_goes_to_an_effect_that_has_just_been_added);
    ADD_TEST(a_page_starts_on_its_list_and_a_moved_effect_keeps_the_focus);
    ADD_TEST(the_list_of_levels_replaces_each_tab_and_gives_the_focus_back);
    ADD_TEST(enter_chooses_the_row_of_a_list_that_tab_has_focused);
    return g_test_run();
}
