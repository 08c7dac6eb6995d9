/* Runs the real `qipan` as a script would, and checks its output and exit status. */
#include "support/levels.h"
#include "support/program.h"
#include "support/suite.h"

#include <unistd.h>

static void put_level(const char *name, const char *pieces, const char *more)
{
    g_autofree char *xml = sketch_xml("square", "...# ._..", pieces);
    g_autofree char *end = g_strconcat(more, "</level>", NULL);
    g_autofree char *whole = replaced(xml, "</level>", end);
    g_autofree char *lean =
        replaced(whole, "<card id='archer' hp='4' attack='2' speed='2' range='2'/>", "");
    put(name, lean);
}

static void put_duel(const char *name)
{
    put_level(name, "0,0:a:knight 2,0:b:dummy 2,1",
              "<solution>move 0,0 1,0\nattack 1,0 2,0</solution>");
}

static void test_validate_searches_folders_by_content(void)
{
    put_duel("game/b/two.LEVEL.XML");
    put_duel("game/plain.xml");
    put_level("game/a.level.xml", "0,0:a:knihgt 3,0:b:dummy", "");
    put("game/wrecked.level.xml", "");
    put("game/pom.xml", "<project/>");
    put("game/notes.txt", "<level format='1'>");
    put("game/.git/old.level.xml", "");
    g_autofree char *loop = scratch_path("game/b/loop");
    g_assert_cmpint(symlink("..", loop), ==, 0);

    expect("validate game game/plain.xml", "", 1,
           "game/a.level.xml:9: error: <unit> names the card \"knihgt\", which is not defined; "
           "did you mean \"knight\"? [missing-reference]\n"
           "game/a.level.xml:10: error: the unit at 3,0 stands on rock, which is impassable "
           "[blocked-cell]\n"
           "game/wrecked.level.xml:1: error: the file is empty [malformed-xml]\n"
           "2 solutions win against scripted replies only.\n"
           "Checked 4 files and 2 solutions: 3 errors, 0 warnings.\n",
           "");
}

static void test_validate_fails_when_it_finds_nothing(void)
{
    put("empty/readme.txt", "");
    expect("validate empty absent.xml", "", 1,
           "empty: error: there is no level file in this folder [no-files]\n"
           "absent.xml: error: cannot read it: No such file or directory [unreadable]\n"
           "Checked 1 file and 0 solutions: 2 errors, 0 warnings.\n",
           "");
}

static void test_warnings_fail_only_when_strict(void)
{
    put_level("关 %20.xml", "0,0:a:knight 2,0:c:dummy", "");
    const char *report = "关 %20.xml:1: warning: no recorded solution shows that the level can be "
                         "won [no-solution]\n"
                         "关 %20.xml:4: warning: b has no unit, so it never plays [empty-side]\n"
                         "Checked 1 file and 0 solutions: 0 errors, 2 warnings.\n";
    expect("validate '关 %20.xml'", "", 0, report, "");
    expect("validate '关 %20.xml' --strict", "", 1, report, "");
}

static void test_a_new_game_of_each_kind_is_valid_and_canonical(void)
{
    for (const char *const *rules =
             (const char *[]){"tactics", "crates", "blocks", "reversi", NULL};
         *rules != NULL; rules++) {
        g_autofree char *command = g_strdup_printf("new %s 'new/My %s'", *rules, *rules);
        expect(command, "", 0, "", "");
    }
    expect("validate --strict --solve --nodes 100000000000 new", "", 0,
           "The search won 3 levels that no recording proves.\nChecked 12 files, 4 levels and 0 "
           "solutions: 0 errors, 0 warnings.\n",
           "");
    expect("format --check new", "", 0, "", "");

    g_autofree char *dealt = get("new/My blocks/level-1.level.xml");
    assert_contains(dealt, "<deck ");
    expect("new blocks 'new/My crates'", "", 1, "",
           "new/My crates: error: cannot write it: it holds game.xml already\n");

    g_auto(Run) run = qipan("new chess other", "");
    g_assert_cmpint(run.status, ==, 2);
}

static void test_format_rewrites_what_it_can_read_and_nothing_else(void)
{
    g_autofree char *loose = scratch_path("loose.xml");
    g_autofree char *wreck = scratch_path("wreck.xml");

    write_text(loose, "<library format='1'><!-- mine --><card hp=' 3' id='a'/></library>");
    write_text(wreck, "<library format='1'><cart/></library>");
    expect("format --check loose.xml", "", 1, "loose.xml\n", "");
    g_auto(Run) run = qipan("format wreck.xml loose.xml", "");
    g_assert_cmpint(run.status, ==, 1);
    g_assert_cmpstr(run.out, ==, "loose.xml\n");
    assert_contains(run.err, "wreck.xml:1: error: ");
    expect("format --check loose.xml", "", 0, "", "");

    g_autofree char *tidy = read_text(loose);
    g_autofree char *untouched = read_text(wreck);
    assert_contains(tidy, "  <!-- mine -->\n  <card id=\"a\" hp=\"3\"/>\n");
    g_assert_cmpstr(untouched, ==, "<library format='1'><cart/></library>");
}

static void test_validate_as_json(void)
{
    put_duel("good.xml");
    put_level("bad.xml", "0,0:a:knight 0,0:b:dummy", "");
    expect("validate --format json good.xml bad.xml", "", 1,
           "{\"ok\":false,\"files\":2,\"levels\":2,\"solutions\":1,\"wins\":1,\"scripted_wins\":1,"
           "\"found\":0,\"errors\":1,"
           "\"warnings\":0,\"problems\":[{\"file\":\"bad.xml\",\"line\":10,\"severity\":\"error\","
           "\"check\":\"overlap\",\"message\":\"the unit at 0,0 shares its cell with a unit\","
           "\"cell\":\"0,0\"}]}\n",
           "");
}

static void test_json_is_valid_whatever_bytes_a_file_name_holds(void)
{
    put("odd/caf\xe9\t\"\x7f.level.xml", "");

    g_auto(Run) run = qipan("validate --format json odd", "");
    assert_contains(run.out, "\"file\":\"odd/caf\xef\xbf\xbd\\t\\\"\\u007f.level.xml\"");
}

static void test_play_prints_the_position(void)
{
    put_duel("duel.xml");
    expect("play duel.xml --actions -", "\xef\xbb\xbf# go\r\nmove 0,0 1,0\r\n", 0,
           "Untitled\n\n   0 1 2 3\n0  . A B #\n1  .   $ .\n\nA a, B b, $ crate\n"
           "1,0  a knight, HP 5/5, moved\n2,0  b dummy, HP 3/3, ready\n\nRound 1: a to play.\n",
           "");
    expect(
        "play duel.xml --json --level 1 --seed 4294967295", "", 0,
        "{\"status\":\"playing\",\"turn\":\"a\",\"round\":1,\"units\":["
        "{\"at\":\"0,0\",\"card\":\"knight\",\"side\":\"a\",\"hp\":5,\"mp\":0,\"state\":\"ready\"},"
        "{\"at\":\"2,0\",\"card\":\"dummy\",\"side\":\"b\",\"hp\":3,\"mp\":0,\"state\":\"ready\"}],"
        "\"crates\":[\"2,1\"],\"legal\":[\"move 0,0 0,1\",\"move 0,0 1,0\",\"end\"]}\n",
        "");
    put("win.txt", "move 0,0 1,0\nattack 1,0 2,0\n");
    expect(
        "play duel.xml --json --actions win.txt", "", 0,
        "{\"status\":\"won\",\"turn\":\"a\",\"round\":1,\"units\":["
        "{\"at\":\"1,0\",\"card\":\"knight\",\"side\":\"a\",\"hp\":5,\"mp\":0,\"state\":\"done\"}],"
        "\"crates\":[\"2,1\"],\"legal\":[]}\n",
        "");
}

static void test_play_names_what_stops_it(void)
{
    put_duel("duel.xml");
    put_level("alone.xml", "0,0:a:knight", "");
    put("latin.txt", "end\ncaf\xe9\n");
    expect("play duel.xml --json --actions -", "end\n\nmove 0,0 1,0\n", 1, "",
           "<stdin>:3: error: cannot play \"move 0,0 1,0\": the unit at 0,0 belongs to a, but b is "
           "to play [illegal-action]\n");
    expect("play duel.xml --actions -", "\033[2J\n", 1, "",
           "<stdin>:1: error: cannot play \"\\x1b[2J\": expected one of: move, attack, push, end, "
           "use, place, cast "
           "[illegal-action]\n");
    expect("play duel.xml --actions latin.txt", "", 1, "",
           "latin.txt: note: the text is not UTF-8, so it is read as Windows-1252; --encoding "
           "names another\n"
           "latin.txt:2: error: cannot play \"café\": expected one of: move, attack, push, end, "
           "use, place, cast [illegal-action]\n");
    expect("play duel.xml --actions latin.txt --encoding UTF-8", "", 1, "",
           "latin.txt: error: cannot read it: line 2: this line is not UTF-8 text [unreadable]\n");
    expect("play duel.xml --level 2", "", 1, "",
           "duel.xml: error: there is no level 2: the file holds one level [not-a-level]\n");
    expect("play alone.xml", "", 1, "",
           "alone.xml:1: error: a has no enemy to rout; place a unit of another side, or set "
           "another objective [no-enemy]\n");
}

static void test_wrong_usage_is_status_2(void)
{
    static const char *const wrong[] = {
        "",
        "valdiate x",
        "validate",
        "validate x --format yaml",
        "validate x --loud",
        "play",
        "play x y",
        "play x --level 0",
        "play x --seed -1",
        "play x --seed 4294967296",
        "play x --actions",
        "solve x --nodes 0",
        "solve x --nodes 9 --time 9",
        "validate x --nodes 9",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(wrong); i++) {
        g_auto(Run) run = qipan(wrong[i], "");
        g_assert_cmpint(run.status, ==, 2);
        g_assert_cmpstr(run.out, ==, "");
        assert_contains(run.err, "--help");
    }
    expect("--version", "", 0, "Qipan " QP_VERSION "\n", "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(validate_searches_folders_by_content);
    ADD_TEST(validate_fails_when_it_finds_nothing);
    ADD_TEST(warnings_fail_only_when_strict);
    ADD_TEST(a_new_game_of_each_kind_is_valid_and_canonical);
    ADD_TEST(format_rewrites_what_it_can_read_and_nothing_else);
    ADD_TEST(validate_as_json);
    ADD_TEST(json_is_valid_whatever_bytes_a_file_name_holds);
    ADD_TEST(play_prints_the_position);
    ADD_TEST(play_names_what_stops_it);
    ADD_TEST(wrong_usage_is_status_2);
    return g_test_run();
}
