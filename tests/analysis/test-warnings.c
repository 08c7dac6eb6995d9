/* Tests the warnings about playable levels, and their difficulty ratings and fingerprints. */
#include "analysis/difficulty.h"
#include "analysis/fingerprint.h"
#include "analysis/validate.h"
#include "support/battles.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/suite.h"

#define UNITS(first, second) \
    "<unit at='0,0' side='a' " first "/><unit at='4,0' side='b' " second "/>"
#define VERSUS "<side id='a'/><side id='b' control='computer'/>"

enum {
    AMPLE_NODES = 1000000000,
};

static void test_what_is_out_of_reach_is_reported_and_nothing_else(void)
{
    static const struct {
        const char *rows, *body, *checks, *cause;
    } cases[] = {
        {"..#..", UNITS("card='fighter'", "card='fighter'"), "unreachable-enemy", "fighter at 4,0"},
        {"..#..", UNITS("card='fighter' range='2'", "card='fighter'"), "", ""},
        {"..#..", UNITS("card='fighter' range='2'", "card='post'"), "unreachable-enemy", ""},
        {"..#..", UNITS("card='griffin'", "card='post'"), "", ""},
        {"..#..", UNITS("card='post'", "card='griffin'"), "", ""},
        {"..#..", UNITS("card='mage'", "card='post'"), "", ""},
        {"..,..", UNITS("card='fighter' speed='2'", "card='post'"), "unreachable-enemy", ""},
        {"..#..", UNITS("card='fighter'", "card='post'") "<objective type='survive' amount='9'/>",
         "", ""},
        {"..#..", UNITS("card='fighter'", "card='post'") "<objective type='survive' amount='10'/>",
         "unreachable-objective", "the limit is 9"},
        {"..~..",
         UNITS("card='fighter'",
               "card='post'") "<zone id='z' cells='3,0'/><objective type='reach' zone='z'/>",
         "unreachable-objective", "the zone \"z\""},
        {".....",
         UNITS("card='fighter'",
               "card='post'") "<zone id='z' cells='3,0'/><objective type='reach' zone='z'/>",
         "", ""},
        {"..#..",
         UNITS("card='fighter'",
               "card='post'") "<crate at='1,0'/><goal at='3,0'/><objective type='crates'/>",
         "unreachable-objective", "the goal at 3,0"},
        {".....",
         UNITS("card='fighter'", "card='post'") "<goal at='3,0'/><objective type='crates'/>",
         "unreachable-objective", "fewer crates than goals"},
        {".....",
         UNITS("card='fighter' speed='2'",
               "card='post'") "<zone id='z' cells='3,0'/><objective type='reach' zone='z'/>",
         "", ""},
        {"..... ..... ..... ..... ..... ..... ..... .....",
         UNITS("card='fighter' speed='2'",
               "card='post'") "<zone id='z' cells='3,7'/><objective type='reach' zone='z'/>",
         "unreachable-objective", "within the round limit"},
        {"..... .....",
         UNITS("card='fighter'",
               "card='post'") "<crate at='0,1'/><goal at='3,1'/><objective type='crates'/>",
         "unreachable-objective", "the goal at 3,1"},
        {"..... .....",
         UNITS("card='fighter'",
               "card='post'") "<crate at='1,1'/><goal at='3,1'/><objective type='crates'/>",
         "", ""},
        {".....",
         "<deck id='d'><entry ref='mage' count='2'/><entry ref='mend'/></deck><side id='a' "
         "deck='d' energy='2'/><side id='b'/>" UNITS("card='post'", "card='post'"),
         "unpayable-card", "that costs 3, and it has 2"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_warnings(starter_level("rounds='9'", "square", cases[i].rows, cases[i].body), 0,
                        cases[i].checks, cases[i].cause);
}

static void test_crates_that_are_dead_from_the_start(void)
{
    assert_warnings(crates_level("######\n#$ @.#\n######"), 0, "unsolvable dead-crate",
                    "crate at 1,1");
    assert_warnings(crates_level("#######\n# $$..#\n#  @  #\n#######"), 0,
                    "unsolvable dead-crate dead-crate", "");
    assert_warnings(crates_level("#########\n#@ # $. #\n#########"), 0,
                    "unsolvable dead-crate unreachable-objective", "goal at 6,1 is walled off");
    assert_warnings(crates_level("########\n#*@$.#*#\n########"), 0, "", "no recorded solution");
}

static void test_only_own_definitions_that_nothing_needs_are_unused(void)
{
    g_autoptr(QpLevel) level = picture_level(
        "rules='tactics'", "square", "..",
        "<skill id='inner' tags='t' on='always'/><skill id='outer'><grant skill='inner'/></skill>\n"
        "<skill id='spare' tags='t' on='always'/><card id='idle'><knows skill='spare'/></card>\n"
        "<card id='c' attack='1'><knows skill='outer'/></card><side id='a'/><side id='b'/>"
        "<unit at='0,0' side='a' card='c'/><unit at='1,0' side='b' card='c'/>");
    g_autoptr(QpProblems) problems = qp_problems_new();

    qp_validate_level(level, (QpValidateOptions){.warns = true}, problems);
    g_autofree char *summary = summarise_problems(problems);
    g_assert_cmpstr(summary, ==, "1:no-solution 5:unused-definition 5:unused-definition");
}

static QpLevel *duel(const char *attributes, int enemy_hp, const char *solution)
{
    g_autofree char *body =
        g_strdup_printf(VERSUS "<unit at='0,0' side='a' card='fighter' hp='3'/><unit at='1,0' "
                               "side='b' card='fighter' hp='%d'/>%s",
                        enemy_hp, solution);
    return starter_level(attributes, "square", "...", body);
}

static void test_scripted_replies_prove_nothing_against_the_computer(void)
{
    static const char lenient[] = "<solution>attack 0,0 1,0\nend\nend\nattack 0,0 1,0</solution>";
    static const char stale[] = "<solution against='normal'>end\nend\nattack 0,0 1,0</solution>";
    static const char strikes[] = "<solution against='hard'>attack 0,0 1,0</solution>";

    assert_warnings(duel("", 4, lenient), 0, "scripted-only", "only against scripted replies");
    assert_warnings(duel("", 2, stale), 0, "stale-solution scripted-only",
                    "no longer plays action 2");
    assert_warnings(duel("", 2, strikes), 0, "", "");
    assert_warnings(duel("", 2, stale), AMPLE_NODES, "stale-solution", "no longer plays action 2");
    assert_warnings(duel("", 2, strikes), 1, "", "");
    assert_warnings(duel("", 2, ""), AMPLE_NODES, "", "");
    assert_warnings(duel("", 9, ""), 200000, "unsolved",
                    "against the normal computer was found in 200000 nodes");
    assert_warnings(crates_level("######\n#$ @.#\n######"), AMPLE_NODES, "unsolvable dead-crate",
                    "cannot be won");
}

static void test_a_search_that_runs_out_of_time_names_the_seconds(void)
{
    g_autoptr(QpLevel) hopeless = duel("", 9, "");
    g_autoptr(QpProblems) problems = qp_problems_new();

    /* No search can win this level, so the result is the same however far this one gets. */
    qp_validate_level(hopeless, (QpValidateOptions){.seconds_to_solve = 0.001}, problems);
    g_autofree char *text = qp_problems_to_text(problems, "file", G_MAXUINT);
    assert_contains(text, "against the normal computer was found in 0.001 s");
}

/* Returns a level that is won in the second round, against an enemy that can do nothing. */
static QpLevel *patient_win(const char *par)
{
    g_autofree char *attributes = g_strdup_printf("par='%s'", par);

    return starter_level(
        attributes, "square", "..",
        VERSUS
        "<unit at='0,0' side='a' card='fighter'/><unit at='1,0' side='b' card='post' hp='1'/>"
        "<solution against='easy'>end\nend\nattack 0,0 1,0</solution>");
}

static void test_a_side_with_no_weapon_and_a_par_that_nothing_meets(void)
{
    assert_warnings(sketch_level("square", "..", "0,0:a:dummy 1,0:b:dummy"), 0,
                    "unreachable-objective", "has no attack");
    assert_warnings(patient_win("1"), 0, "unmet-par", "makes 2");
    assert_warnings(patient_win("2"), 0, "", "");
}

static void test_only_a_win_against_the_computer_supports_a_par(void)
{
    assert_warnings(duel("par='9'", 2, ""), 0, "unmet-par", "no recorded solution wins");
    assert_warnings(duel("par='9'", 2, "<solution>end</solution>"), 0, "solution-fails unmet-par",
                    "");
    assert_warnings(duel("par='9'", 2, "<solution>end\nend\nattack 0,0 1,0</solution>"), 0,
                    "scripted-only unmet-par", "wins against the computer");
    assert_warnings(
        duel("par='9'", 2, "<solution against='normal'>end\nend\nattack 0,0 1,0</solution>"), 0,
        "stale-solution scripted-only unmet-par", "wins against the computer");
    assert_warnings(duel("par='9'", 2, ""), AMPLE_NODES, "", "");
}

static void test_a_brief_search_finds_small_puzzles_unwinnable(void)
{
    assert_warnings(crates_level("########\n#@$ $..#\n########"), 0, "unsolvable", "cannot be won");
    assert_warnings(
        picture_level(
            "rules='blocks'", "square", "B.. ... ...",
            "<shape id='dot' cells='0,0'/><deck id='d' order='listed'><entry ref='dot'/></deck>"
            "<side id='me' deck='d'/><objective type='clear'/>"),
        0, "unsolvable", "cannot be won");
}

/* Returns a level that the first side always wins, but only after a simulation has stopped. */
static QpLevel *long_siege(void)
{
    return starter_level(
        "min-win-rate='90'", "square", ".....",
        VERSUS UNITS("card='post'", "card='post'") "<objective type='survive' amount='300'/>");
}

static void test_an_expected_win_rate_is_checked(void)
{
    assert_warnings(duel("min-win-rate='90'", 2, ""), 0, "", "");
    assert_warnings(duel("max-win-rate='99'", 2, ""), 0, "", "");
    assert_warnings(
        duel("max-win-rate='60'", 2, ""), 0, "win-rate",
        "a wins 100% of 200 simulated games (98 to 100%), but the level expects 0 to 60%");
    assert_warnings(duel("min-win-rate='5'", 9, ""), 0, "win-rate", "wins 0%");
    assert_warnings(long_siege(), 0, "", "");
    assert_warnings(duel("min-win-rate='60' max-win-rate='40'", 2, ""), 0, "value-range",
                    "only 40");
}

static void test_the_frozen_level_with_a_par_and_a_win_rate_opens_whole(void)
{
    g_autofree char *path = project_path("tests/fixtures/format-1-proved.level.xml");
    g_autofree char *text = read_text(path);
    g_autoptr(QpLevel) level = level_from_xml(text);
    g_autofree char *saved = level_to_xml(level);

    g_assert_cmpstr(saved, ==, text);
    g_assert_cmpint(qp_level_attributes(level)->par, ==, 1);
    assert_warnings(g_steal_pointer(&level), 1, "", "");
}

/* This function and the next take the level. */
static int rating_of(QpLevel *level)
{
    int rating = qp_rate_difficulty(level, NULL);
    qp_level_free(level);
    return rating;
}

static QpFingerprint fingerprint_of(QpLevel *level)
{
    QpFingerprint fingerprint = qp_fingerprint_of(level);
    qp_level_free(level);
    return fingerprint;
}

static void test_harder_levels_are_rated_higher(void)
{
    g_assert_cmpint(rating_of(crates_level("#####\n#@$.#\n#####")), <,
                    rating_of(sample_level("loading-bay")));
    g_assert_cmpint(rating_of(duel("", 2, "")), ==, 0);
    g_assert_cmpint(rating_of(duel("", 9, "")), ==, QP_HARDEST);
    g_assert_cmpint(rating_of(sample_level("honeycomb")), ==, QP_UNRATED);
    g_assert_cmpint(rating_of(long_siege()), ==, QP_UNRATED);
}

static void test_duplicates_are_known_turned_and_mirrored(void)
{
    static const struct {
        const char *grid, *original, *other;
        QpSimilarity similarity;
    } cases[] = {
        {"square", "@$. .##", "#### #@$. #.__", QP_SIMILARITY_SAME},
        {"square", "@$. .##", ".@ #$ #.", QP_SIMILARITY_ROTATED},
        {"square", "@$. .##", ".$@ ##.", QP_SIMILARITY_MIRRORED},
        {"square", "@$. .##", "@.$ .##", QP_SIMILARITY_NONE},
        {"hex", "@$. .##", "### @$. #.#", QP_SIMILARITY_SAME},
        {"hex", "@$. .##", "### @$. .##", QP_SIMILARITY_NONE},
        {"hex", "@$. .##", "#@# .$# ##.", QP_SIMILARITY_ROTATED},
        {"hex", "@$. .##", ".## #@# ###", QP_SIMILARITY_NONE},
        {"hex", "@$. .##", ".$@ #.#", QP_SIMILARITY_MIRRORED},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        QpFingerprint a =
            fingerprint_of(picture_level("rules='crates'", cases[i].grid, cases[i].original, ""));
        QpFingerprint b =
            fingerprint_of(picture_level("rules='crates'", cases[i].grid, cases[i].other, ""));
        g_assert_cmpint(qp_fingerprint_compare(&a, &b), ==, cases[i].similarity);
        g_assert_true((a.least == b.least) == (cases[i].similarity != QP_SIMILARITY_NONE));
    }
}

/*
 * The hero wins only by an attack with a 5% chance, which succeeds with seed 29 and fails with seed
 * 0.
 */
static QpLevel *lucky_duel(const char *attributes, int enemy_hp)
{
    g_autofree char *body = g_strdup_printf(
        "<skill id='s' on='dealing-damage'><chance percent='5'/><modify stat='damage' amount='9'/>"
        "</skill><card id='a' hp='1' attack='1'><knows skill='s'/></card><card id='e' hp='%d' "
        "attack='9'/>" VERSUS "<unit at='0,0' card='a' side='a'/><unit at='1,0' card='e' side='b'/>"
        "<solution seed='29' against='normal'>attack 0,0 1,0</solution>",
        enemy_hp);
    return starter_level(attributes, "square", "..", body);
}

static void test_a_win_on_another_seed_counts_only_if_it_wins_on_the_levels_too(void)
{
    g_autoptr(QpLevel) lucky = lucky_duel("", 9);
    g_autoptr(QpProblems) problems = qp_problems_new();

    g_assert_cmpuint(qp_validate_level(lucky, (QpValidateOptions){.warns = true}, problems).won, ==,
                     1);
    g_autofree char *text = qp_problems_to_text(problems, "", G_MAXUINT);
    assert_contains(text, "wins with the level's seed, 0, which players get [no-solution]");

    assert_warnings(lucky_duel("par='1'", 9), 0, "unmet-par", "with the level's seed");
    assert_warnings(lucky_duel("", 9), 200000, "unsolved", "");
    assert_warnings(lucky_duel("par='1' seed='29'", 9), 200000, "", "");
    assert_warnings(lucky_duel("par='1'", 1), 0, "", "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(what_is_out_of_reach_is_reported_and_nothing_else);
    ADD_TEST(crates_that_are_dead_from_the_start);
    ADD_TEST(only_own_definitions_that_nothing_needs_are_unused);
    ADD_TEST(scripted_replies_prove_nothing_against_the_computer);
    ADD_TEST(a_search_that_runs_out_of_time_names_the_seconds);
    ADD_TEST(a_side_with_no_weapon_and_a_par_that_nothing_meets);
    ADD_TEST(only_a_win_against_the_computer_supports_a_par);
    ADD_TEST(a_brief_search_finds_small_puzzles_unwinnable);
    ADD_TEST(an_expected_win_rate_is_checked);
    ADD_TEST(the_frozen_level_with_a_par_and_a_win_rate_opens_whole);
    ADD_TEST(harder_levels_are_rated_higher);
    ADD_TEST(duplicates_are_known_turned_and_mirrored);
    ADD_TEST(a_win_on_another_seed_counts_only_if_it_wins_on_the_levels_too);
    return g_test_run();
}
