/* Changing a level inside its Sokoban file, and `qipan solve --write`. */
#include "formats/collection.h"
#include "formats/sokoban/save.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/program.h"
#include "support/suite.h"

#define ONE "#####\n#@$.#\n#####\n"
#define TWO "######\n#@ $.#\n######\n"
#define MOVED "######\n#@$ .#\n######\n"
#define TALL "######\n#@ $.#\n#  ###\n####\n"

#define SLC(level)                                                                               \
    "<?xml version='1.0' encoding='ISO-8859-1'?>\n<!DOCTYPE SokobanLevels [<!-- <Level> -->]>\n" \
    "<SokobanLevels><Title>Ren\xe9</Title><LevelCollection>\n" level                             \
    "</LevelCollection></SokobanLevels>"
#define SLC_TWO "\t<L>######</L>\n\t<L>#@ $.#</L>\n\t<L>######</L>\n"

static QpCollection *load(const char *name)
{
    g_autofree char *path = scratch_path(name);
    g_autoptr(QpProblems) problems = qp_problems_new();
    QpCollection *collection = qp_collection_load(path, problems);

    g_assert_nonnull(collection);
    return collection;
}

static QpLevel *open_level(const char *name, guint index)
{
    g_autoptr(QpCollection) collection = load(name);
    g_autoptr(QpProblems) problems = qp_problems_new();

    return qp_collection_open(collection, index, problems);
}

static void assert_file(const char *name, const char *expected)
{
    g_autofree char *text = get(name);
    g_assert_cmpstr(text, ==, expected);
}

/* Each case is a file, its first level as edited, and the file afterwards. */
static void assert_saves(const char *const (*cases)[3], gsize n_cases)
{
    g_autofree char *path = scratch_path("set");

    for (gsize i = 0; i < n_cases; i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(QpLevel) edited = crates_level(cases[i][1]);
        g_test_message("case %zu", i);
        put("set", cases[i][0]);
        g_autoptr(QpLevel) as_read = open_level("set", 0);
        qp_collection_save_level(path, 0, as_read, edited, &error);
        g_assert_no_error(error);
        assert_file("set", cases[i][2]);

        /* What was saved is found again, and saving it once more changes nothing. */
        g_assert_true(qp_collection_save_level(path, 0, edited, edited, NULL));
        assert_file("set", cases[i][2]);
    }
}

static void test_rows_keep_the_spelling_of_their_file(void)
{
    static const char *const cases[][3] = {
        {TWO "\n" ONE, MOVED, MOVED "\n" ONE},
        {"  ######  \r\n  #@ $.#  \r\n  ######", MOVED, "  ######  \r\n  #@$ .#  \r\n  ######"},
        {"######\r#@ $.#\r######", TALL, "######\r#@ $.#\r#  ###\r####"},
        {"_######_\n_#p_b.#_\n_######_\n", MOVED, "_######_\n_#pb_.#_\n_######_\n"},
        {"6#|#@-$.#|6#\n", TALL, "6#|#@-$.#|#--3#|4#\n"},
        {"6#\n#@-$.#\n#2-3#\n4#\n", TWO, "6#\n#@-$.#\n6#\n"},
        {"\t######\n\t#@ $.# ; here\n\t######\n", MOVED "Title:\nhere",
         "\t######\n\t#@$ .# ; here\n\t######\n"},
        {TWO "Title: A\n", " * *\n" TWO "Title: A", " * *\n" TWO "Title: A\n"},
        {" # # # #\n# @ $ . #\n # # # #\n", " # # # #\n# . $ @ #\n # # # #\n",
         " # # # #\n# . $ @ #\n # # # #\n"},
    };

    assert_saves(cases, G_N_ELEMENTS(cases));
}

static void test_titles_notes_and_solutions_change_on_their_own_lines(void)
{
    static const char *const cases[][3] = {
        {"; A\n\n" TWO "\n; B\n" ONE, "New\n" TWO, "; New\n\n" TWO "\n; B\n" ONE},
        {TWO "title:A\nAuthor: Ren\xe9\n", "Zoë\n" TWO "Author: René",
         TWO "title:Zo\xeb\nAuthor: Ren\xe9\n"},
        {"\xef\xbb\xbf"
         "A\n" TWO,
         TWO "Title: #@$.#", "\xef\xbb\xbf;\n" TWO "Title: #@$.#\n"},
        {"A\n" TWO "B\n" ONE, "A\n" TWO "Author: Bo\n; note",
         "A\n" TWO "Author: Bo\n; note\n\nB\n" ONE},
        {TWO "Try\nr\n", TWO "Author: Bo", TWO "Author: Bo\n\nTry\nr\n"},
        {TWO "ID: 7\nTitle: A\n", "A\n" TWO "a\nb", TWO "; a\n; b\nTitle: A\n"},
        {"; Set\n\n; A\n" TWO, TWO, "; Set\n\n;\n" TWO "Title:\n"},
        {TWO "\n" ONE, TWO "Title:\nnote", TWO "Title:\n; note\n\n" ONE},
        {"Collection: C\nAuthor: Ann\n\nA\n" TWO, "A\n" TWO,
         "Collection: C\nAuthor: Ann\n\nA\n" TWO "Author:\n"},
        {"A\n" TWO "Comment:\na\nb\nc\nComment-End:\n", "A\n" TWO "a\nB\nc",
         "A\n" TWO "Comment:\na\n; B\nc\nComment-End:\n"},
        {"A\n" TWO "\nSolution 2/1\nrR\nSolver: me\n\nTry\nr\n\nB\n" ONE,
         "A\n" MOVED "Solution\nRR", "A\n" MOVED "\nTry\nr\n\nSolution\nRR\n\nB\n" ONE},
    };

    assert_saves(cases, G_N_ELEMENTS(cases));
}

static void test_slc_keeps_what_it_does_not_change(void)
{
    static const char *const cases[][3] = {
        {SLC("<Level Id='A' Height='3' Date='1'>\n" SLC_TWO "</Level>\n"),
         "仓<\n" TALL "Date: 1\n\nSolution\nrR",
         SLC("<Level Id=\"&#20179;&lt;\" Height=\"4\" Date='1'>\n\t<L>######</L>\n\t<L>#@ $.#</L>\n"
             "\t<L>#  ###</L>\n\t<L>####</L>\n\t<Solution>rR</Solution>\n</Level>\n")},
        {SLC("<Level><L>######</L><L>#@ $.#</L><L>######</L><Solution>rR</Solution></Level>"),
         MOVED "Author: Bo",
         SLC("<Level Copyright=\"Bo\"><L>######</L><L>#@$ .#</L><L>######</L></Level>")},
        {SLC("<Level Id='A'>\n" SLC_TWO
             "\t<Description>a</Description>\n\t<Tip>b</Tip>\n</Level>\n"),
         "A\n" TWO "new\nb",
         SLC("<Level Id='A'>\n" SLC_TWO
             "\t<Description>new</Description>\n\t<Tip>b</Tip>\n</Level>\n")},
    };

    assert_saves(cases, G_N_ELEMENTS(cases));
}

static void assert_save_refused(const QpLevel *as_read, const QpLevel *edited, const char *reason)
{
    g_autofree char *path = scratch_path("set");
    g_autofree char *before = get("set");
    g_autoptr(GError) error = NULL;

    g_assert_false(qp_collection_save_level(path, 0, as_read, edited, &error));
    assert_contains(error->message, reason);
    assert_file("set", before);
}

static void test_a_level_is_saved_only_over_the_one_that_was_read(void)
{
    g_autofree char *path = scratch_path("set");
    g_autoptr(QpLevel) as_read = crates_level("A\n" TWO);
    g_autoptr(QpLevel) edited = crates_level("A\n" MOVED);

    put("set", "B\n" TWO "\nA\n" TWO "\nSolution\nrR\n");
    assert_save_refused(as_read, edited, "has been changed or removed");
    g_assert_true(qp_collection_save_level(path, 1, as_read, edited, NULL));
    assert_file("set", "B\n" TWO "\nA\n" MOVED "\nSolution\nrR\n");
}

static void test_what_the_file_cannot_hold_is_refused(void)
{
    static const char *const cases[][3] = {
        {"<board>", "<terrain id='ice'/><board>", "the terrain \"ice\""},
        {"name=\"Wall\"", "name=\"Wall\" colour='#ff0000'", "the terrain \"wall\""},
        {"</level>", "<zone id='z' cells='1,1'/></level>", "level's zone"},
        {"rules=", "seed='7' rules=", "\"seed\""},
        {"<row>#....#", "<row>#._..#", "put walls all around"},
        {"title=\"Ré\"", "title=\"仓库\"", "Windows-1252"},
    };

    put("set", "R\xe9\n" TWO);
    g_autoptr(QpLevel) as_read = open_level("set", 0);
    g_autofree char *xml = level_to_xml(as_read);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *changed = replaced(xml, cases[i][0], cases[i][1]);
        g_autoptr(QpLevel) edited = level_from_xml(changed);
        assert_save_refused(as_read, edited, cases[i][2]);
    }
}

static void test_solving_only_adds_lines(void)
{
    static const char *const cases[][2] = {
        {"\xb2\xd6\r\n#####\r\n#@$.#\r\n#####\r\n; 2\r\n5#|#@$.#|5#\r\n",
         "\xb2\xd6\r\n#####\r\n#@$.#\r\n#####\r\n\r\nSolution\r\nR\r\n\r\n; 2\r\n5#|#@$.#|5#\r\n"
         "\r\nSolution\r\nR\r\n"},
        {ONE "\n; A\n\n" TWO "\n; B\n",
         ONE "\n; A\n\nSolution\nR\n\n" TWO "\n; B\n\nSolution\nrR\n"},
        {TWO "\nTry\n[]\nnote\n", TWO "\nTry\n[]\nnote\n\nSolution\nrR\n"},
        {TWO "Solution: r2\n", TWO "Solution: r2\n"},
        {SLC("<Level>\n" SLC_TWO "</Level>"),
         SLC("<Level>\n" SLC_TWO "\t<Solution>rR</Solution>\n</Level>")},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        put("set", cases[i][0]);
        g_auto(Run) run = qipan("solve --write set", NULL);
        g_assert_cmpint(run.status, ==, 0);
        assert_file("set", cases[i][1]);
    }
}

static void test_solving_keeps_utf16(void)
{
    g_autofree char *path = scratch_path("set");
    g_autofree char *found = NULL;
    gsize size = 0;
    gsize found_size = 0;
    g_autofree char *bytes = g_convert("\xef\xbb\xbf仓库\n" ONE "\nSolution\nR\n", -1, "UTF-16BE",
                                       "UTF-8", NULL, &size, NULL);

    g_assert_true(
        g_file_set_contents(path, bytes, (gssize)(size - 2 * strlen("\nSolution\nR\n")), NULL));
    g_auto(Run) run = qipan("solve --write set", NULL);
    g_assert_cmpint(run.status, ==, 0);
    g_assert_true(g_file_get_contents(path, &found, &found_size, NULL));
    g_assert_cmpmem(found, found_size, bytes, size);
}

static void test_solving_keeps_the_layout_of_a_level_file(void)
{
    g_autofree char *xml =
        picture_xml("rules='crates' par='9'", "square", "@$.", "<goal at='2,0'/>\n");
    g_autofree char *expected = replaced(xml, "</level>", "<solution>R</solution>\n</level>");

    put("a.level.xml", xml);
    g_auto(Run) run = qipan("solve --write a.level.xml", NULL);
    g_assert_cmpint(run.status, ==, 0);
    assert_file("a.level.xml", expected);
}

static void test_edits_made_during_the_search_stay(void)
{
    g_autofree char *path = scratch_path("set");
    g_autoptr(GArray) solutions = g_array_new(FALSE, FALSE, sizeof(QpNewSolution));
    char moves[][3] = {"R", "rR"};

    put("set", ONE "\n" TWO);
    g_autoptr(QpCollection) solved = load("set");
    put("set", "New\n" MOVED "\nRenamed\n" ONE);
    g_array_append_vals(solutions, (QpNewSolution[]){{0, moves[0]}, {1, moves[1]}}, 2);
    g_assert_cmpint(qp_sokoban_add_solutions(path, qp_collection_puzzles(solved), solutions, NULL),
                    ==, 1);
    g_assert_false(g_array_index(solutions, QpNewSolution, 0).is_orphaned);
    g_assert_true(g_array_index(solutions, QpNewSolution, 1).is_orphaned);
    assert_file("set", "New\n" MOVED "\nRenamed\n" ONE "\nSolution\nR\n");
}

static void test_floor_outside_the_walls_is_noticed(void)
{
    put("set", ONE);
    g_autoptr(QpCollection) set = load("set");
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpLevel) level = qp_collection_open(set, 0, problems);

    g_assert_false(qp_level_has_outside_floor(level));
    qp_level_set_symbol(level, (QpCell){0, 0}, '.');
    g_assert_true(qp_level_has_outside_floor(level));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(rows_keep_the_spelling_of_their_file);
    ADD_TEST(titles_notes_and_solutions_change_on_their_own_lines);
    ADD_TEST(slc_keeps_what_it_does_not_change);
    ADD_TEST(a_level_is_saved_only_over_the_one_that_was_read);
    ADD_TEST(what_the_file_cannot_hold_is_refused);
    ADD_TEST(solving_only_adds_lines);
    ADD_TEST(solving_keeps_utf16);
    ADD_TEST(solving_keeps_the_layout_of_a_level_file);
    ADD_TEST(edits_made_during_the_search_stay);
    ADD_TEST(floor_outside_the_walls_is_noticed);
    return g_test_run();
}
