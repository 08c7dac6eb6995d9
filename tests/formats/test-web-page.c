/* Exported web pages: what one holds, what it replaces, and how it is recognised. */
#include "base/file.h"
#include "base/limits.h"
#include "formats/file-kind.h"
#include "formats/output.h"
#include "formats/web-page.h"
#include "formats/zip.h"
#include "support/levels.h"
#include "support/program.h"
#include "support/suite.h"
#include "support/web-pages.h"

#define SVG "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'/>"
#define BOARD "#####\n#@$.#\n#####\n"
#define LEVEL(attributes, content)                                                             \
    "<level format='1' rules='crates' " attributes ">" content "<board grid='square'><legend " \
    "symbol='.' terrain='floor'/><row>...</row></board><pusher at='0,0'/><crate at='1,0'/>"    \
    "<goal at='2,0'/><solution>R</solution></level>"

/* `part` may be in either stream. */
static void assert_says(const char *arguments, int status, const char *part)
{
    g_auto(Run) run = qipan(arguments, NULL);
    g_autofree char *both = g_strconcat(run.out, run.err, NULL);

    assert_contains(both, part);
    g_assert_cmpint(run.status, ==, status);
}

static void assert_succeeds(const char *arguments)
{
    assert_says(arguments, 0, "0 errors");
}

static void assert_file_has(const char *name, const char *part)
{
    g_autofree char *text = get(name);
    assert_contains(text, part);
}

static GBytes *bytes_of(const char *name)
{
    g_autofree char *path = scratch_path(name);
    return qp_file_read(path, NULL);
}

static void assert_same_bytes(const char *name, const char *other)
{
    g_autoptr(GBytes) first = bytes_of(name);
    g_autoptr(GBytes) second = bytes_of(other);
    g_assert_true(g_bytes_equal(first, second));
}

static char *text_in_page(const char *entry)
{
    g_autoptr(GHashTable) entries = page_entries("p.html");
    return entry_text(entries, entry);
}

static void assert_page_holds(const char *entry, const char *expected)
{
    g_autofree char *text = text_in_page(entry);
    g_assert_cmpstr(text, ==, expected);
}

static void make_game(void)
{
    put("game/game.xml", "<game format='1' id='g' title='Cellar'><level id='one' "
                         "href='levels/1.level.xml'/></game>");
    put("game/levels/1.level.xml", LEVEL("title='One'", "<include href='../a.library.xml'/>"));
    put("game/a.library.xml", "<library format='1'><terrain id='floor' art='f.svg'/></library>");
    put("game/f.svg", SVG);
}

static void test_a_page_is_the_runtime_with_the_title_and_the_pack(void)
{
    make_game();
    assert_succeeds("pack game -o g.qipan");
    assert_succeeds("pack game -o p.html");

    g_autoptr(GBytes) pack = bytes_of("g.qipan");
    g_autofree char *base64 = g_base64_encode(g_bytes_get_data(pack, NULL), g_bytes_get_size(pack));
    g_autofree char *files =
        g_strconcat("<!--qipan:files--><script type=\"application/octet-stream\" "
                    "id=\"files\" data-open=\"game.xml\">",
                    base64, "</script>", NULL);
    g_autofree char *runtime = read_text(g_getenv("QIPAN_WEB_RUNTIME"));
    g_autofree char *titled = replaced(runtime, "<title>Qipan", "<title>Cellar");
    g_autofree char *expected = replaced(titled, "<!--qipan:files-->", files);
    g_autofree char *page = get("p.html");
    g_assert_cmpstr(page, ==, expected);

    assert_succeeds("pack g.qipan -o from-pack.HTM");
    assert_same_bytes("p.html", "from-pack.HTM");
    assert_succeeds("pack game/game.xml -o p.Zip");

    g_autofree char *zip = scratch_path("p.Zip");
    g_autoptr(GHashTable) entries = qp_zip_read(zip, NULL);
    g_autofree char *index = entry_text(entries, "index.html");
    g_assert_cmpuint(g_hash_table_size(entries), ==, 1);
    g_assert_cmpstr(index, ==, expected);
}

static void test_a_title_and_a_file_name_stay_text(void)
{
    put("t.xml", LEVEL("title='&lt;/title>&lt;/script>&lt;!--qipan:files--> %s &amp; &#x7f;棋'",
                       "<terrain id='floor'/>"));
    assert_succeeds("pack t.xml -o p.html");
    assert_file_has("p.html", "<title>&lt;/title&gt;&lt;/script&gt;&lt;!--qipan:files--&gt; %s "
                              "&amp; &#x7f;棋</title><!--/qipan:head-->");

    put("\"><b> e\xcc\x81#%\\\x1b\xff.sok", BOARD);
    g_auto(Run) run = qipan("pack '\"><b> e\xcc\x81#%\\\x1b\xff.sok' -o p.html", NULL);
    g_assert_cmpint(run.status, ==, 0);
    assert_file_has("p.html", "data-open=\"%22%3E%3Cb%3E%20%C3%A9%23%25--%EF%BF%BD.sok\">");
    assert_file_has("p.html", "<title>&quot;&gt;&lt;b&gt; é#%--\xef\xbf\xbd</title>");
    assert_page_holds("\"><b> é#%--\xef\xbf\xbd.sok", BOARD);
}

static void test_a_level_takes_its_libraries_and_art_by_the_rules_of_a_pack(void)
{
    make_game();
    assert_says("pack game/levels/1.level.xml -o p.html", 1,
                "a.library.xml: error: the level uses this file from outside its own folder; give "
                "--include-outside");
    assert_succeeds("pack game/levels/1.level.xml --include-outside --no-solutions -o p.html");
    assert_file_has("p.html", "<title>One</title>");
    assert_file_has("p.html", "data-open=\"1.level.xml\"");
    assert_page_holds("outside/f.svg", SVG);

    g_autofree char *level = text_in_page("1.level.xml");
    assert_contains(level, "href=\"outside/a.library.xml\"");
    g_assert_null(strstr(level, "<solution"));
    assert_says("pack game/a.library.xml -o p.html", 1, "a library cannot be played");
}

static void test_the_path_of_art_that_is_left_out_shows_no_folder(void)
{
    put("a.xml",
        LEVEL("", "<terrain id='floor' art='/home/ann/a.png'/><terrain id='b' "
                  "art='../../ann/b.png'/><terrain id='c' art='art/c.png'/>"
                  "<terrain id='d' art='C:\\Users\\ann\\d.png'/><terrain id='e' "
                  "art='file:///home/ann/e.png'/>"
                  "<terrain id='f' art='~/ann/f.png'/><terrain id='g' art='..\\ann\\g.png'/>"));
    assert_says("pack a.xml -o p.html", 0, "[missing-art]");

    g_autofree char *level = text_in_page("a.xml");
    g_assert_null(strstr(level, "ann"));
    assert_contains(level, "\"missing/a.png\"");
    assert_contains(level, "\"missing/d.png\"");
    assert_contains(level, "\"art/c.png\"");
}

static void test_sokoban_text_is_turned_into_utf8_and_may_lose_its_saved_games(void)
{
    put("set.sok", "Collection: \xc6\xe5\n\n" BOARD "Title: \xc5\xcc\n\nSolution\nR\nBy Ann\n\n"
                   "Snapshot\nl\n\n" BOARD "Title: Two\nSolution: R\n");
    assert_succeeds("pack set.sok --encoding GBK -o p.html");
    assert_file_has("p.html", "<title>棋</title>");
    assert_page_holds("set.sok", "Collection: 棋\n\n" BOARD "Title: 盘\n\nSolution\nR\nBy Ann\n\n"
                                 "Snapshot\nl\n\n" BOARD "Title: Two\nSolution: R\n");
    assert_succeeds("pack set.sok --encoding GBK --no-solutions -o p.html");
    assert_page_holds("set.sok", "Collection: 棋\n\n" BOARD "Title: 盘\n\n" BOARD "Title: Two\n");
}

#define SLC(title, games)                                                                \
    "<SokobanLevels><Title>" title "</Title><LevelCollection><Level Id='1'><L>#####</L>" \
    "<L>#@$.#</L><L>#####</L>" games "</Level></LevelCollection></SokobanLevels>"
#define UTF8_DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

static void test_slc_is_turned_into_utf8_and_may_lose_its_saved_games(void)
{
    put("set.slc", "<?xml version='1.0' encoding='ISO-8859-1'?>\n"
                   "<?xml-stylesheet href='/home/ann/a.xsl'?>"
                   "<!DOCTYPE SokobanLevels SYSTEM '/home/ann/a.dtd'>" SLC(
                       "Caf\xe9", "<Solution>R</Solution><SavedGame>l</SavedGame>"));
    assert_succeeds("pack set.slc -o p.html");

    g_autofree char *whole = text_in_page("set.slc");
    g_assert_true(g_str_has_prefix(whole, UTF8_DECLARATION));
    assert_contains(whole, "<Title>Café</Title>");
    assert_contains(whole, "<Solution>R</Solution>");
    assert_contains(whole, "<SavedGame>l</SavedGame>");
    g_assert_null(strstr(whole, "/home/ann"));
    assert_succeeds("pack set.slc --no-solutions -o p.html");

    g_autofree char *slc = text_in_page("set.slc");
    assert_contains(slc, "<Title>Café</Title>");
    assert_contains(slc, "<L>#@$.#</L>");
    g_assert_null(strstr(slc, "<Solution"));
    g_assert_null(strstr(slc, "<SavedGame"));
}

#define CREDIT                                                                \
    "Collection: Run Run Run\nAuthor: Ann\n"                                  \
    "; Copyright 2001,2002, for 1,000 runs under the sun. URL: example.org\n" \
    "; Levels 1,2 and 3 by Russ Dunn and Lars Rudd, 2nd ed. The 3rd is dull.\n"
#define FIRST_LEVEL BOARD "Title: Lulu's 2nd Run, Run, Run\nAuthor: Bo\n"

static void test_a_collection_without_solutions_keeps_its_credit_and_no_moves(void)
{
    put("set.sok",
        ":: rrUUll\n" CREDIT
        "; 1: rrUUlldd (8 moves)\n; try 3ru2l\n; r r u u\n; go r, r, u, u, l, l\n"
        "; 2: rRR\n; 3: r-r-R-R\n; 4: RRR\n; 5: ruldnsrul\n"
        "; 6: 3r 2u 2l d\n; 7: r3 u2 l2 d1\n; 8: rrdl uurd\n; 9: RRDL UURD LLDR\n\n" FIRST_LEVEL
        "Copyright: Bo\nComment:\nPush right once.\nComment-End:\n\n"
        "; answer (rR)\n" BOARD "\n; All answers\n; 1 R\n");
    assert_succeeds("pack set.sok --no-solutions -o p.html");
    assert_page_holds("set.sok", CREDIT "\n" FIRST_LEVEL "; Copyright: Bo\n\n" BOARD);
}

static void test_credit_after_a_solution_stays_and_a_title_of_moves_goes(void)
{
    put("set.sok", BOARD "Title: Solution: RR\n\nSolution\nR\n\nCopyright: 2020 by DrS\n");
    assert_succeeds("pack set.sok --no-solutions -o p.html");
    assert_page_holds("set.sok", BOARD "Title:\n; Copyright: 2020 by DrS\n");

    put("set.sok", BOARD "Title: A\n\nSolution\nR\n\nAuthor: Bob\n");
    assert_succeeds("pack set.sok --no-solutions -o p.html");

    g_autofree char *text = text_in_page("set.sok");
    assert_contains(text, "Author: Bob");
    g_assert_null(strstr(text, "Solution"));
}

static void test_the_path_of_a_schema_is_left_out(void)
{
    put("a.xml",
        "<?xml-model href='/home/ann/qipan.xsd'?><!DOCTYPE level SYSTEM '/home/ann/q.dtd'>"
        "<!-- kept --><level format='1' rules='crates' xmlns:x='urn:x' x:a='kept' "
        "xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance' "
        "xsi:noNamespaceSchemaLocation='/home/ann/qipan.xsd' xml:base='/home/ann/'>"
        "<?oxygen RNGSchema='/home/ann/a.rng'?><terrain id='floor'/>"
        "<board xsi:schemaLocation='/home/ann/b.xsd'>"
        "<legend symbol='.' terrain='floor'/><row>...</row></board>"
        "<pusher at='0,0'/><crate at='1,0'/><goal at='2,0'/>"
        "<?xml-stylesheet href='/home/ann/a.css'?></level><?xml-model href='/home/ann/c'?>");
    assert_succeeds("pack a.xml -o p.html");

    g_autofree char *level = text_in_page("a.xml");
    g_assert_null(strstr(level, "ann"));
    assert_contains(level, "<!-- kept -->");
    assert_contains(level, "x:a=\"kept\"");
}

static void test_a_game_without_solutions_has_no_notes_or_comments(void)
{
    put("g/game.xml",
        "<!-- secret --><game format='1' id='g' notes='By Ann.&#10;secret: move 0,1 3,1&#10;"
        "place 3,2 secret&#10;secret: Use 1,0 lob 5,0; end'>"
        "<!-- secret --><level id='1' href='1.xml'/></game>");
    put("g/lib.xml", "<library format='1'><terrain id='floor'><!-- secret --></terrain></library>");
    put("g/1.xml",
        "<!-- secret --><level format='1' rules='crates' title='One' notes='secret' "
        "xmlns:x='urn:x'>"
        "<translation language='zh' title='一'><!-- secret --></translation>"
        "<include href='lib.xml' x:a='secret'/><!-- secret --><board><!-- secret -->"
        "<legend symbol='.' terrain='floor'/><!-- secret --><row>...</row><!-- secret --></board>"
        "<!-- secret --><pusher at='0,0'/><crate at='1,0'/><goal at='2,0'/><x:a>secret</x:a>"
        "<!-- <solution>secret</solution> --></level><!-- secret -->");
    assert_succeeds("pack g --no-solutions -o p.html");

    g_autofree char *game = text_in_page("game.xml");
    g_autofree char *library = text_in_page("lib.xml");
    g_autofree char *level = text_in_page("1.xml");
    g_autofree char *all = g_strconcat(game, library, level, NULL);
    g_assert_null(strstr(all, "secret"));
    assert_contains(game, "notes=\"By Ann.\"");
    assert_contains(level, "title=\"一\"");
}

static void test_a_collection_with_an_invalid_level_is_not_exported(void)
{
    put("set.sok", BOARD "\n######\n#@$$.#\n######\n");
    put("p.html", "");
    assert_says("pack set.sok -o p.html", 1, "error: level 2: ");

    g_autofree char *page = get("p.html");
    g_assert_cmpstr(page, ==, "");
}

static void copy_file(const char *from, const char *to)
{
    g_autoptr(GBytes) contents = bytes_of(from);
    g_autofree char *path = scratch_path(to);
    g_assert_true(qp_file_replace(path, contents, NULL));
}

/* `second` names another entry, or is NULL. */
static void zip_as_index(const char *page, const char *second, const char *name)
{
    g_autoptr(GHashTable) entries = qp_zip_table_new();
    g_autofree char *path = scratch_path(name);

    g_hash_table_insert(entries, g_strdup("index.html"), bytes_of(page));
    if (second != NULL)
        g_hash_table_insert(entries, g_strdup(second), bytes_of(page));
    g_autoptr(GBytes) zip = qp_zip_write(entries, NULL);
    g_assert_true(qp_file_replace(path, zip, NULL));
}

static void test_each_kind_replaces_only_its_own(void)
{
    static const char *const cases[][3] = {
        {"mine.html", "x.html",
         "it is a file of another kind, and would be replaced by an exported"},
        {"player.html", "x.html", "it is a file of another kind"},
        {"g.qipan", "x.html", "it is a pack, and would be replaced by an exported web page;"},
        {"p.zip", "x.html", "it is an exported web page in a zip, and would be replaced by an"},
        {"mine.zip", "x.zip", "it is a file of another kind"},
        {"site.zip", "x.zip", "it is a file of another kind"},
        {"g.qipan", "x.zip",
         "it is a pack, and would be replaced by an exported web page in a zip"},
        {"p.html", "x.zip", "it is an exported web page, and"},
        {"p.html", "x.qipan", "it is an exported web page, and would be replaced by a pack"},
        {"p.zip", "x.qipan",
         "it is an exported web page in a zip, and would be replaced by a pack"},
    };
    g_autofree char *runtime = read_text(g_getenv("QIPAN_WEB_RUNTIME"));

    make_game();
    assert_succeeds("pack game -o g.qipan");
    assert_succeeds("pack game -o p.html");
    assert_succeeds("pack game -o p.zip");
    put("mine.html", "<!doctype html><title>My site</title>");
    put("player.html", runtime);
    zip_as_index("mine.html", NULL, "mine.zip");
    zip_as_index("p.html", "notes.txt", "site.zip");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *plain = g_strconcat("pack game -o ", cases[i][1], NULL);
        g_autofree char *forced = g_strconcat(plain, " --force", NULL);
        copy_file(cases[i][0], cases[i][1]);
        assert_says(plain, 1, cases[i][2]);
        assert_same_bytes(cases[i][0], cases[i][1]);
        assert_succeeds(forced);
        assert_succeeds(plain);
    }
}

static void test_the_runtime_is_not_replaced_and_must_be_whole(void)
{
    g_autofree char *usual = g_strdup(g_getenv("QIPAN_WEB_RUNTIME"));

    make_game();
    assert_succeeds("pack game -o p.html");
    g_setenv("QIPAN_WEB_RUNTIME", "p.html", TRUE);
    assert_says("pack game -o ./p.html", 1, "it is one of the files that are being read");

    g_autofree char *page = get("p.html");
    const char *const damage[] = {"", "<!--/qipan:files--><!--qipan:head-->"};
    for (gsize i = 0; i < G_N_ELEMENTS(damage); i++) {
        g_autofree char *damaged = replaced(page, "<!--/qipan:files-->", damage[i]);
        put("p.html", damaged);
        assert_says("pack game -o q.html", 1, "it is not Qipan's web player, or is damaged");
    }
    g_setenv("QIPAN_WEB_RUNTIME", usual, TRUE);
}

static void test_opening_a_page_says_what_it_is(void)
{
    make_game();
    assert_succeeds("pack game -o p.html");
    assert_succeeds("pack game -o p.zip");
    copy_file("p.html", "p.txt");
    assert_says("play p.html", 1, "this is a web page; open it in a browser");
    assert_says("validate p.txt", 1, "this is a web page; open it in a browser");
    assert_says("convert p.zip out/", 1, "unzip it, and open index.html in a browser");

    put("quotes.sok", "; <!--qipan:head-->\n" BOARD);
    assert_succeeds("validate quotes.sok");
}

static GBytes *page_with_zip_of(gsize mebibytes, GError **error)
{
    g_autoptr(GBytes) runtime = qp_web_runtime_read(g_getenv("QIPAN_WEB_RUNTIME"), NULL);
    g_auto(QpPageContent) content = {g_strdup("Large"),
                                     g_bytes_new_take(g_malloc0(mebibytes << 20), mebibytes << 20),
                                     g_strdup("game.xml")};

    return qp_web_page_write(runtime, &content, error);
}

static void test_a_page_may_be_larger_than_a_level_up_to_its_own_limit(void)
{
    g_autoptr(GBytes) page = page_with_zip_of(QP_MAX_FILE_MIB * 3 / 4 + 1, NULL);
    g_autoptr(GBytes) zip = qp_web_page_zip(page, NULL);
    g_autofree char *page_path = scratch_path("p.html");
    g_autofree char *zip_path = scratch_path("p.zip");
    g_autoptr(GError) error = NULL;

    g_assert_true(qp_output_save(page_path, page, QP_FORCE_OFF, NULL));
    g_assert_true(qp_output_save(zip_path, zip, QP_FORCE_OFF, NULL));
    g_assert_cmpint(qp_file_kind_of_path(page_path), ==, QP_FILE_WEB_PAGE);
    g_assert_cmpint(qp_file_kind_of_path(zip_path), ==, QP_FILE_ZIPPED_PAGE);
    assert_says("play p.html", 1, "this is a web page");
    g_assert_null(page_with_zip_of(QP_MAX_PAGE_MIB * 3 / 4, &error));
    assert_contains(error->message, "larger than the limit of 128 MiB");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_page_is_the_runtime_with_the_title_and_the_pack);
    ADD_TEST(a_title_and_a_file_name_stay_text);
    ADD_TEST(a_level_takes_its_libraries_and_art_by_the_rules_of_a_pack);
    ADD_TEST(the_path_of_art_that_is_left_out_shows_no_folder);
    ADD_TEST(sokoban_text_is_turned_into_utf8_and_may_lose_its_saved_games);
    ADD_TEST(slc_is_turned_into_utf8_and_may_lose_its_saved_games);
    ADD_TEST(a_collection_without_solutions_keeps_its_credit_and_no_moves);
    ADD_TEST(credit_after_a_solution_stays_and_a_title_of_moves_goes);
    ADD_TEST(the_path_of_a_schema_is_left_out);
    ADD_TEST(a_game_without_solutions_has_no_notes_or_comments);
    ADD_TEST(a_collection_with_an_invalid_level_is_not_exported);
    ADD_TEST(each_kind_replaces_only_its_own);
    ADD_TEST(the_runtime_is_not_replaced_and_must_be_whole);
    ADD_TEST(opening_a_page_says_what_it_is);
    ADD_TEST(a_page_may_be_larger_than_a_level_up_to_its_own_limit);
    return g_test_run();
}
