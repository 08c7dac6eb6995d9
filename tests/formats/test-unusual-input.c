/* Runs the real `qipan` on unusual files: odd encodings and paths, broken files, and bombs. */
#include "base/display-text.h"
#include "base/limits.h"
#include "base/platform.h"
#include "support/levels.h"
#include "support/program.h"
#include "support/suite.h"

#include <glib/gstdio.h>

static const char library[] = "<library format='1'><terrain id='草地' cost='2'/>"
                              "<card id='弓手' hp='4' attack='3' speed='4'/></library>";
static const char level[] =
    "<?xml version='1.0' encoding='UTF-8'?>\n"
    "<level format='1' rules='tactics' title='Café'>\n"
    "<include href='兵 50%20.library.xml'/>\n"
    "<board><legend symbol='草' terrain='草地'/><row>草草草草</row></board>\n"
    "<side id='蓝'/><side id='红'/>\n"
    "<unit at='0,0' card='弓手' side='蓝'/>\n"
    "<unit at='3,0' card='弓手' side='红'/>\n"
    "</level>\n";

static void put_bytes(const char *name, const char *bytes, gsize size)
{
    g_autofree char *path = scratch_path(name);
    g_assert_true(g_file_set_contents(path, bytes, (gssize)size, NULL));
}

static void put_as(const char *name, const char *text, const char *encoding)
{
    gsize size = 0;
    g_autofree char *bytes = g_convert(text, -1, encoding, "UTF-8", NULL, &size, NULL);
    g_assert_nonnull(bytes);
    put_bytes(name, bytes, size);
}

static char *output_of(const char *arguments, const char *input)
{
    g_auto(Run) run = qipan(arguments, input);
    g_assert_cmpstr(run.err, ==, "");
    g_assert_cmpint(run.status, ==, 0);
    return g_steal_pointer(&run.out);
}

static void assert_refused(const char *arguments, const char *cause)
{
    g_auto(Run) run = qipan(arguments, "");
    g_autofree char *all = g_strconcat(run.out, run.err, NULL);
    assert_contains(all, cause);
    g_assert_cmpint(run.status, ==, 1);
}

/* "{}" in the part stands for its number. */
static void put_repeated(const char *name, const char *head, const char *part, int count,
                         const char *tail)
{
    g_autoptr(GString) text = g_string_new(head);
    g_auto(GStrv) halves = g_strsplit(part, "{}", 2);

    for (int i = 0; i < count; i++) {
        g_string_append(text, halves[0]);
        if (halves[1] != NULL)
            g_string_append_printf(text, "%d%s", i, halves[1]);
    }
    put(name, g_string_append(text, tail)->str);
}

static void test_odd_paths_encodings_and_order_play_alike(void)
{
    static const char *const encodings[] = {"UTF-16", "UTF-16BE", "GBK", "GB18030"};
    put("兵 50%20.library.xml", library);
    put("a.level.xml", level);
    g_autofree char *clean = output_of("play a.level.xml --json --actions -", "move 0,0 2,0");

    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
        g_autofree char *declared = replaced(level, "UTF-8", encodings[i]);
        put_as("第 1%41 关.LEVEL.XML", declared, encodings[i]);
        expect("play '第 1%41 关.LEVEL.XML' --json --actions -", "move 0,0 2,0", 0, clean, "");
    }
    put("b.xml",
        "<level rules='tactics' format='1'><unit side='蓝' card='弓手' at='0,0'/>"
        "<unit at='3,0' card='弓手' side='红'/><side id='蓝'/><side id='红'/><board><row>草草草草"
        "</row><legend terrain='草地' symbol='草'/></board>"
        "<include href='兵 50%20.library.xml'/></level>");
    expect("play b.xml --json --actions -", "move 0,0 2,0", 0, clean, "");

    put_as("c.xml", level, "GBK");
    assert_refused("play c.xml", "c.xml:2: error: the text is not UTF-8");
    put_as("d.xml", "<?xml version='1.0' encoding='ISO-8859-1'?><library format='1' title='Café'/>",
           "ISO-8859-1");
    g_free(output_of("format d.xml", ""));
    g_autofree char *saved = get("d.xml");
    assert_contains(saved, "title=\"Café\"");
}

static void test_action_lists_in_every_spelling(void)
{
    static const char note[] = "moves: note: the text is not UTF-8, so it is read as Windows-1252; "
                               "--encoding names another\n";
    static const char *const lists[][2] = {
        {"\xef\xbb\xbfmove 0,0 2,0\r\nattack 2,0 3,0\r\n", "UTF-8"},
        {"\n\n  MOVE\t0, 0   2 ,0 # 走\rAttack 2,0\xe3\x80\x80"
         "3,0",
         "UTF-8"},
        {"move 0,0 2,0\r\nattack 2,0 3,0\r\n", "UTF-16"},
    };
    put("兵 50%20.library.xml", library);
    put("a.xml", level);
    g_autofree char *clean = output_of("play a.xml --actions -", "move 0,0 2,0\nattack 2,0 3,0");

    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
        put_as("moves", lists[i][0], lists[i][1]);
        expect("play a.xml --actions moves", "", 0, clean, "");
    }
    put_as("moves", "move 0,0 2,0\r\nattack 2,0 3,0\r\n", "UTF-16BE");
    expect("play a.xml --actions moves --encoding UTF-16BE", "", 0, clean, "");
    put_as("moves", "move 0,0 2,0 # 走\nattack 2,0 3,0\n", "GBK");
    expect("play a.xml --actions moves --encoding GBK", "", 0, clean, "");
    expect("play a.xml --actions moves", "", 0, clean, note);
    put_as("moves", "move 0,0 2,0 # café\nattack 2,0 3,0\n", "ISO-8859-1");
    expect("play a.xml --actions moves", "", 0, clean, note);

    put_as("moves", "end\n", "UTF-16LE");
    assert_refused("play a.xml --actions moves", "UTF-16 that needs --encoding UTF-16LE");
    put_as("moves", "end\nplace 1,0 弓手\n", "GBK");
    assert_refused("play a.xml --actions moves", note);
    assert_refused("play a.xml --actions moves --encoding UTF-8", "line 2: this line is not UTF-8");
    put("moves", "move 0，0 2，0");
    assert_refused("play a.xml --actions moves",
                   "moves:1: error: cannot play \"move 0，0 2，0\": expected the form");
    put("moves", "move 0,0 4294967298,0");
    assert_refused("play a.xml --actions moves", "expected the form");
}

static void test_a_decimal_comma_changes_no_machine_format(void)
{
    static const char *const commands[] = {"simulate a.xml --games 7 --json",
                                           "validate a.xml --format junit", "play a.xml --json"};
    g_autofree char *folder = scratch_path("");
    g_autofree char *make = g_strdup_printf("localedef -i de_DE -f UTF-8 '%s/de_DE.UTF-8'", folder);
    int status = -1;

    put("兵 50%20.library.xml", library);
    put("a.xml", level);
    put("a.xsb", "#####\n#@$.#\n#####\n");
    g_assert_true(g_spawn_command_line_sync(make, NULL, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
    g_setenv("LOCPATH", folder, TRUE);
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *plain = output_of(commands[i], "");
        g_setenv("LC_ALL", "de_DE.UTF-8", TRUE);
        expect(commands[i], "", 0, plain, "");
        g_free(output_of("solve a.xsb --time 86400.5", ""));
        g_setenv("LC_ALL", "C.UTF-8", TRUE);
    }
    g_unsetenv("LOCPATH");
}

static void test_bombs_are_refused_by_the_name_of_their_limit(void)
{
    put_repeated("a.xml", "<library format='1' xmlns:x='y'", " x:a{}=''", 254, "/>");
    g_free(output_of("validate a.xml", ""));
    put_repeated("a.xml", "<library format='1' xmlns:x='y'", " x:a{}=''", 255, "/>");
    assert_refused("validate a.xml", "limit of 256 attributes");
    /* These also exceed the limit on names, so either limit may be reported. */
    put_repeated("a.xml", "<library format='1'", " a{}=''", 500000, "/>");
    assert_refused("validate a.xml", "more than the limit of");
    put_repeated("a.xml", "<library format='1'", " xmlns:a{}='b'", 500000, "/>");
    assert_refused("validate a.xml", "more than the limit of");
    put_repeated("a.xml", "<library format='1'", " xmlns:a{}='b'", 50000, "/>");
    assert_refused("validate a.xml", "limit of 256 attributes");
    put_repeated("a.xml", "<library format='1' xmlns:x='y'>", "<x:a{}/>", 200000, "</library>");
    assert_refused("validate a.xml", "limit of 100000 different names");
    put_repeated("a.xml", "<library format='1'>", "<?a{}?>", 200000, "</library>");
    assert_refused("validate a.xml", "limit of 100000 different names");

    put("a.sok", "#@$.1000000000-#\n");
    assert_refused("validate a.sok", "cannot read the board: it is longer than the limit");
    put_repeated("a.sok", "", "#@$.1996#|1999(#|)\n\n", 17, "");
    assert_refused("validate a.sok", "a.sok:3: error: with this board, the file has more than the "
                                     "limit of 500000 cells besides its largest board");
    put_repeated("a.sok", "",
                 "#@$.46#|50#|50#|50#|50#|50#|50#|50#|50#|50#|"
                 "50#|50#|50#|50#|50#|50#|50#|50#|50#|50#\n\n",
                 64001, "");
    assert_refused(
        "validate a.sok",
        "a.sok:128001: error: with this board, the file has more than the limit of 64000000 cells");
    put_repeated("a.sok", "#@$.#\n", "\n", QP_MAX_TEXT_LINES, "");
    assert_refused("validate a.sok", "limit of 5000000 lines");
    put_repeated("a.sok", "", "#@$.#\n\n", QP_MAX_LEVELS + 1, "");
    assert_refused("validate a.sok",
                   "a.sok:200001: error: the file has more than the limit of 100000 levels");
    put_repeated("a.slc", "<SokobanLevels>", "<Level><L>#@$.#</L></Level>\n", QP_MAX_LEVELS + 1,
                 "</SokobanLevels>");
    assert_refused("validate a.slc",
                   "a.slc:100001: error: the file has more than the limit of 100000 levels");
    put_repeated("a.slc", "<SokobanLevels>", "<Level><L>#@$.1996#|1999(#|)</L></Level>\n", 20,
                 "</SokobanLevels>");
    assert_refused("validate a.slc", "a.slc:2: error: with this board");
}

static void test_a_board_past_the_limit_is_saved_whole_with_the_rest(void)
{
    put_repeated("a.sok", "#####\n#@$.#\n#####\n\n#@$.#\n", "#   #\n", 3000, "#last#\n");
    g_autofree char *before = get("a.sok");

    assert_refused("solve a.sok --write", "limit of 2048 cells a side");
    g_autofree char *after = get("a.sok");
    assert_contains(after, "Solution\nR\n");
    assert_contains(after, strstr(before, "\n\n"));
}

static void put_png(const char *name, int width, gsize bytes_cut)
{
    g_autoptr(QpRgbaImage) image = qp_rgba_image_new(width, 1);
    g_autoptr(GBytes) png = qp_platform()->encode_png(image, NULL, NULL);
    put_bytes(name, g_bytes_get_data(png, NULL), g_bytes_get_size(png) - bytes_cut);
}

static void test_art_that_cannot_be_shown_is_reported(void)
{
    put("a.xml", "<library format='1'>\n<card id='c' art='c.png'/></library>");
    put_png("c.png", QP_MAX_IMAGE_SIDE, 0);
    g_free(output_of("validate --strict a.xml", ""));
    put_png("c.png", QP_MAX_IMAGE_SIDE + 1, 0);
    assert_refused("validate --strict a.xml", "a.xml:2: warning: \"c\" cannot show the art "
                                              "\"c.png\": the image is larger than the limit");
    put_png("c.png", 64, 20);
    assert_refused("validate --strict a.xml", "the image is damaged");
    put("c.png", "version https://git-lfs.github.com/spec/v1\n");
    assert_refused("validate --strict a.xml", "not a PNG, JPEG or SVG");
}

static void test_a_strangers_text_cannot_drive_a_terminal(void)
{
    static const char *const commands[] = {"validate %s",
                                           "validate %s --format github",
                                           "validate %s --format junit",
                                           "play %s",
                                           "solve %s",
                                           "simulate %s --games 2",
                                           "format --check %s",
                                           "convert %s out/ --force",
                                           "convert %s out.sok",
                                           "convert %s out.tmx",
                                           "play %s --actions a.sok"};
    static const char *const files[] = {"a.sok", "b.xml", "'c\033[2J.xml'", "d.tmx", "."};

    put("a.sok", "Title: \033]0;x\a\n\n\033[2J\n#####\n#@$.#\n#####\n\n#####\n#@$\033.#\n#####\n");
    put("b.xml",
        "<level format='1' rules='tactics' title='&#155;2J&#13;'><terrain id='g' name='&#155;'/>"
        "<card id='c' name='&#155;2J' attack='1' art='&#155;'/><board><legend symbol='.' "
        "terrain='g'/>"
        "<row>..</row></board><side id='a' name='&#155;2J'/><side id='b'/>"
        "<unit at='0,0' card='c' side='a'/><unit at='1,0' card='c' side='b'/></level>");
    put("c\033[2J.xml", "<level format='1' rules='&#155;'/>");
    put("d.tmx", "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
                 "<imagelayer name='&#155;2J'/></map>");
    for (gsize i = 0; i < G_N_ELEMENTS(commands) * G_N_ELEMENTS(files); i++) {
        g_autofree char *command =
            replaced(commands[i / G_N_ELEMENTS(files)], "%s", files[i % G_N_ELEMENTS(files)]);
        g_auto(Run) run = qipan(command, "");
        g_autofree char *all = g_strconcat(run.out, run.err, NULL);
        if (strpbrk(all, "\033\a\r") != NULL || strstr(all, "\xc2\x9b") != NULL)
            g_error("%s gives %s", command, g_strescape(all, NULL));
    }
}

static void test_ids_and_direction_overrides_are_escaped_in_every_format(void)
{
    static const char *const commands[] = {"validate %s",
                                           "validate %s --format json",
                                           "validate %s --format github",
                                           "validate %s --format junit",
                                           "play %s",
                                           "play %s --json",
                                           "solve %s",
                                           "solve %s --json",
                                           "simulate %s --games 2",
                                           "simulate %s --games 2 --json",
                                           "format --check %s"};
    g_auto(GStrv) parts = g_strsplit(
        "<level format='1' rules='tactics' title='t@'><terrain id='g@'/><card id='spare@'/>"
        "<skill id='s@' range='3'><damage amount='9'/></skill><card id='c@'><knows skill='s@'/>"
        "</card><board><legend symbol='.' terrain='g@'/><row>...</row></board><side id='a@'/>"
        "<side id='b@'/><unit at='0,0' card='c@' side='a@'/><unit at='2,0' card='c@' side='b@'/>"
        "<event id='e@' on='start'><say name='n@' text='x@'/></event></level>",
        "@", -1);
    g_autofree char *xml = g_strjoinv("&#x9b;&#x202e;", parts);

    put("a\xe2\x81\xa7\xe2\x81\xa9.xml", xml);
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *command = replaced(commands[i], "%s", "a\xe2\x81\xa7\xe2\x81\xa9.xml");
        g_auto(Run) run = qipan(command, "");
        g_autofree char *all = g_strconcat(run.out, run.err, NULL);
        assert_contains(all, "\\u20");
        if (g_regex_match_simple("[\\x{9b}\\x{202e}\\x{2067}]", all, 0, 0))
            g_error("%s gives %s", command, g_strescape(all, NULL));
    }

    /* In JSON the escapes are JSON's own, so that a program reads the true id. */
    g_autofree char *json = output_of("play a\xe2\x81\xa7\xe2\x81\xa9.xml --json", "");
    assert_contains(json, "\"a\\u009b\\u202e\"");
}

static void test_github_gets_every_problem_and_is_told_of_its_cap(void)
{
    g_autoptr(GString) xml = g_string_new("<library format='1'>\n");

    for (int i = 0; i < 12; i++)
        g_string_append_printf(xml, "<card id='c%d' art='none.png'/>\n", i);
    put("a.xml", g_string_append(xml, "</library>")->str);
    g_autofree char *out = output_of("validate --format github a.xml", "");
    assert_contains(out, "::warning file=a.xml,line=13,title=missing-art::a.xml:13: \"c11\"");
    assert_contains(out, "\n::notice title=qipan validate::GitHub shows only the first 10 errors "
                         "and 10 warnings, of 0 and 12.");
}

static void assert_displayed(const char *text, QpTextLimit limit, const char *expected)
{
    g_autofree char *shown = qp_text_for_display(text, limit);
    g_assert_cmpstr(shown, ==, expected);
}

static void test_only_extreme_text_is_changed_for_display(void)
{
    g_autofree char *word = g_strnfill(100, 'W');
    g_autofree char *long_word = g_strnfill(300, 'W');
    g_autofree char *broken = g_strconcat(word, "\u200b", word, "…", NULL);
    g_autoptr(GString) chinese = g_string_new(NULL);
    g_autoptr(GString) accents = g_string_new("e");

    for (int i = 0; i < 500; i++) {
        g_string_append(chinese, "仓库，很大。");
        g_string_append(accents, "\u0301");
    }
    g_autofree char *fewer_accents = g_utf8_substring(accents->str, 0, 9);
    assert_displayed("Cafe\u0301 door\n\n  שלום", QP_TEXT_NAME, "Cafe\u0301 door\n\n  שלום");
    assert_displayed(chinese->str, QP_TEXT_PROSE, chinese->str);
    assert_displayed(long_word, QP_TEXT_NAME, broken);
    assert_displayed(accents->str, QP_TEXT_PROSE, fewer_accents);
}

static void test_a_merge_conflict_or_json_is_named(void)
{
    put("a.xsb", "#####\n<<<<<<< HEAD\n#@$.#\n=======\n#.$@#\n>>>>>>> other\n#####\n");
    assert_refused("validate a.xsb", "a.xsb:2: error: the file has an unresolved merge conflict");
    put("a.tmx", "{\"width\": 3}");
    assert_refused("convert a.tmx a.xml", "this is JSON, not XML");
}

static void test_a_map_is_read_as_its_designer_meant_it(void)
{
    put("a.tmx",
        "<map orientation='orthogonal' width='4' height='2' tilewidth='8' "
        "tileheight='8'><objectgroup>"
        "<object type=' Unit ' name='Guard' x='4' y='4'/><object type='unit' name='Ogre' x='12' "
        "y='4'>"
        "<properties><property name='side' value='Blue'/></properties></object>"
        "<object type='zone' name='road' x='4' y='12'><polyline points='0,0 24,0 24,-8'/></object>"
        "</objectgroup></map>");
    g_auto(Run) run = qipan("convert a.tmx a.xml", "");
    g_autofree char *saved = get("a.xml");

    assert_contains(run.err, "no card \"Ogre\" is known");
    assert_contains(saved, "<unit at=\"0,0\" card=\"guard\" side=\"blue\"/>");
    assert_contains(saved, "<unit at=\"1,0\" card=\"Ogre\" side=\"blue\"/>");
    assert_contains(saved, "cells=\"3,0 0,1..3,1\"");
    assert_refused("convert a.tmx a.tmx", "--force replaces it");
}

static void test_an_exported_map_that_has_lost_its_art_uses_its_tiles(void)
{
    put_png("c.png", 8, 0);
    put("a.xml", "<level format='1' rules='tactics'><terrain id='t' art='c.png'/>"
                 "<board><legend symbol='.' terrain='t'/><row>.</row></board></level>");
    g_free(output_of("convert a.xml a.tmx", ""));
    g_autofree char *art = scratch_path("c.png");
    g_assert_cmpint(g_remove(art), ==, 0);

    g_auto(Run) run = qipan("convert a.tmx b.xml", "");
    g_autofree char *saved = get("b.xml");
    assert_contains(run.err, "the art of \"t\" is not found");
    assert_contains(saved, "art=\"art/tile-");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(odd_paths_encodings_and_order_play_alike);
    ADD_TEST(action_lists_in_every_spelling);
    ADD_TEST(a_decimal_comma_changes_no_machine_format);
    ADD_TEST(bombs_are_refused_by_the_name_of_their_limit);
    ADD_TEST(a_board_past_the_limit_is_saved_whole_with_the_rest);
    ADD_TEST(art_that_cannot_be_shown_is_reported);
    ADD_TEST(a_strangers_text_cannot_drive_a_terminal);
    ADD_TEST(ids_and_direction_overrides_are_escaped_in_every_format);
    ADD_TEST(github_gets_every_problem_and_is_told_of_its_cap);
    ADD_TEST(only_extreme_text_is_changed_for_display);
    ADD_TEST(a_merge_conflict_or_json_is_named);
    ADD_TEST(a_map_is_read_as_its_designer_meant_it);
    ADD_TEST(an_exported_map_that_has_lost_its_art_uses_its_tiles);
    return g_test_run();
}
