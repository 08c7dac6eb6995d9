/* Tests files that would take minutes to show in full. The windows must stay responsive. */
#include "base/display-text.h"
#include "e2e/driver.h"
#include "support/levels.h"
#include "support/suite.h"

#define BOARD                                                                                 \
    "<board><legend symbol='.' terrain='f'/><legend symbol='x' terrain='x'/><row>....x</row>" \
    "</board><pusher at='0,0'/><crate at='1,0'/><goal at='3,0'/>"

static char *repeated(const char *text, int count)
{
    GString *result = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append(result, text);
    return g_string_free(result, FALSE);
}

static void assert_no_text_is_longer_than(glong most)
{
    g_autofree char *all = ask("text");
    g_auto(GStrv) texts = g_strsplit(all, "|", -1);

    for (char **text = texts; *text != NULL; text++)
        g_assert_cmpint(g_utf8_strlen(*text, -1), <=, most);
}

static char *level_with_text(const char *text)
{
    return g_strdup_printf("<level format='1' rules='crates' title='%s' notes='%s'>"
                           "<terrain id='f' name='%s'/><terrain id='x'/>" BOARD
                           "<event id='e' on='start'><say name='%s' text='%s'/></event></level>",
                           text, text, text, text, text);
}

static void test_the_player_shows_the_start_of_a_huge_text(void)
{
    static const char *const parts[] = {"word ", "W", "\u0301", "a&#10;"};

    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        g_autofree char *text = repeated(parts[i], 400000);
        g_autofree char *level = level_with_text(text);
        put("a.xml", level);
        launch("QIPAN_PLAYER", "a.xml", "");
        await_part("text", "…|Go On|");
        assert_no_text_is_longer_than(QP_TEXT_PROSE + QP_TEXT_PROSE / 50);
        press_keys("Return d");
        await("board", ".@$.x");

        /* These levels differ only in their text, so the next would resume this position. */
        press_keys("BackSpace");
        await("board", "@$..x");
        quit();
    }
}

static void test_long_dialogue_within_the_limit_is_shown_whole(void)
{
    g_autofree char *speech = repeated("Once upon a time. ", 1000);
    g_autofree char *text = g_strconcat(speech, "The end.", NULL);
    g_autofree char *level = level_with_text(text);

    put("a.xml", level);
    launch("QIPAN_PLAYER", "a.xml", "");
    await_part("text", text);
    quit();
}

static void test_thousands_of_objectives_are_listed_in_part(void)
{
    g_autofree char *objectives = repeated("<objective type='survive' amount='3'/>", 5000);
    g_autofree char *level = g_strconcat(
        "<level format='1' rules='tactics'><terrain id='f'/><card id='c' attack='1' speed='1'/>"
        "<board><legend symbol='.' terrain='f'/><row>....</row></board><side id='a'/><side id='b'/>"
        "<unit at='0,0' card='c' side='a'/><unit at='3,0' card='c' side='b'/>",
        objectives, "</level>", NULL);

    put("a.xml", level);
    launch("QIPAN_PLAYER", "a.xml", "");
    await_part("text", "|And more…|");
    quit();
}

static void test_the_editor_saves_a_huge_text_unchanged(void)
{
    g_autofree char *text = repeated("W", 1000000);
    g_autofree char *level = level_with_text(text);
    g_autofree char *attributes = g_strdup_printf("title=\"%s\" notes=\"%s\"", text, text);

    put("a.level.xml", level);
    launch("QIPAN_EDITOR", "a.level.xml", "");
    await("board", "@$..x");
    await_idle();
    assert_no_text_is_longer_than(QP_TEXT_PROSE);
    press_keys("2");
    click("2,0");
    await("board", "@$x.x");
    press_keys("ctrl+s");
    quit();

    g_autofree char *saved = get("a.level.xml");
    g_assert_nonnull(strstr(saved, "<row>..x.x</row>"));
    g_assert_nonnull(strstr(saved, attributes));
}

static void test_a_huge_title_is_shortened_only_on_request(void)
{
    g_autofree char *text = repeated("W", 10001);
    g_autofree char *level = level_with_text(text);
    g_autofree char *attributes = g_strdup_printf("title=\"%s\" notes=\"%s\"", text + 1, text);

    put("a.level.xml", level);
    launch("QIPAN_EDITOR", "a.level.xml", "");
    click("title_entry/GtkImage");
    await_idle();
    press_keys("ctrl+s");
    quit();

    g_autofree char *saved = get("a.level.xml");
    g_assert_nonnull(strstr(saved, attributes));
}

static void test_the_board_is_played_while_costly_art_holds_up_the_rest(void)
{
    g_autofree char *shapes = repeated("<rect width='8' height='8' filter='url(#f)'/>", 5000);
    g_autofree char *costly =
        g_strconcat("<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'><filter id='f'>"
                    "<feTurbulence numOctaves='8' baseFrequency='2'/></filter>",
                    shapes, "</svg>", NULL);

    put("costly.svg", costly);
    put("green.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'>"
                     "<rect width='8' height='8' fill='lime'/></svg>");
    put("a.xml",
        "<level format='1' rules='crates'><terrain id='f' colour='#c02020' "
        "art='costly.svg'/><terrain id='x' colour='#2020c0' art='green.svg'/>" BOARD "</level>");
    launch("QIPAN_PLAYER", "a.xml", "");
    await_part("4,0", "green");
    await_part("2,0", "red");
    press_keys("d");
    await("board", ".@$.x");
    quit();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(the_player_shows_the_start_of_a_huge_text);
    ADD_TEST(long_dialogue_within_the_limit_is_shown_whole);
    ADD_TEST(thousands_of_objectives_are_listed_in_part);
    ADD_TEST(the_editor_saves_a_huge_text_unchanged);
    ADD_TEST(a_huge_title_is_shortened_only_on_request);
    ADD_TEST(the_board_is_played_while_costly_art_holds_up_the_rest);
    return g_test_run();
}
