/*
 * Tests `qipan solve`, `qipan simulate` and the reports that CI services read, with the real
 * program.
 */
#include "support/boards.h"
#include "support/levels.h"
#include "support/program.h"
#include "support/suite.h"

#include <libxml/xpath.h>

static const char set[] = "#####\n#@$.#\n#####\nTitle: One\n\n######\n#$ @.#\n######\n\n"
                          "#####\n#@$ #\n#####\n\n######\n#@ $.#\n######\n";

/* Runs qipan and compares its output without the times, which differ from run to run. */
static void expect_untimed(const char *arguments, int status, const char *out, const char *err)
{
    g_auto(Run) run = qipan(arguments, NULL);
    g_autoptr(GRegex) time = g_regex_new(",\"seconds\":[0-9.e-]+| in [0-9.]+ s", 0, 0, NULL);
    g_autofree char *untimed = g_regex_replace_literal(time, run.out, -1, 0, "", 0, NULL);

    g_assert_cmpstr(untimed, ==, out);
    assert_contains(run.err, err);
    g_assert_cmpint(run.status, ==, status);
}

static void put_sample(const char *name)
{
    g_autofree char *samples = project_path("data/samples");
    g_autofree char *command =
        g_strdup_printf("convert '%s/%s.level.xml' level.xml", samples, name);
    expect(command, NULL, 0, "", "");
}

static void test_solve_reports_each_level_in_order(void)
{
    put("set.xsb", set);
    expect_untimed(
        "solve set.xsb --json --jobs 3", 1,
        "{\"level\":1,\"title\":\"One\",\"result\":\"solved\",\"solution\":\"R\",\"score\":1,"
        "\"moves\":1,\"pushes\":1}\n"
        "{\"level\":2,\"title\":\"Level 2\",\"result\":\"unsolvable\",\"solution\":\"\"}\n"
        "{\"level\":3,\"title\":\"Level 3\",\"result\":\"unknown\",\"solution\":\"\"}\n"
        "{\"level\":4,\"title\":\"Level "
        "4\",\"result\":\"solved\",\"solution\":\"rR\",\"score\":2,\"moves\":2,\"pushes\":1}\n",
        "1 crate but 0 goals [crate-count]");
    expect_untimed("solve set.xsb --level 4 --optimal MOVES", 0,
                   "# 4. Level 4: solved; it takes 2 moves and 1 push\nrR\n", "");
    expect_untimed("solve set.xsb --level 5", 1, "", "there is no level 5");
    expect_untimed("solve absent.xsb", 1, "", "[unreadable]");
}

static void test_what_solve_prints_can_be_played(void)
{
    put_sample("witch-marsh");
    g_auto(Run) solved = qipan("solve level.xml --nodes 100000000000", NULL);
    g_auto(Run) played = qipan("play level.xml --actions - --json", solved.out);

    assert_contains(played.out, "\"status\":\"won\"");
    expect_untimed("solve level.xml --optimal moves", 1,
                   "# 1. Witch marsh: unknown; it was not searched\n", "[wrong-game]");
}

static void test_write_adds_a_solution_once_and_loses_nothing(void)
{
    g_autofree char *xml = picture_xml("rules='crates' par='1'", "square", "@.$.",
                                       "<goal at='3,0'/><!-- mine --><solution>l</solution>");

    put("level.xml", xml);
    put("set.xsb", set);
    for (int round = 0; round < 2; round++) {
        g_auto(Run) one = qipan("solve level.xml --write", NULL);
        g_auto(Run) all = qipan("solve set.xsb --write", NULL);
        g_autofree char *level = get("level.xml");
        g_autofree char *collection = get("set.xsb");
        g_assert_true((strstr(one.out, "# Wrote level.xml.") != NULL) == (round == 0));
        assert_contains(one.out, "1 earlier solution no longer wins");
        g_assert_cmpint(all.status, ==, 1);
        assert_contains(level, "par='1'");
        assert_contains(level,
                        "<!-- mine --><solution>l</solution><solution>rR</solution></level>");
        g_assert_cmpstr(
            collection, ==,
            "#####\n#@$.#\n#####\nTitle: One\n\nSolution\nR\n\n######\n#$ @.#\n######\n\n"
            "#####\n#@$ #\n#####\n\n######\n#@ $.#\n######\n\nSolution\nrR\n");
    }
}

static const char stale_level[] =
    "<level format='1' rules='tactics'><terrain id='f'/><card id='c' hp='2' attack='2'/><board>"
    "<legend symbol='.' terrain='f'/><row>..</row></board><side id='a'/><side id='b' "
    "control='computer'/>"
    "<unit at='0,0' card='c' side='a'/><unit at='1,0' card='c' side='b'/>"
    "<solution against='normal'>end\nend\nattack 0,0 1,0</solution></level>";

static void expect_report(const char *arguments, int status, const char *part)
{
    g_auto(Run) run = qipan(arguments, NULL);

    assert_contains(run.out, part);
    g_assert_cmpint(run.status, ==, status);
}

static void test_a_stale_win_gets_no_credit(void)
{
    put("level.xml", stale_level);
    expect_report("validate --strict level.xml", 1, "[stale-solution]");
    expect_report("validate --format json level.xml", 0, "\"wins\":1,\"scripted_wins\":1");
    expect_report("solve --write level.xml", 0, "Wrote");
    g_autofree char *level = get("level.xml");
    assert_contains(level, "par=\"1\"");
}

static void test_a_limit_in_nodes_decides_whether_a_level_is_solved(void)
{
    put("set.xsb", "########\n#      #\n# $ $. #\n#  @ . #\n# $  . #\n#      #\n########\n");
    expect_report("solve set.xsb --nodes 100", 1, "--nodes allows more");
    expect_report("solve set.xsb --nodes 10000000", 0, "solved in");
    expect_report("validate --solve --strict --nodes 100 set.xsb", 1,
                  "no solution was found in 100 nodes");
    expect_report("validate --solve --strict --nodes 10000000 set.xsb", 0, "0 warnings");
}

/* No search can win this level, so the result is the same however far this one gets. */
static void test_a_limit_in_seconds_ends_a_hopeless_search(void)
{
    g_autofree char *peaceful = replaced(stale_level, "attack='2'", "attack='0'");

    put("level.xml", peaceful);
    expect_report("solve level.xml --time 0.01", 1, "--time allows more");
}

static void put_crates_level(const char *name, const char *rows, const char *body)
{
    g_autofree char *xml = picture_xml("rules='crates'", "square", rows, body);
    put(name, xml);
}

static void test_a_folder_with_a_broken_file_fails(void)
{
    static const struct {
        const char *name, *text, *check;
    } cases[] = {
        {"game.xml", "<game format='1' id='g' title='Cats & Dogs'/>", "[malformed-xml]"},
        {"game.xml", "", "[malformed-xml]"},
        {"game.xml", "<game form", "[malformed-xml]"},
        {"game.xml", "<gaem format='1'/>", "[not-a-level]"},
        {"game.xml", "<library format='1'/>", "[not-a-level]"},
        {"game.xml", "<game id='g'><level id='a' href='a.xml'/></game>", "error"},
        {"b.xml", "<level title='Cats & Dogs' format='1' rules='crates'/>", "[malformed-xml]"},
        {"b.xml", "<<<<<<< HEAD\n<library format='1'/>", "[malformed-xml]"},
        {"b.xml", "<!DOCTYPE level [<!ENTITY a 'b'>]><level format='1'/>", "[entity-declaration]"},
        {"b.xml", "<project a='&'><level name='another program'/>", NULL},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *good = g_strdup_printf("g%zu/a.xml", i);
        g_autofree char *broken = g_strdup_printf("g%zu/%s", i, cases[i].name);
        g_autofree char *command = g_strdup_printf("validate g%zu", i);
        put_crates_level(good, "##### #@$.# #####", "<goal at='3,1'/><solution>R</solution>");
        put(broken, cases[i].text);
        expect_report(command, cases[i].check != NULL,
                      cases[i].check != NULL ? cases[i].check : "1 file");
    }
}

static void test_a_campaign_has_the_problems_of_its_libraries_once(void)
{
    put("g/game.xml", "<game format='1' id='g'><level id='a' href='a.xml'/></game>");
    put_crates_level("g/a.xml", "##### #@$.# #####",
                     "<include href='outer.xml'/><goal at='3,1'/><solution>R</solution>");
    put("g/outer.xml", "<library format='1'><include href='inner.xml'/><skill id='s' on='always' "
                       "tags='t'/></library>");
    put("g/inner.xml", "<library format='1'><card id='c' name='Cook'><translation language='de' "
                       "name='Wirt' outdated='true'/><knows skill='s'/></card></library>");
    expect_report("validate --strict g/game.xml", 1, "g/inner.xml:1: warning");
    expect_report("pack --strict g -o g.qipan", 1, "[outdated-translation]");

    /* Alone, the inner library lacks a skill, which it gets from the outer one in the campaign. */
    expect_report("validate g/inner.xml", 1, "1 error, 1 warning");
    expect_report("validate g", 1, "1 error, 1 warning");
    expect_report("pack g -o g.qipan", 0, "0 errors, 1 warning");
}

static void test_broken_art_is_found_wherever_a_campaign_names_it(void)
{
    put("g/game.xml",
        "<game format='1' id='g' cover='cut.svg'><level id='a' href='a.xml'/></game>");
    put("g/cut.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'><rect wid");
    put("g/cards.xml", "<library format='1'><card id='c' art='cut.svg'/></library>");
    put_crates_level("g/a.xml", "##### #@$.# #####",
                     "<include href='cards.xml'/><card id='d' art='cut.svg'/><goal "
                     "at='3,1'/><solution>R</solution>");
    for (const char *const *name = (const char *[]){"g", "c", "d", NULL}; *name != NULL; name++) {
        g_autofree char *part = g_strdup_printf("\"%s\" cannot show the art", *name);
        expect_report("validate --strict g/game.xml", 1, part);
    }
}

static void test_pack_refuses_a_level_that_cannot_be_won(void)
{
    put("g/game.xml", "<game format='1' id='g'><level id='a' href='a.xml'/></game>");
    put_crates_level("g/a.xml", "######## #@$.$..# ########", "<goal at='5,1'/><goal at='6,1'/>");
    expect_report("pack g -o g.qipan", 1, "[unsolvable]");
}

static void test_a_simulation_says_what_is_unknown(void)
{
    g_autofree char *peaceful = replaced(stale_level, "attack='2'", "attack='0'");
    g_autofree char *level = replaced(peaceful, "rules=", "min-win-rate='90' rules=");

    put("level.xml", level);
    expect_report("simulate level.xml --games 4", 0, "who wins is unknown");
    expect_report("simulate level.xml --games 4", 0, "Too many games are unfinished to check");
    expect_report("simulate level.xml --games 4 --json", 0, "\"wins\":0,\"rate\":null,\"low\":0");
    expect_report("simulate level.xml --games 4 --json", 0,
                  "\"losses\":0,\"unfinished\":4,\"as_expected\":true");
}

static void test_the_samples_are_proved_against_todays_computer(void)
{
    g_autofree char *path = project_path("data/samples");
    g_autofree char *command =
        g_strdup_printf("validate --strict --solve --format json '%s'", path);
    g_auto(Run) run = qipan(command, NULL);

    assert_contains(run.out, "\"found\":0,\"errors\":0,\"warnings\":0");
}

static void test_a_simulation_depends_on_its_seed_alone(void)
{
    put_sample("witch-marsh");
    g_auto(Run) alone = qipan("simulate level.xml --games 15 --seed 7 --jobs 1 --json", NULL);
    g_auto(Run) shared = qipan("simulate level.xml --games 15 --seed 7 --jobs 4 --json", NULL);
    g_auto(Run) other = qipan("simulate level.xml --games 15 --seed 70 --json", NULL);
    g_auto(Run) text = qipan("simulate level.xml --games 15", NULL);

    g_assert_cmpstr(alone.out, ==, shared.out);
    g_assert_cmpstr(strstr(alone.out, "\"sides\""), !=, strstr(other.out, "\"sides\""));
    assert_contains(alone.out, "{\"games\":15,");
    assert_contains(text.out, "First-move advantage: ");
    g_assert_cmpstr(text.err, ==, "");
    put("set.xsb", set);
    expect_untimed("simulate set.xsb", 1, "", "try \"qipan solve\"");
}

static void test_a_report_is_the_same_for_any_number_of_jobs(void)
{
    for (int i = 0; i < 40; i++) {
        g_autofree char *name = g_strdup_printf("many/%02d.level.xml", i);
        g_autofree char *xml = picture_xml("rules='crates'", "square", "##### #@$.# #####",
                                           i % 4 == 0 ? "<goal at='3,1'/><solution>RR</solution>"
                                                      : "<goal at='3,1'/><solution>R</solution>");
        put(name, i == 7 ? set : i == 9 ? "<level" : xml);
    }
    g_auto(Run) alone = qipan("validate many --format junit --jobs 1", NULL);
    g_auto(Run) shared = qipan("validate many --format junit --jobs 4", NULL);

    g_assert_cmpstr(alone.out, ==, shared.out);
    assert_contains(shared.out, "36.level.xml");
    assert_contains(shared.out, "[illegal-action]");
    assert_contains(shared.out, "[crate-count]");
}

static void test_wrong_options_are_status_2(void)
{
    static const char *const cases[] = {
        "solve",
        "solve a --time 0",
        "solve a --time nan",
        "solve a --time 1,5",
        "solve a --jobs 0",
        "solve a --optimal steps",
        "simulate a --games 0",
        "simulate a --games 1000001",
        "simulate a --strength 3",
        "validate a --time 1",
        "solve a --nodes 0",
        "solve a --nodes 5 --time 5",
        "validate a --nodes 5",
        "validate a --solve --nodes 5 --time 5",
        "validate a --format tap",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        expect_untimed(cases[i], 2, "", "--help");
}

static void put_hostile_level(void)
{
    g_autofree char *xml = picture_xml(
        "rules='crates'", "square", "##### #@$.# #####",
        "<goal at='3,1'/><solution>R</solution><card id='50%25::&lt;b&gt;]]&gt;&amp;'/>");
    g_autofree char *broken = replaced(xml, ">R<", ">RR<");

    put("g/a,b:\n::error::\xef\xbf\xbf.level.xml", xml);
    put("g/broken.level.xml", broken);
}

static void test_github_annotations_cannot_be_forged(void)
{
    put_hostile_level();
    g_auto(Run) run = qipan("validate --format github ./g", NULL);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(run.out), "\n", -1);

    g_assert_cmpint(run.status, ==, 1);
    g_assert_cmpstr(
        lines[0], ==,
        "::warning "
        "file=g/a%2Cb%3A\\x0a%3A%3Aerror%3A%3A\\uffff.level.xml,line=4,title=unused-definition::"
        "g/a,b:\\x0a::error::\\uffff.level.xml:4: "
        "the card \"50%2525::<b>]]>&\" is not used in this level [unused-definition]");
    assert_contains(
        run.out,
        "\n::error file=g/broken.level.xml,line=4,title=illegal-action::g/broken.level.xml:4: "
        "cannot play");
    g_assert_cmpuint(g_strv_length(lines), ==, 4);
}

static void assert_junit(const char *arguments, const char *query, const char *expected)
{
    g_auto(Run) run = qipan(arguments, NULL);
    xmlDoc *document = xmlReadMemory(run.out, (int)strlen(run.out), NULL, NULL, XML_PARSE_NONET);
    g_assert_nonnull(document);

    xmlXPathContext *context = xmlXPathNewContext(document);
    xmlXPathObject *found = xmlXPathEvalExpression((const xmlChar *)query, context);
    assert_contains((const char *)found->stringval, expected);
    xmlXPathFreeObject(found);
    xmlXPathFreeContext(context);
    xmlFreeDoc(document);
}

static void test_junit_is_well_formed_whatever_a_level_says(void)
{
    static const char counts[] =
        "concat(count(//testcase), count(//failure), //testsuite/@failures)";

    put_hostile_level();
    assert_junit("validate --format junit g", counts, "211");
    assert_junit("validate --format junit --strict g", counts, "222");
    assert_junit("validate --format junit g", "string(//system-out)", "\"50%25::<b>]]>&\"");
    assert_junit("validate --format junit g", "string(//failure/@type)", "illegal-action");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(solve_reports_each_level_in_order);
    ADD_TEST(what_solve_prints_can_be_played);
    ADD_TEST(write_adds_a_solution_once_and_loses_nothing);
    ADD_TEST(a_stale_win_gets_no_credit);
    ADD_TEST(a_limit_in_nodes_decides_whether_a_level_is_solved);
    ADD_TEST(a_limit_in_seconds_ends_a_hopeless_search);
    ADD_TEST(a_folder_with_a_broken_file_fails);
    ADD_TEST(a_campaign_has_the_problems_of_its_libraries_once);
    ADD_TEST(broken_art_is_found_wherever_a_campaign_names_it);
    ADD_TEST(pack_refuses_a_level_that_cannot_be_won);
    ADD_TEST(a_simulation_says_what_is_unknown);
    ADD_TEST(the_samples_are_proved_against_todays_computer);
    ADD_TEST(a_simulation_depends_on_its_seed_alone);
    ADD_TEST(a_report_is_the_same_for_any_number_of_jobs);
    ADD_TEST(wrong_options_are_status_2);
    ADD_TEST(github_annotations_cannot_be_forged);
    ADD_TEST(junit_is_well_formed_whatever_a_level_says);
    return g_test_run();
}
