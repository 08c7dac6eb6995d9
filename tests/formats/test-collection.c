/* Collections: Sokoban files as people write them, campaigns, and `qipan convert`. */
#include "formats/collection.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/program.h"
#include "support/suite.h"

#define ONE "#####\n#@$.#\n#####\n"
#define TWO "######\n#@ $.#\n######\n"

/* Returns each level as "title/author/solutions", joined by "|". */
static char *summarise(const QpCollection *collection)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < qp_collection_count(collection); i++) {
        g_autoptr(QpProblems) problems = qp_problems_new();
        g_autoptr(QpLevel) level = qp_collection_open(collection, i, problems);
        const QpLevelAttributes *attributes = qp_level_attributes(level);
        g_string_append_printf(text, "%s%s/%s/", i > 0 ? "|" : "",
                               attributes->title != NULL ? attributes->title : "",
                               attributes->author != NULL ? attributes->author : "");
        for (guint j = 0; j < qp_level_count(level, QP_SECTION_SOLUTIONS); j++)
            g_string_append_printf(text, "%s;", qp_level_get(level, QP_SECTION_SOLUTIONS, j)->text);
    }
    return g_string_free(text, FALSE);
}

static void assert_file_holds(const char *name, const char *expected)
{
    g_autofree char *path = scratch_path(name);
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) collection = qp_collection_load(path, problems);
    g_assert_nonnull(collection);

    g_autofree char *summary = summarise(collection);
    g_assert_cmpstr(summary, ==, expected);
}

static void test_titles_authors_and_solutions_wherever_they_stand(void)
{
    static const char *const layouts[][2] = {
        {ONE "\n" TWO, "//|//"},
        {"A\n" ONE "B\n" TWO, "A//|B//"},
        {"; A\n\n" ONE "\n; B\n\n" TWO, "A//|B//"},
        {ONE "A\n\n" TWO "B\n", "A//|B//"},
        {ONE "; A\n" TWO "; B", "A//|B//"},
        {ONE "\n; A\n\n" TWO "\n; B\n", "A//|B//"},
        {"; 1\n" ONE "Title: A\nAuthor:Ann\n\n; 2\n" TWO "title : B\n", "A/Ann/|B//"},
        {"Title: A\nAuthor: Ann\n" ONE "\nTitle: B\n" TWO, "A/Ann/|B//"},
        {"Title: Set\nAuthor: Ann\n\n" ONE "\n" TWO "Author: Bo\n", "/Ann/|/Bo/"},
        {"; 7\n'Duh!'\n\n" ONE "\n\"Run\"\n" TWO, "7 Duh!//|Run//"},
        {"########\n# notes\n\n#1\n" ONE "\nLulu\n\n" TWO, "#1//|Lulu//"},
        {"A\n\n" ONE "\nSolution\nR\n\nB\n\n" TWO "\nSolution/Moves\nr\nR\n", "A//R;|B//r\nR;"},
        {ONE "Solution (1/1): R\n\n" TWO "\n2r\n", "//R;|//2r;"},
        {"A\n" ONE "Solution\n\nR\n\n" TWO "\nSnapshot\nr\n", "A//R;|//"},
        {":: raw\r\n\r\nA\r\n#####\r\n#@$.#\r\n#####\r\nAuthor: Ren\xe9\r\n", "A/René/"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(layouts); i++) {
        g_test_message("layout %zu", i);
        put("set.txt", layouts[i][0]);
        assert_file_holds("set.txt", layouts[i][1]);
    }
}

static void test_every_spelling_gives_the_same_level(void)
{
    static const char *const spellings[] = {"--####\n###--#\n#@$*.#\n######",
                                            "__####__\n###__#\n#pbB.#\n######",
                                            "2-4#|3#2-#|#@$*.#|6#",
                                            "2-2(##)|3#2 #|\n#@$*.#|6#|",
                                            "    ####\n  ###  #\n  #@$*.#  \n  ######\n\n",
                                            "\xef\xbb\xbf  ####\r###  #\r#@$*.#\r######"};
    g_autoptr(QpLevel) plain = crates_level("  ####\n###  #\n#@$*.#\n######");
    g_autofree char *expected = level_to_xml(plain);

    assert_contains(expected, "<row>__####</row>\n    <row>###..#</row>");
    for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autoptr(QpLevel) level = crates_level(spellings[i]);
        g_autofree char *xml = level_to_xml(level);
        g_assert_cmpstr(xml, ==, expected);
    }
}

static void test_hexes_keep_their_neighbours_at_either_parity(void)
{
    static const char *const boards[] = {" # #\n# @ #\n # $ #\n  # . #\n   # #\nSolution\nD",
                                         "    # #\n   # @ #\n  # $ #\n # . #\n  # #\nSolution\nS",
                                         "   # #\n  # . #\n # $ #\n# @ #\n # #\nSolution\nN"};

    for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
        QpLevel *level = crates_level(boards[i]);
        g_assert_cmpint(qp_level_grid(level).kind, ==, QP_GRID_HEX);
        g_assert_cmpuint(qp_level_count(level, QP_SECTION_SOLUTIONS), ==, 1);
        assert_checks(level, "", "");
    }
}

static void test_slc_in_its_declared_encoding(void)
{
    static const char *const encodings[] = {"UTF-8", "GBK", "UTF-16"};

    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
        g_autofree char *xml = g_strdup_printf(
            "<?xml version='1.0' encoding='%s'?><!DOCTYPE SokobanLevels SYSTEM 'SokobanLev.dtd'>"
            "<SokobanLevels><LevelCollection Copyright='Ann'><Level "
            "Id='仓库'><L>#####</L><L>#@$.#</L><L>#####</L></Level>"
            "<Level Id='2' "
            "Copyright='Bo'><L>5#|#@$.#|5#</L></Level></LevelCollection></SokobanLevels>",
            encodings[i]);
        g_autofree char *path = scratch_path("set.anything");
        gsize size = 0;
        g_autofree char *bytes = g_convert(xml, -1, encodings[i], "UTF-8", NULL, &size, NULL);
        g_assert_true(g_file_set_contents(path, bytes, (gssize)size, NULL));
        assert_file_holds("set.anything", "仓库/Ann/|2/Bo/");
    }
}

static void test_a_bad_level_is_reported_and_the_rest_still_open(void)
{
    put("set.xsb",
        ONE "\n#####\n#@$.#\n# x #\n#####\n\n1000000000#|#@$.#\n\n" TWO "Solution\nrr\nl\n");
    expect(
        "validate set.xsb", NULL, 1,
        "set.xsb:1: warning: level 1: no recorded solution shows that the level can be won "
        "[no-solution]\n"
        "set.xsb:7: error: level 2: cannot read the board: \"x\" in column 3 is not part of a "
        "Sokoban board [bad-board]\n"
        "set.xsb:10: error: level 3: cannot read the board: it is longer than the limit of 8390656 "
        "letters "
        "[limit]\n"
        "set.xsb:17: error: level 4: cannot play \"l\": the game is already over [illegal-action]\n"
        "Checked 1 file, 2 levels and 1 solution: 3 errors, 1 warning.\n",
        "");
    expect("play set.xsb --level 4 --actions - --json", "r", 0,
           "{\"status\":\"playing\",\"turn\":\"player\",\"round\":1,\"pusher\":\"2,1\",\"crates\":["
           "\"3,1\"],\"moves\":1,\"pushes\":0,\"legal\":[\"R\",\"l\"]}\n",
           "");
    expect("play set.xsb --level 5", NULL, 1, "",
           "set.xsb: error: there is no level 5: the last is 4 [not-a-level]\n");

    g_auto(Run) run = qipan("convert set.xsb good.sok", NULL);
    g_assert_cmpint(run.status, ==, 1);
    assert_file_holds("good.sok", "//|//rr\nl;");
    put("slip.xsb", "##############\n# My levels. "
                    "#\n##############\n\n######\n#@$.x#\n######\n\n#####\n#@$.#\n#####\n");
    expect("validate slip.xsb", NULL, 1,
           "slip.xsb:6: error: level 1: cannot read the board: \"x\" in column 5 is not part of a "
           "Sokoban board [bad-board]\n"
           "slip.xsb:9: warning: level 2: no recorded solution shows that the level can be won "
           "[no-solution]\n"
           "Checked 1 file, 1 level and 0 solutions: 1 error, 1 warning.\n",
           "");
    put("prose.txt", "No board here.\n");
    g_auto(Run) prose = qipan("validate prose.txt", NULL);
    g_assert_cmpint(prose.status, ==, 1);
    assert_contains(prose.out,
                    "prose.txt: error: there is no Sokoban board in this file; Qipan reads");
}

static void test_convert_goes_round_through_every_format(void)
{
    static const char sok[] =
        "Collection: Tiny & neat\nAuthor: Ann\n; Free to share.\n\n" ONE
        "Title: 仓库 <1>\n; #####\n\nSolution\nR\n\n" TWO "Title: B\nAuthor: Bo\n\nSolution\nrR\n";

    put("set.sok", sok);
    expect("convert set.sok game/", NULL, 0, "", "");
    expect("validate game", NULL, 0,
           "Checked 3 files, 2 levels and 2 solutions: 0 errors, 0 warnings.\n", "");
    expect("convert game set.slc", NULL, 0, "", "");
    expect("convert set.slc back.XSB --rules crates", NULL, 0, "", "");
    g_autofree char *back = get("back.XSB");
    g_autofree char *game = get("game/game.xml");
    g_assert_cmpstr(back, ==, sok);
    assert_contains(game, "<game format=\"1\" id=\"tiny-neat-");
    assert_contains(game, "title=\"Tiny &amp; neat\" author=\"Ann\" notes=\"Free to share.\">\n"
                          "  <level id=\"1\" href=\"1.level.xml\"/>");

    expect("convert set.sok game/", NULL, 1, "",
           "game/: error: cannot write it: it holds game.xml already; --force replaces it\n");
    expect("convert set.sok game/ --force", NULL, 0, "", "");
    expect("convert set.sok one.level.xml", NULL, 1, "",
           "one.level.xml: error: cannot write it: it can hold one level, not 2; name a folder, "
           "ending in \"/\", or choose one with --level\n");
    expect("convert set.sok ./set.sok --level 2", NULL, 1, "",
           "./set.sok: error: cannot write it: it is one of the files that are being read; --force "
           "replaces it\n");
    expect("convert set.sok one.level.xml --level 2", NULL, 0, "", "");
    assert_file_holds("one.level.xml", "B/Bo/rR;");

    g_auto(Run) run = qipan("convert set.sok set.png", NULL);
    g_assert_cmpint(run.status, ==, 2);
}

static void test_an_island_is_walled_in_and_pushes_get_capitals(void)
{
    g_autofree char *xml = picture_xml("rules='crates'", "hex", "@$.",
                                       "<goal at='2,0'/><solution>1r # done</solution>");
    g_autofree char *other = sketch_xml("square", "..", "");

    put("isle.level.xml", xml);
    put("war.level.xml", other);
    expect("convert isle.level.xml isle.hsb", NULL, 0, "", "");
    g_autofree char *text = get("isle.hsb");
    g_assert_cmpstr(text, ==,
                    " # # # #\n# @ $ . #\n # # # #\nGame: Hexoban\n\nSolution\nR\n; done\n");
    expect("convert isle.level.xml isle.xsb", NULL, 1, "",
           "isle.level.xml: error: level 1 is left out: it is on hexes; write it as .hsb "
           "[bad-board]\n");
    expect("convert war.level.xml war.xsb", NULL, 1, "",
           "war.level.xml: error: level 1 is left out: only a level with the crates rules can be "
           "written as Sokoban [bad-board]\n");
}

static void test_a_game_names_the_file_at_fault(void)
{
    g_autofree char *good = picture_xml("rules='crates'", "square", "@$.", "<goal at='2,0'/>");
    g_autofree char *bad = picture_xml("rules='crates'", "square", "@$.", "");

    put("g/a.level.xml", good);
    put("g/z.level.xml", bad);
    put("g/notes.txt", "## Notes\n\n###\n");
    put("g/game.xml", "<game format='1' id='g'>\n<level id='a' href='a.level.xml'/>\n<level id='a' "
                      "href='z.level.xml'/>\n<level id='c' href='gone.level.xml'/></game>");
    expect("validate g", NULL, 1,
           "g/a.level.xml:1: warning: no recorded solution shows that the level can be won "
           "[no-solution]\n"
           "g/z.level.xml:1: error: the level has 1 crate but 0 goals [crate-count]\n"
           "g/game.xml:3: error: the level \"a\" is already defined on line 2 [duplicate-id]\n"
           "g/game.xml:4: error: cannot open the level \"gone.level.xml\": No such file or "
           "directory [missing-level]\n"
           "Checked 3 files, 2 levels and 0 solutions: 3 errors, 1 warning.\n",
           "");
    expect("play g --level 2", NULL, 1, "",
           "g/z.level.xml:1: error: the level has 1 crate but 0 goals [crate-count]\n");
    expect("play g/game.xml --actions -", "R", 0,
           "Untitled\n\n   0 1 2\n0  - @ *\n\n@ pusher, $ crate, . goal, * crate on a goal, + "
           "pusher on a goal\nMoves 1, pushes 1, crates on goals 1 of 1\n\nWon.\n",
           "");
    put("new.xml", "<game format='2' id='g' novel='yes'/>");
    g_auto(Run) run = qipan("validate new.xml", NULL);
    assert_contains(run.out, "[newer-format]");
}

static void test_the_frozen_game_opens_whole(void)
{
    g_autofree char *path = project_path("tests/fixtures/format-1-game");
    g_autofree char *command = g_strdup_printf("validate '%s'", path);
    g_autofree char *blocks = g_strdup_printf("play '%s' --level 2 --actions - --json", path);
    g_autofree char *duel = g_strdup_printf("play '%s' --level 3 --actions - --json", path);
    g_auto(Run) placed = qipan(blocks, "place 2,1 dot");
    g_auto(Run) fought = qipan(duel, "place 3,0 imp");

    g_auto(Run) checked = qipan(command, NULL);
    assert_contains(checked.out,
                    "[scripted-only]\n1 solution wins against scripted replies only.\nChecked 4 "
                    "files, 3 levels and 3 solutions: 0 errors, 1 warning.\n");
    assert_contains(placed.out, "\"score\":40,\"lines\":0,\"blocks\":[\"0,0\",\"2,1\"]");
    assert_contains(
        fought.out,
        "\"sides\":[{\"id\":\"x\",\"hp\":9,\"discs\":4},{\"id\":\"o\",\"hp\":11,\"discs\":1}]");
}

static void test_convert_keeps_a_comment_or_says_that_it_does_not(void)
{
    put("a.sok", "Collection: A\n\n:: for editors\n\n#####\n#@$.#\n#####\n");
    put("a.slc", "<SokobanLevels>\n<!-- draft "
                 "-->\n<Level><L>#####</L><L>#@$.#</L><L>#####</L></Level></SokobanLevels>");
    g_auto(Run) text = qipan("convert a.sok a.level.xml", NULL);
    g_auto(Run) slc = qipan("convert a.slc b.xsb", NULL);
    assert_contains(text.err, "a.sok:3: warning: this comment");
    assert_contains(slc.err, "a.slc:2: warning: this comment");

    g_autofree char *level = get("a.level.xml");
    g_autofree char *solved =
        replaced(level, "</level>", "<solution>R # the only push</solution></level>");
    put("a.level.xml", solved);
    g_auto(Run) back = qipan("convert a.level.xml c.xsb", NULL);
    g_autofree char *written = get("c.xsb");
    g_assert_cmpstr(back.err, ==, "");
    assert_contains(written, "Solution\nR\n; the only push\n");
}

static void test_an_incomplete_conversion_replaces_no_file(void)
{
    static const char whole[] = "#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n";
    g_autofree char *mistyped = replaced(whole, "@ $", "@ S");

    put("out.sok", whole);
    put("in.xsb", mistyped);
    g_auto(Run) refused = qipan("convert in.xsb out.sok", NULL);
    g_autofree char *kept = get("out.sok");
    assert_contains(refused.err, "left as it is");
    g_assert_cmpstr(kept, ==, whole);

    g_auto(Run) forced = qipan("convert in.xsb out.sok --force", NULL);
    g_autofree char *written = get("out.sok");
    g_assert_cmpint(forced.status, ==, 1);
    g_assert_cmpstr(written, ==, "#####\n#@$.#\n#####\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(titles_authors_and_solutions_wherever_they_stand);
    ADD_TEST(every_spelling_gives_the_same_level);
    ADD_TEST(hexes_keep_their_neighbours_at_either_parity);
    ADD_TEST(slc_in_its_declared_encoding);
    ADD_TEST(a_bad_level_is_reported_and_the_rest_still_open);
    ADD_TEST(convert_goes_round_through_every_format);
    ADD_TEST(an_island_is_walled_in_and_pushes_get_capitals);
    ADD_TEST(a_game_names_the_file_at_fault);
    ADD_TEST(the_frozen_game_opens_whole);
    ADD_TEST(convert_keeps_a_comment_or_says_that_it_does_not);
    ADD_TEST(an_incomplete_conversion_replaces_no_file);
    return g_test_run();
}
