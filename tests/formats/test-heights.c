/* <heights> in level files: what loads, what is refused, how it is saved, and its digests. */
#include "base/limits.h"
#include "formats/setup-digest.h"
#include "support/boards.h"
#include "support/heights.h"
#include "support/levels.h"
#include "support/suite.h"

/* Returns a level of 3×2 cells, with `heights` on line 3. */
static char *xml_with(const char *heights)
{
    return g_strconcat("<level format='1' rules='tactics'><terrain id='grass'/>\n"
                       "<board><legend symbol='.' terrain='grass'/><row>...</row><row>.._</row>\n",
                       heights, "</board></level>", NULL);
}

static QpLevel *level_with(const char *heights)
{
    g_autofree char *xml = xml_with(heights);
    return level_from_xml(xml);
}

static QpLevel *load_fixture(void)
{
    g_autofree char *path = project_path("tests/fixtures/format-1-heights.level.xml");
    g_autofree char *xml = read_text(path);
    QpLevel *level = level_from_xml(xml);
    g_autofree char *saved = level_to_xml(level);

    g_assert_cmpstr(saved, ==, xml);
    return level;
}

static void test_a_stored_level_opens_whole_and_still_wins(void)
{
    QpLevel *level = load_fixture();

    assert_heights(level, "0349 0240");
    assert_checks(level, "", "");
}

static void test_white_space_and_the_place_in_the_board_do_not_matter(void)
{
    g_autoptr(QpLevel) spaced =
        level_with("<heights><row> 1 2\t3 </row><row>\n4\u30005\u00a00\n</row></heights>");
    g_autoptr(QpLevel) first = level_from_xml(
        "<level format='1' rules='tactics'><board><heights><row>12</row></heights><row>__</row>"
        "</board></level>");

    assert_heights(spaced, "123 450");
    assert_heights(first, "12");
}

static void test_a_flat_board_has_no_heights_unless_they_have_a_comment(void)
{
    g_autoptr(QpLevel) zeroes = level_with("<heights><row>000</row><row>000</row></heights>");
    g_autoptr(QpLevel) lowered =
        with_heights(level_with("<heights><row>010</row><row>000</row></heights>"), "000 000");
    g_autoptr(QpLevel) noted = with_heights(load_fixture(), "0000 0000");
    g_autoptr(QpLevel) plain = level_with("");
    g_autofree char *expected = level_to_xml(plain);
    g_autofree char *of_zeroes = level_to_xml(zeroes);
    g_autofree char *of_lowered = level_to_xml(lowered);
    g_autofree char *of_noted = level_to_xml(noted);

    g_assert_null(strstr(expected, "heights"));
    g_assert_cmpstr(of_zeroes, ==, expected);
    g_assert_cmpstr(of_lowered, ==, expected);
    assert_contains(of_noted, "<!-- The way up -->\n      <row>0000</row>");
}

static void test_faults_are_named_with_their_line(void)
{
    static const struct {
        const char *heights, *problems, *cause;
    } cases[] = {
        {"<heights/>", "3:bad-structure", "has 0 <row>s, but the board has 2"},
        {"<heights>\n<row>000</row></heights>", "3:bad-structure",
         "has 1 <row>, but the board has 2"},
        {"<heights><row>000</row><row>000</row>\n<row>000</row></heights>", "3:bad-structure",
         "has 3 <row>s"},
        {"<heights><row>000</row>\n<row>00</row></heights>", "4:ragged-row",
         "has 2 heights, but the board's width is 3"},
        {"<heights><row>0 10 0</row>\n<row>000</row></heights>", "3:ragged-row",
         "one digit for each cell"},
        {"<heights><row>000</row>\n<row/></heights>", "4:ragged-row", "has 0 heights"},
        {"<heights><row>000</row>\n<row>0x0</row></heights>", "4:bad-value",
         "\"x\" at 1,1 is not a height"},
        {"<heights><row>0,1,2</row>\n<row>-100</row></heights>", "3:bad-value 4:bad-value",
         "\",\" at 1,0"},
        {"<heights><row>000</row>\n<row>00_</row></heights>", "4:bad-value",
         "write 0 where there is no cell"},
        {"<heights><row>0\uff130</row>\n<row>000</row></heights>", "3:bad-value",
         "\"\uff13\" at 1,0 is not an ASCII digit; write 3"},
        {"<heights><row>000</row><row>000</row></heights>\n<heights/>", "4:bad-structure",
         "already has <heights>, on line 3"},
        {"<heights>000 000</heights>", "3:bad-structure 3:bad-structure", "stray text \"000 000\""},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *xml = xml_with(cases[i].heights);
        g_autoptr(GBytes) bytes = g_bytes_new_static(xml, strlen(xml));
        g_autoptr(QpProblems) problems = qp_problems_new();
        g_assert_null(qp_level_read(bytes, problems));

        g_autofree char *summary = summarise_problems(problems);
        g_autofree char *text = qp_problems_to_text(problems, "level", G_MAXUINT);
        g_assert_cmpstr(summary, ==, cases[i].problems);
        assert_contains(text, cases[i].cause);
    }
}

static void test_the_largest_board_keeps_every_height(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(QpLevel) level = level_with("");

    qp_level_set_board(
        level, qp_board_new((QpGrid){QP_GRID_HEX, QP_MAX_BOARD_SIDE - 1, QP_MAX_BOARD_SIDE}, '.'));

    g_autofree char *xml = level_to_xml(with_random_heights(level, random, 2));
    g_autoptr(QpLevel) loaded = level_from_xml(xml);
    g_autoptr(GArray) changes = qp_board_changes(qp_level_board(level), qp_level_board(loaded));
    g_assert_false(qp_board_is_flat(qp_level_board(loaded)));
    g_assert_cmpuint(changes->len, ==, 0);
}

/* Frees both levels. */
static bool have_same_digest(QpLevel *first, QpLevel *second)
{
    g_autofree char *of_first = qp_level_play_digest(first);
    g_autofree char *of_second = qp_level_play_digest(second);

    qp_level_free(first);
    qp_level_free(second);
    return g_str_equal(of_first, of_second);
}

static void test_the_digest_has_only_heights_that_the_rules_see(void)
{
    g_autofree char *xml = sketch_xml("square", "..", "0,0:a:knight 1,0:b:knight");
    g_autofree char *jumping = replaced(xml, "id='knight'", "id='knight' jump='2'");

    g_assert_false(have_same_digest(level_from_xml(xml), level_from_xml(jumping)));
    g_assert_false(have_same_digest(level_from_xml(xml), with_heights(level_from_xml(xml), "01")));
    g_assert_false(
        have_same_digest(crates_level("#####\n#@$.#\n#####"),
                         with_heights(crates_level("#####\n#@$.#\n#####"), "00000 00010 00000")));
    g_assert_true(have_same_digest(
        level_with(""),
        level_with("<!-- Flat --><heights><row>000</row><row>000</row></heights>")));
    g_assert_true(have_same_digest(
        picture_level("rules='reversi'", "square", "XO.", PLAIN_SIDES),
        with_heights(picture_level("rules='reversi'", "square", "XO.", PLAIN_SIDES), "019")));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_stored_level_opens_whole_and_still_wins);
    ADD_TEST(white_space_and_the_place_in_the_board_do_not_matter);
    ADD_TEST(a_flat_board_has_no_heights_unless_they_have_a_comment);
    ADD_TEST(faults_are_named_with_their_line);
    ADD_TEST(the_largest_board_keeps_every_height);
    ADD_TEST(the_digest_has_only_heights_that_the_rules_see);
    return g_test_run();
}
