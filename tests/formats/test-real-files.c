/*
 * Real collections, maps and tournament games. The files are not part of the project, and may be
 * absent.
 */
#include "analysis/solutions.h"
#include "analysis/solve.h"
#include "analysis/validate.h"
#include "formats/collection.h"
#include "games/crates/rules/crates.h"
#include "games/reversi/analysis/endgame.h"
#include "support/battles.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/program.h"
#include "support/suite.h"
#include "support/test-match.h"

#include <glob.h>

/* Returns the path of a real file. If it is absent, skips the test and returns NULL. */
static char *real_file_path(const char *relative)
{
    g_autofree char *shared = project_path("../shared");
    g_autofree char *path = g_build_filename(shared, relative, NULL);

    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&path);
    g_test_skip("../shared is absent");
    return NULL;
}

static GStrv real_file_lines(const char *relative)
{
    g_autofree char *path = real_file_path(relative);
    g_autofree char *text = path != NULL ? read_text(path) : NULL;
    return text != NULL ? g_strsplit(g_strchomp(text), "\n", -1) : NULL;
}

static QpCollection *load(const char *path)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    QpCollection *collection = qp_collection_load(path, problems);
    g_assert_nonnull(collection);
    return collection;
}

/*
 * Returns a level's XML with its solutions unwrapped, since conversion may wrap them differently.
 */
static char *unwrapped_xml_of(const QpCollection *collection, guint index)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpLevel) level = qp_collection_open(collection, index, problems);
    g_autoptr(GRegex) wrap = g_regex_new("(?<=[lurdLURD])\\n +(?=[lurdLURD])", 0, 0, NULL);
    g_autofree char *xml = level_to_xml(level);
    return g_regex_replace_literal(wrap, xml, -1, 0, "", 0, NULL);
}

static void check_collection(const char *path, guint count, guint solutions)
{
    g_autofree char *command = g_strdup_printf("convert '%s' copy.sok", path);
    g_autofree char *copy_path = scratch_path("copy.sok");
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) collection = load(path);
    guint won = 0;

    expect(command, NULL, 0, "", "");
    g_autoptr(QpCollection) copy = load(copy_path);
    g_assert_cmpuint(qp_collection_count(collection), ==, count);
    g_assert_cmpuint(qp_collection_count(copy), ==, count);
    for (guint i = 0; i < count; i++) {
        g_autoptr(QpLevel) level = qp_collection_open(collection, i, problems);
        g_autofree char *xml = unwrapped_xml_of(collection, i);
        g_autofree char *copied = unwrapped_xml_of(copy, i);
        won += qp_validate_level(level, (QpValidateOptions){0}, problems).won;
        g_assert_cmpstr(copied, ==, xml);
    }
    g_assert_cmpuint(problems->listed->len, ==, 0);
    g_assert_cmpuint(won, ==, solutions);
}

static void test_every_sokoban_file_loads_whole_and_survives_conversion(void)
{
    static const struct {
        const char *name;
        guint count, solutions;
    } files[] = {
        {"Microban_155.xsb", 155}, {"microban.slc", 155},    {"Microban_II_135.xsb", 135},
        {"Mas_Microban.txt", 135}, {"Sasquatch_50.xsb", 50}, {"Sasquatch_II_50.xsb", 50},
        {"sasquatchiii.slc", 50},  {"dwshex.hsb", 16},       {"Microban_solved.sok", 155, 155},
        {"Holland_81.xsb", 81},    {"run_length.txt", 38},   {"boxoban_medium.txt", 1000},
    };
    g_autofree char *folder = real_file_path("data/sokoban");

    for (gsize i = 0; folder != NULL && i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = g_build_filename(folder, files[i].name, NULL);
        check_collection(path, files[i].count, files[i].solutions);
    }
}

/* Only a thorough run includes the larger levels, whose search for the fewest moves is slow. */
static void test_shortest_solutions_agree_with_exhaustive_search(void)
{
    g_auto(GStrv) lines = real_file_lines("data/sokoban/Microban_optimal.tsv");
    g_autofree char *path = real_file_path("data/sokoban/Microban_155.xsb");
    if (lines == NULL)
        return;

    g_autoptr(QpCollection) collection = load(path);
    for (guint number = 1; lines[number] != NULL && (number <= 98 || g_test_thorough()); number++) {
        g_auto(GStrv) fields = g_strsplit(lines[number], "\t", -1);
        g_autoptr(QpProblems) problems = qp_problems_new();
        g_autoptr(QpSetup) setup = qp_collection_new_setup(collection, number, problems);
        g_autoptr(QpState) start = qp_state_new(setup, 0);
        for (QpOptimise optimise = QP_OPTIMISE_PUSHES; optimise < g_strv_length(fields);
             optimise++) {
            g_autoptr(GArray) actions = qp_actions_new();
            if (*fields[optimise] == '\0')
                continue;
            qp_solve(start, (QpSolveOptions){qp_budget_unlimited(), optimise}, actions);
            g_autoptr(QpState) end = qp_state_after(start, actions);
            g_assert_cmpint(optimise == QP_OPTIMISE_MOVES ? qp_crates_state(end)->moves
                                                          : qp_crates_state(end)->pushes,
                            ==, g_ascii_strtoll(fields[optimise], NULL, 10));
        }
    }
}

static void test_every_tiled_map_converts_and_opens(void)
{
    g_autofree char *pattern = real_file_path("data/tiled");
    if (pattern == NULL)
        return;

    g_autofree char *top = g_build_filename(pattern, "*.tmx", NULL);
    g_autofree char *below = g_build_filename(pattern, "*", "*.tmx", NULL);
    g_autofree char *out = scratch_path("map.level.xml");
    g_autoptr(GHashTable) boards = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    glob_t maps;

    glob(top, 0, NULL, &maps);
    glob(below, GLOB_APPEND, NULL, &maps);
    g_assert_cmpuint(maps.gl_pathc, ==, 26);
    for (gsize i = 0; i < maps.gl_pathc; i++) {
        g_autofree char *command = g_strdup_printf("convert '%s' map.level.xml", maps.gl_pathv[i]);
        g_auto(Run) run = qipan(command, NULL);
        g_autoptr(QpCollection) level = load(out);
        g_autofree char *xml = read_text(out);
        g_assert_cmpuint(qp_collection_count(level), ==, 1);
        g_assert_cmpint(run.status, ==, 0);
        if (g_regex_match_simple("tiled_(csv|base64(_gzip|_zlib|_zstandard)?)\\.tmx",
                                 maps.gl_pathv[i], 0, 0))
            g_hash_table_add(boards, g_strdup(strstr(xml, "<terrain")));
    }
    globfree(&maps);

    /* Those five are one map in different encodings. */
    g_assert_cmpuint(g_hash_table_size(boards), ==, 1);
}

static void test_the_examples_validate(void)
{
    g_autofree char *folder = real_file_path("examples");
    if (folder == NULL)
        return;

    g_autofree char *command = g_strdup_printf("validate --format json '%s'", folder);
    g_auto(Run) run = qipan(command, NULL);
    assert_contains(run.out, "\"ok\":true,\"files\":6,\"levels\":5,\"solutions\":5,\"wins\":5");
}

static QpAction placing(const char *square)
{
    return (QpAction){QP_REVERSI_PLACE, .to = {g_ascii_tolower(square[0]) - 'a', square[1] - '1'},
                      -1};
}

static void test_tournament_games_end_with_their_discs(void)
{
    g_auto(GStrv) lines = real_file_lines("data/reversi/tournament_games.tsv");
    int with_empties = 0;
    if (lines == NULL)
        return;

    g_assert_cmpuint(g_strv_length(lines), ==, 1 + 310);
    for (char **line = lines + 1; *line != NULL; line++) {
        g_auto(GStrv) columns = g_strsplit(*line, "\t", -1);
        g_auto(TestMatch) match = test_match_on(classic_reversi(NULL), 0);
        for (const char *move = columns[0]; *move != '\0'; move += 2)
            g_assert_true(qp_state_apply(match.state, placing(move), NULL, NULL));

        int empties = 64 - match.state->n_pieces;
        g_assert_cmpint(match.state->status, !=, QP_STATUS_PLAYING);
        for (int side = 0; side < 2; side++) {
            int share =
                match.state->winner < 0 ? empties / 2 : empties * (match.state->winner == side);
            g_assert_cmpint(qp_reversi_state(match.state)->discs[side] + share, ==,
                            g_ascii_strtoll(columns[1 + side], NULL, 10));
        }
        with_empties += empties > 0;
    }
    g_assert_cmpint(with_empties, ==, 35);
}

static void test_hard_picks_a_best_move_in_each_endgame(void)
{
    g_auto(GStrv) lines = real_file_lines("data/reversi/endgames.obf");
    int checked = 0;
    if (lines == NULL)
        return;

    for (char **line = lines; *line != NULL; line++) {
        bool swaps = (*line)[65] == 'O';
        for (char *square = *line; swaps && square < *line + 64; square++)
            *square = (char)(*square == '-' ? '-' : 'X' + 'O' - *square);
        g_auto(TestMatch) match = test_match_on(classic_reversi(*line), 0);
        if (64 - match.state->n_pieces > QP_PERFECT_EMPTIES)
            continue;

        g_autoptr(GArray) actions = qp_computer_play_turn(match.state, QP_STRENGTH_HARD);
        QpCell cell = g_array_index(actions, QpAction, 0).to;
        gint64 best = g_ascii_strtoll(strchr(*line, ':') + 1, NULL, 10);
        g_autofree char *expected =
            g_strdup_printf("%c%d:%+d;", 'A' + cell.x, cell.y + 1, (int)best);
        assert_contains(*line, expected);
        g_assert_cmpint(qp_reversi_solve_endgame(match.state, &cell), ==, best);
        checked++;
    }
    g_assert_cmpint(checked, ==, 7);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(every_sokoban_file_loads_whole_and_survives_conversion);
    ADD_TEST(shortest_solutions_agree_with_exhaustive_search);
    ADD_TEST(every_tiled_map_converts_and_opens);
    ADD_TEST(the_examples_validate);
    ADD_TEST(tournament_games_end_with_their_discs);
    ADD_TEST(hard_picks_a_best_move_in_each_endgame);
    return g_test_run();
}
