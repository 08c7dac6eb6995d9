/* Reading Sokoban text: boards, titles, saved games, encodings, and files of other formats. */
#include "formats/collection.h"
#include "formats/sokoban/slc.h"
#include "formats/sokoban/text.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/program.h"
#include "support/suite.h"

#define ONE "#####\n#@$.#\n#####\n"
#define TWO "######\n#@ $.#\n######\n"
#define SLC_LEVEL "<Level Id='é'><L>#####</L><L>#@$.#</L><L>#####</L>"
#define HEX "  # # # #\n #       #\n# @ $ .   #\n #       #\n  # # # #\n"

typedef void (*Describe)(GString *out, const QpLevel *level);

/*
 * Asserts a summary of each case's levels, joined by "|". A level with problems shows as
 * "line:check".
 */
static void assert_levels(const char *const (*cases)[2], gsize n_cases, Describe describe)
{
    for (gsize i = 0; i < n_cases; i++) {
        g_autoptr(QpCollection) collection = qp_collection_from_text(cases[i][0]);
        g_autoptr(GString) text = g_string_new(NULL);
        for (guint j = 0; collection != NULL && j < qp_collection_count(collection); j++) {
            g_autoptr(QpProblems) problems = qp_problems_new();
            g_autoptr(QpLevel) level = qp_collection_open(collection, j, problems);
            g_autofree char *faults = summarise_problems(problems);
            g_string_append_printf(text, "%s%s", j > 0 ? "|" : "", faults);
            if (level != NULL)
                describe(text, level);
        }
        if (!g_str_equal(text->str, cases[i][1]))
            g_error("case %zu: \"%s\", not \"%s\"", i, text->str, cases[i][1]);
    }
}

static void describe_board(GString *out, const QpLevel *level)
{
    QpGrid grid = qp_level_grid(level);

    g_string_append_printf(out, "%s%dx%d,%u", grid.kind == QP_GRID_HEX ? "hex " : "", grid.width,
                           grid.height, qp_level_count(level, QP_SECTION_PIECES) - 1);
}

static void test_no_row_is_lost(void)
{
    static const char *const cases[][2] = {
        {"; Crown\n * * *\n" ONE, "6x4,4"},
        {ONE " ***\n  *\n", "5x5,5"},
        {"3*\n5#|#@$.#|5#\n", "5x4,4"},
        {"B-B\n#####\n#pb.#\n#####\n", "5x4,3"},
        {"#####\n#@  # ; a note\n# $.#;another\n#####\n", "5x4,1"},
        {"  #\n-\n *\n3-|\n" ONE "-----\n", "5x7,2"},
        {"\t#####\n\t#@$.#\n\t#####\n", "5x3,1"},
        {"######\n#@\xc2\xa0$.#\n######\n\x1a", "6x3,1"},
        {"@$.\n", "3x1,1"},
        {"* * *\n\n" ONE "\n#########\n# Part 2 #\n#########\n\n### Easy\n" TWO, "5x3,1|6x3,1"},
        {"*** 1 ***\n" ONE "## 2\n" TWO "1.\n" ONE "...\n", "5x3,1|6x3,1|5x3,1"},
        {"Comment:\n" ONE "\n" TWO, "5x3,1|6x3,1"},
        {ONE "Comment:\nopen\n\n" TWO "Comment:\nclosed\nComment-End:\n", "5x3,1|6x3,1"},
        {ONE "Comment:\nopen\n" TWO "Title: B\nComment-End:\n", "5x3,1|6x3,1"},
        {ONE "Comment:\nopen\n\n" TWO "Comment-End:\n", "5x3,1|6x3,1"},
        {ONE "Comment:\nSee:\n\n" TWO "\nComment-End:\n\n" ONE, "5x3,1|5x3,1"},
        {"Level #1 of #2\n" ONE "See #2 and #3\n\nAs in #@$.# above\n", "5x3,1"},
        {"XXXXXXXXXXXXX\nX ann@x.org X\nXXXXXXXXXXXXX\n\n" ONE, "5x3,1"},
        {"########\n# Easy #\n########\n\n" ONE, "5x3,1"},
        {"##########\n#Beginners#\n##########\n\n" ONE, "5x3,1"},
        {"###########\n# E A S Y #\n###########\n\n" ONE, "5x3,1"},
        {"###########\n# by J.H. #\n###########\n\n" ONE, "5x3,1"},
        {"############\n# 第 一 章 #\n############\n\n" ONE, "5x3,1"},
        {"~~~~~~~~~~~\n~ ~ Fin ~ ~\n~~~~~~~~~~~\n\n" ONE, "5x3,1"},
        {"2-3#\n3#@$.#\n4-3#\n", "7x3,1"},
    };

    assert_levels(cases, G_N_ELEMENTS(cases), describe_board);
}

static void test_an_unreadable_line_at_a_board_is_an_error(void)
{
    static const char *const cases[][2] = {
        {ONE "\n######\nX@$ .#\n######\n", "5x3,1|6:bad-board"},
        {"X####\n#@$.#\n#####\n", "1:bad-board"},
        {"#####\n#@$.#\n####1\n\n" TWO, "3:bad-board|6x3,1"},
        {"XXXXX\n#@$.#\n#####\n", "1:bad-board"},
        {"### top\n#@$.#\n#####\n", "1:bad-board"},
        {" * x *\n" ONE, "1:bad-board"},
        {"#####\n#@$.# the pusher starts here\n#####\n", "2:bad-board"},
        {"#####\n#@$.#\nhello\n#   #\n#####\n", "3:bad-board"},
        {"#####\n#   #\n; hello\n#@$.#\n#####\n", "3:bad-board"},
        {"#####\n#@$.#\n\n#   #\n#####\n\n" TWO, "3:bad-board|6x3,1"},
        {"#####\n#@$.#\n#\t#\n#####\n", "3:bad-board"},
        {"> #####\n> #@$.#\n> #####\n", "1:bad-board"},
        {ONE "\nXXXXX\nX@$.X\nXXXXX\n", "5x3,1|5:bad-board"},
        {ONE "\nXXXXXX\nX@ o.X\nXXXXXX\n\n" TWO, "5x3,1|5:bad-board|6x3,1"},
        {ONE "\n█████\n█☺□○█\n█████\n", "5x3,1|5:bad-board"},
        {ONE "\n#####\n#@0^#\n#####\n", "5x3,1|6:bad-board"},
        {ONE "\n#######\n#     #\n# MOX #\n#######\n", "5x3,1|7:bad-board"},
        {ONE "\n11111\n14321\n11111\n", "5x3,1|5:bad-board"},
        {ONE "\nHHHHH__\nH@$ HHH\nH   . H\nHHHHHHH\n", "5x3,1|5:bad-board"},
        {ONE "\n+---+\n|@$.|\n+---+\n", "5x3,1|6:bad-board"},
        {ONE "\n#####\n#Mox#\n#####\n", "5x3,1|6:bad-board"},
        {ONE "\nWWWWWWW\nW     W\nW  pbgW\nWWWWWWW\n", "5x3,1|5:bad-board"},
        {ONE "\n#######\n#  #  #\n# Mox #\n#######\n", "5x3,1|7:bad-board"},
        {ONE "\n#######\n#M o x#\n#######\n", "5x3,1|6:bad-board"},
        {ONE "\n＃＃＃＃＃\n＃＠＄．＃\n＃＃＃＃＃\n", "5x3,1|5:bad-board"},
        {ONE "\n#####\n＃＠＄．＃\n#####\n", "5x3,1|6:bad-board"},
        {ONE "\n\"######\",\n\"#@ $.#\",\n\"######\",\n", "5x3,1|5:bad-board"},
        {ONE "\nrow(\"#####\")\nrow(\"#@$.#\")\nrow(\"#####\")\n", "5x3,1|5:bad-board"},
        {"One: 5#|#@$.#|5#\n\n" TWO, "1:bad-board|6x3,1"},
        {"1 #####\n2 #@$.#\n3 #####\n", "1:bad-board"},
        {"3#####\n2#@$.#\n1#####\n", "1:bad-board"},
        {"Game = Octoban\n\n" ONE, "3:bad-board"},
        {ONE "Game: Trioban\n", "1:bad-board"},
    };

    assert_levels(cases, G_N_ELEMENTS(cases), describe_board);
}

static void test_each_board_has_its_own_grid(void)
{
    static const char *const cases[][2] = {
        {ONE "\n" HEX "\n" TWO, "5x3,1|hex 6x5,1|6x3,1"},
        {"    #\n   # #\n  #   #\n #     #\n# @ $ . #\n #     #\n  #   #\n   # #\n    #\n",
         "9x9,1"},
        {"Game: Hexoban\n\n" HEX "\n" ONE "Game: Sokoban\n", "hex 6x5,1|5x3,1"},
        {" # # #\n#  @ $ . #\n # # #\n", "2:bad-board"},
    };

    assert_levels(cases, G_N_ELEMENTS(cases), describe_board);
}

static void describe_attributes(GString *out, const QpLevel *level)
{
    const QpLevelAttributes *attributes = qp_level_attributes(level);

    g_string_append_printf(out, "%s/%s", attributes->title != NULL ? attributes->title : "",
                           attributes->notes != NULL ? attributes->notes : "");
}

static void test_titles_and_notes_stay_with_their_boards(void)
{
    static const char *const cases[][2] = {
        {ONE "\nLong Hall\n" TWO "\nRethink\n", "/|Long Hall/Rethink"},
        {ONE "\nLong Hall\n\n" TWO "\nRethink\n", "/|Long Hall/Rethink"},
        {ONE "\n; Long Hall\n" TWO "\n; Rethink\n", "/|Long Hall/Rethink"},
        {ONE "B\n" TWO, "/|B/"},
        {"A\nDate: 1\n\n" ONE "\nB\nDate: 2\n\n" TWO, "A/Date: 1|B/Date: 2"},
        {"; A\n; Author: Ann\n\n" ONE "\n; B\n\n" TWO "\nMine\nrR\n", "A/|B/"},
        {"; A\n; a\n; b\n\n" ONE "\n; B\n; c\n; d\n\n" TWO "\n; End\n", "A/a\nb|B/c\nd\nEnd"},
        {"; Set\n; a\n; b\n\n" ONE "\n; c\n; d\n; e\n\n" TWO "\n; f\n; g\n", "/c\nd\ne|/f\ng"},
        {"A\n\n" ONE "\nid: 1\nDate: 1\n\n" TWO "Title: B\n", "A/id: 1\nDate: 1|B/"},
        {"Title: A\n" ONE "Title: B\n" TWO "a\nTitle: C\n" ONE, "A/|B/a|C/"},
        {"Title: Set\n" ONE "Title: A\n" TWO "Title: B\n", "A/Set|B/"},
        {ONE "\nA\n; a\n\n\n" TWO "\nB\nAuthor: Ann\n", "A/a|B/"},
        {ONE "\nA\n\n\n" TWO "\nB\n", "A/|B/"},
        {"A\n=\n" ONE "\nB\n~~\n" TWO, "A/=|B/~~"},
        {"A\n---\n\n" ONE "\nB\n---\n\n" TWO, "A/---|B/---"},
        {"A\n" ONE "Comment:\nIt ends so:\n#####\n# @*#\n#####\nComment-End:\n\n" TWO,
         "A/It ends so:\n#####\n# @*#\n#####|/"},
        {"#50 (3)\n" ONE "\n#51.\n\n" TWO, "#50 (3)/|#51./"},
        {ONE "ID: 7\nnote\nTitle: A\n", "A/ID: 7\nnote"},
        {"A\n" ONE "B\n\n" TWO, "A/|B/"},
        {"A\n" ONE "\nsome\nnotes\n\n" TWO, "A/some\nnotes|/"},
        {"A\n" ONE "\nsome\nnotes\n" TWO, "A/some\nnotes|/"},
        {"Title: A\n\n" ONE "\nTitle: B\n\n" TWO, "A/|B/"},
        {"C\n\n" ONE "\nD\n\n" TWO "\n3D\n" ONE, "C/|D/|3D/"},
        {"::::\nA\n:: hidden\n" ONE ":: hidden\n", "A/"},
        {ONE "Solution: undefined\n", "/Solution: undefined"},
        {"A\n" ONE "Comment:\nTitle: no\n\n  rR\nComment-End:\n" TWO, "A/Title: no\n\n  rR|/"},
        {"#####\n#@$.# ; here\n#####\n", "/here"},
        {"A\n" ONE "\nSolution\nR\n\nAuthor: the solver\nTitle: mine\n", "A/"},
    };

    assert_levels(cases, G_N_ELEMENTS(cases), describe_attributes);
}

/* Appends the number of solutions, and a "!" for each that fails. */
static void describe_solutions(GString *out, const QpLevel *level)
{
    g_autoptr(QpSetup) setup = setup_for(level);

    g_string_append_printf(out, "%u", qp_level_count(level, QP_SECTION_SOLUTIONS));
    for (guint i = 0; i < qp_level_count(level, QP_SECTION_SOLUTIONS); i++) {
        g_autoptr(QpState) state = qp_state_new(setup, 0);
        g_autofree char *refusal =
            try_actions(state, qp_level_get(level, QP_SECTION_SOLUTIONS, i)->text);
        g_string_append(out, refusal != NULL || state->status != QP_STATUS_WON ? "!" : "");
    }
}

static void test_only_saved_games_that_win_or_claim_to_are_solutions(void)
{
    static const char *const cases[][2] = {
        {TWO "\nMy attempt\nr\n", "0"},
        {TWO "\nMy attempt\nrR\n", "1"},
        {TWO "\nSolution\nr\n", "1!"},
        {TWO "\nBest Solution 1/0\nl\n", "1!"},
        {TWO "\nSolution in reverse\n[rr]\nL\n", "0"},
        {TWO "\nSnapshot\nr*R\n\nSnapshot\n[]\n", "1"},
        {TWO "\nr R\n\n" ONE, "1|0"},
        {TWO "Solution\n2(1(r)\n)\n2\n" ONE, "1|0"},
        {TWO "Solution: r2\n", "1"},
        {TWO "Solution: r1l1r2\n", "1"},
        {TWO "Solution\n(rl)2r\n1R1\n", "1"},
        {HEX "\nMine\nnsR\n", "1"},
    };

    assert_levels(cases, G_N_ELEMENTS(cases), describe_solutions);
}

static void test_saved_games_survive_every_conversion(void)
{
    g_autofree char *fixture = project_path("tests/fixtures/format-1-saved-games.level.xml");
    g_autofree char *frozen = read_text(fixture);

    put("a.level.xml", frozen);
    expect("convert a.level.xml a.slc", NULL, 0, "", "");
    expect("convert a.slc a.sok", NULL, 0, "", "");
    expect("convert a.sok b.level.xml", NULL, 0, "", "");
    expect("validate --strict a.sok", NULL, 0,
           "Checked 1 file, 1 level and 1 solution: 0 errors, 0 warnings.\n", "");
    g_autofree char *text = get("a.sok");
    g_autofree char *back = get("b.level.xml");
    g_assert_cmpstr(text, ==,
                    TWO "Title: Hall\n\nBest solution\nrR\n; Solver: Ann\n\nBackwards\n[rr]\nL\n; "
                        "Stuck\n");
    g_assert_cmpstr(back, ==, frozen);
}

static QpPuzzleSet *new_set_with_text(const char *text)
{
    g_autoptr(QpLevel) level = crates_level(TWO);
    QpPuzzleSet *set = qp_puzzle_set_new();

    g_string_assign(set->notes, text);
    for (int i = 0; i < 4; i++) {
        g_assert_true(qp_puzzle_set_add_level(set, level, NULL));
        QpPuzzle *puzzle = set->puzzles->pdata[i];
        QpSavedGame *game = i == 2 ? qp_puzzle_add_saved_game(puzzle) : NULL;
        puzzle->title = i == 0 ? g_strdup(text) : NULL;
        puzzle->author = i == 0 ? g_strdup(text) : NULL;
        if (i < 2)
            qp_lines_add(puzzle->notes, g_strdup(text), 0);
        if (game != NULL) {
            game->title = g_strdup(text);
            game->claims_to_win = g_str_equal(text, "Solution");
            g_string_assign(game->moves, "r");
            g_string_assign(game->notes, text);
        }
    }
    return set;
}

static void test_any_title_or_note_reads_back_the_same(void)
{
    static const char *const texts[] = {"#####",
                                        "#@$.#",
                                        "* * *",
                                        "rR",
                                        "Solution",
                                        "Solution: rR",
                                        "Title: X",
                                        "author : X",
                                        "Game: Hexoban",
                                        "Collection: X",
                                        "Comment:",
                                        "Comment-End:",
                                        "; a",
                                        ":: a",
                                        "\\Title: X",
                                        "\\a",
                                        "'quoted'",
                                        "12",
                                        "-",
                                        "<<<<<<< a",
                                        "Date: today"};

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(QpProblems) problems = qp_problems_new();
        g_autoptr(QpPuzzleSet) set = new_set_with_text(texts[i]);
        g_autofree char *written = qp_sokoban_write_text(set);
        g_autoptr(QpPuzzleSet) back = qp_sokoban_read_text(written, problems);
        g_autofree char *expected = qp_sokoban_write_slc(set);
        g_clear_pointer(&back->title, g_free);
        g_clear_pointer(&((QpPuzzle *)back->puzzles->pdata[1])->title, g_free);
        g_autofree char *found = qp_sokoban_write_slc(back);
        g_assert_cmpstr(found, ==, expected);
    }
}

static void test_progress_keys_stay(void)
{
    g_autoptr(QpCollection) collection = qp_collection_from_text("A\r\n#####  \r\n#@$.#\r\n#####");
    g_autofree char *key = qp_collection_key_of(collection, 0);

    g_assert_cmpstr(key, ==, "d224052b662031068851");
}

static void put_encoded(const char *name, const char *text, const char *encoding)
{
    g_autofree char *path = scratch_path(name);
    gsize size = 0;
    g_autofree char *bytes = g_convert(text, -1, encoding, "UTF-8", NULL, &size, NULL);

    g_assert_true(g_file_set_contents(path, bytes, (gssize)size, NULL));
}

static void assert_title(const char *arguments, const char *title, const char *err)
{
    g_autofree char *command = g_strconcat("solve --json ", arguments, NULL);
    g_autofree char *pair = g_strdup_printf("\"title\":\"%s\"", title);
    g_auto(Run) run = qipan(command, NULL);

    assert_contains(run.out, pair);
    g_assert_cmpstr(run.err, ==, err);
}

static void test_encodings(void)
{
    static const char note[] = "a.xsb: note: the text is not UTF-8, so it is read as Windows-1252; "
                               "--encoding names another\n";

    put_encoded("a.xsb", ONE "Title: 仓库\n", "UTF-16");
    assert_title("a.xsb", "仓库", "");
    assert_title("a.xsb --encoding GBK", "仓库", "");
    put_encoded("a.xsb", ONE "Title: 仓库\n", "UTF-16BE");
    assert_title("a.xsb --encoding utf-16be", "仓库", "");
    put_encoded("a.xsb", ONE "Title: 仓库\n", "GBK");
    assert_title("a.xsb --encoding GBK", "仓库", "");
    assert_title("a.xsb", "²Ö¿â", note);
    expect("solve a.xsb --encoding UTF-8", NULL, 1, "",
           "a.xsb:4: error: this line is not UTF-8 text [unreadable]\n");
    put("a.xsb", ONE "Title: \x80\x81\n");
    assert_title("a.xsb", "€?", note);

    static const char *const wrong[] = {"Klingon", "''", "GBK//IGNORE"};
    for (gsize i = 0; i < G_N_ELEMENTS(wrong); i++) {
        g_autofree char *command = g_strconcat("validate a.xsb --encoding ", wrong[i], NULL);
        g_auto(Run) run = qipan(command, NULL);
        g_assert_cmpint(run.status, ==, 2);
    }
}

static void assert_refused(const char *name, const char *contents, gssize size,
                           const QpCheck *check)
{
    g_autofree char *path = scratch_path(name);
    g_autoptr(QpProblems) problems = qp_problems_new();

    g_assert_true(g_file_set_contents(path, contents, size, NULL));
    g_assert_null(qp_collection_load(path, problems));
    g_assert_cmpstr(qp_problems_get(problems, 0)->check->name, ==, check->name);
    if (check == &qp_not_a_level_check)
        assert_contains(qp_problems_get(problems, 0)->message, "(.xsb, .sok, .txt, .hsb, .slc)");
}

static void test_a_small_file_cannot_stand_for_a_huge_one(void)
{
    static const char board[] = "2000#|#@$.1995-#|1990(#1998-#|)2000#\n\n";
    static const char *const games[] = {"\n499999(du)\n", "\n(du)499999\n", "\n499999(d\nu)\n"};
    g_autofree char *boards = g_strconcat(board, board, NULL);

    assert_refused("a.sok", boards, -1, &qp_limit_check);
    for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autofree char *two = g_strconcat(ONE, games[i], games[i], "\n", NULL);
        g_autofree char *four = g_strconcat(two, two, NULL);
        g_autoptr(QpCollection) collection = qp_collection_from_text(two);
        g_assert_nonnull(collection);
        assert_refused("a.sok", four, -1, &qp_limit_check);
    }
}

static void test_a_long_solution_keeps_its_run_lengths(void)
{
    put("a.sok", "######\n# @$.#\n######\nSolution: 9999(lr)r\n\n" TWO "Solution: 2r\n");
    expect("convert a.sok a.slc", NULL, 0, "", "");
    g_autofree char *text = get("a.slc");
    assert_contains(text, ">9999(lr)r<");
    assert_contains(text, ">rR");
}

static void test_slc_as_other_programs_write_it(void)
{
    static const char *const files[] = {
        "<sokobanlevels><level id='é'><l>#####</l><L>#@$.#</L><l>#####</l></level></sokobanlevels>",
        "<SokobanLevels xmlns='urn:x'>" SLC_LEVEL "</Level></SokobanLevels>",
        "\xef\xbb\xbf<?xml version='1.0' encoding='ISO-8859-1'?><SokobanLevels>" SLC_LEVEL
        "</Level></SokobanLevels>",
        "<SokobanLevels>" SLC_LEVEL
        "<Solution/><Solution Title='a'> </Solution></Level></SokobanLevels>",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        put("a.slc", files[i]);
        assert_title("a.slc", "é", "");
        g_auto(Run) run = qipan("solve --write a.slc", NULL);
        g_assert_cmpint(run.status, ==, 0);
        expect("validate --strict a.slc", NULL, 0,
               "Checked 1 file, 1 level and 1 solution: 0 errors, 0 warnings.\n", "");
    }
}

static void test_a_row_outside_any_level_is_an_error(void)
{
    assert_refused("a.slc", "<SokobanLevels><Maze><L>#@$.#</L></Maze></SokobanLevels>", -1,
                   &qp_bad_board_check);
}

static void test_other_formats_are_told_from_broken_levels(void)
{
    static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    static const char *const others[][2] = {
        {"map.tmj", "{ \"layers\": [] }"},
        {"a.level.xml", "{\n\"rows\": [\n\"#####\",\n\"#@$.#\",\n\"#####\"]}"},
        {"game.txt", "OBJECTS\n\nCOLLISIONLAYERS\n\nLEVELS\n\n#####\n#P*.#\n#####\n"},
        {"rules.pdf", "%PDF-1.4\n"},
        {"art.svg", "<?xml version='1.0'?><svg xmlns='http://www.w3.org/2000/svg'/>"},
        {"page.html", "<!doctype html><p>Hello"},
        {"pom.xml", "<project/>"},
        {"README", "Hello\n"},
    };
    static const char *const broken[][2] = {
        {"a.level.xml", ""},      {"a.level.xml", "<?xml ver"},
        {"a.level.xml", "<lev"},  {"game.xml", "wrecked"},
        {"a.slc", "<SokobanLev"}, {"backup", "<?xml version='1.0'?>\n<level format='1"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
        assert_refused(others[i][0], others[i][1], -1, &qp_not_a_level_check);
    for (gsize i = 0; i < G_N_ELEMENTS(broken); i++)
        assert_refused(broken[i][0], broken[i][1], -1, &qp_malformed_xml_check);
    assert_refused("a.png", png, sizeof png, &qp_not_a_level_check);
    assert_refused("a.level.xml", png, sizeof png, &qp_not_a_level_check);
    assert_refused("a.level.xml", "\0\0\0\0", 4, &qp_malformed_xml_check);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(no_row_is_lost);
    ADD_TEST(an_unreadable_line_at_a_board_is_an_error);
    ADD_TEST(each_board_has_its_own_grid);
    ADD_TEST(titles_and_notes_stay_with_their_boards);
    ADD_TEST(only_saved_games_that_win_or_claim_to_are_solutions);
    ADD_TEST(saved_games_survive_every_conversion);
    ADD_TEST(any_title_or_note_reads_back_the_same);
    ADD_TEST(progress_keys_stay);
    ADD_TEST(encodings);
    ADD_TEST(a_small_file_cannot_stand_for_a_huge_one);
    ADD_TEST(a_long_solution_keeps_its_run_lengths);
    ADD_TEST(slc_as_other_programs_write_it);
    ADD_TEST(a_row_outside_any_level_is_an_error);
    ADD_TEST(other_formats_are_told_from_broken_levels);
    return g_test_run();
}
