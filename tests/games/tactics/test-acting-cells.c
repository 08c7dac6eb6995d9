/*
 * Overlays, warnings and the computer use the stats that a unit has on the cell that it acts from.
 */
#include "analysis/overlays.h"
#include "games/tactics/analysis/warnings.h"
#include "games/tactics/rules/danger.h"
#include "support/battles.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/test-match.h"

enum {
    SIDE = 7,
};

/*
 * Returns a level with this terrain: "h" gives +1 range, "H" +3 range, "v" -1 range and "a" +2
 * attack; "w" stuns; entering "s" grants +1 range; "^" deals 3 damage; "f" blocks sight. The skills
 * "flag" and "team" depend on other units.
 */
static QpLevel *level_with(const char *attributes, const char *rows, const char *body)
{
    static const char *const terrains[][2] = {
        {"h", "on='always'><modify stat='range' amount='1'/>"},
        {"H", "on='always'><modify stat='range' amount='3'/>"},
        {"v", "on='always'><modify stat='range' amount='-1'/>"},
        {"a", "on='always'><modify stat='attack' amount='2'/>"},
        {"w", "on='always'><modify stat='stun' amount='1'/>"},
        {"s", "on='entered'><grant skill='s0'/>"},
        {"^", "on='entered'><damage amount='3'/>"},
    };
    g_auto(GStrv) lines = g_strsplit(rows, " ", -1);
    g_autofree char *joined = g_strjoinv("</row><row>", lines);
    g_autoptr(GString) xml = g_string_new("<level format='1' rules='tactics'>");
    g_autoptr(GString) legend = g_string_new(NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(terrains); i++) {
        g_string_append_printf(
            xml, "<terrain id='t%zu'><knows skill='s%zu'/></terrain><skill id='s%zu' %s</skill>", i,
            i, i, terrains[i][1]);
        if (strstr(rows, terrains[i][0]) != NULL)
            g_string_append_printf(legend, "<legend symbol='%s' terrain='t%zu'/>", terrains[i][0],
                                   i);
    }
    g_string_append_printf(
        xml,
        "<terrain id='grass'/><terrain id='rock' passable='false'/><terrain id='fog' "
        "blocks-sight='true'/><skill id='flag' on='always' area='2' affects='allies' hollow='true'>"
        "<modify stat='range' amount='1'/></skill><skill id='team' on='always'><compare "
        "stat='allies-near' is='more' amount='0'/><modify stat='attack' amount='1'/><modify "
        "stat='range' amount='1'/></skill><skill id='bolt' range='3' area='1' reload='2' "
        "affects='enemies'><damage amount='1' percent='100' of='attack'/></skill>"
        "<card id='archer' hp='3' attack='9' speed='1' range='2'/><card id='post' hp='2'/>"
        "<card id='sniper' hp='9' attack='1' speed='3' range='2' min-range='2'/><board %s>%s"
        "<legend symbol='.' terrain='grass'/><legend symbol='#' terrain='rock'/><legend symbol='f' "
        "terrain='fog'/><row>%s</row></board><side id='a'/><side id='b' control='computer'/>%s"
        "</level>",
        attributes, legend->str, joined, body);
    return level_from_xml(xml->str);
}

/* Returns whether piece 0 could attack piece 1 on a cell, by trying every move. */
static bool can_really_attack(const QpState *start, QpCell cell)
{
    g_autoptr(QpState) state = qp_state_copy(start);
    qp_state_move_piece(state, 1, cell);
    g_autoptr(GArray) legal = qp_state_legal_actions(state);
    bool can = qp_tactics_allows(state, (QpAction){QP_TACTICS_ATTACK, {3, 3}, cell}, NULL);

    for (guint i = 0; i < legal->len && !can; i++) {
        QpAction move = g_array_index(legal, QpAction, i);
        g_autoptr(QpState) after = qp_state_copy(state);
        can = move.verb == QP_TACTICS_MOVE && qp_cell_equal(move.from, (QpCell){3, 3}) &&
              qp_state_apply(after, move, NULL, NULL) &&
              qp_tactics_allows(after, (QpAction){QP_TACTICS_ATTACK, move.to, cell}, NULL);
    }
    return can;
}

/* Returns a level with the first unit in the middle, its target in a corner, and random allies. */
static QpLevel *random_hills(guint32 seed)
{
    static const char *const heroes[] = {"card='archer' speed='2'", "card='sniper'",
                                         "card='sniper' attack='0'", "card='archer' range='1'"};
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GString) rows = g_string_new(NULL);
    g_autoptr(GString) body = g_string_new(NULL);
    const char *terrain = seed % 3 == 0 ? ".......#hHvaw" : "......##fhvaw";

    g_string_printf(body,
                    "<unit at='3,3' side='a' %s>%s</unit><unit at='0,0' side='b' card='post'/>",
                    heroes[seed / 2 % 4], seed % 5 < 2 ? "<knows skill='team'/>" : "");
    for (int i = 0; i < SIDE * SIDE; i++) {
        char symbol = terrain[g_rand_int_range(random, 0, (int)strlen(terrain))];
        bool is_taken = i == 0 || i == SIDE * SIDE / 2;
        g_string_append(rows, i > 0 && i % SIDE == 0 ? " " : "");
        g_string_append_c(rows, is_taken && symbol == '#' ? 'h' : symbol);
        if (!is_taken && symbol == '.' && g_rand_int_range(random, 0, 6) == 0)
            g_string_append_printf(body, "<unit at='%d,%d' side='a' card='post'>%s</unit>",
                                   i % SIDE, i / SIDE, i % 2 ? "<knows skill='flag'/>" : "");
    }
    return level_with(seed % 2 ? "grid='hex'" : "", rows->str, body->str);
}

static void test_threat_and_approach_match_brute_force(void)
{
    for (guint32 seed = 0; seed < 200; seed++) {
        g_auto(TestMatch) match = test_match_on(random_hills(seed), seed);
        qp_state_move_piece(match.state, 1, QP_NO_CELL);
        g_autoptr(QpReach) reach = qp_reach_new_expected(match.state, 0);
        g_autoptr(GArray) danger = qp_reach_danger(reach);
        g_autoptr(GArray) threat = qp_cells_sort_unique(qp_reach_threat(reach));

        for (int i = 0; i < SIDE * SIDE; i++) {
            QpCell cell = qp_grid_cell(match.setup->grid, i);
            if (!qp_state_is_free(match.state, cell))
                continue;

            bool can = can_really_attack(match.state, cell);
            g_assert_cmpint(qp_cells_contain(danger, cell), ==, can);
            g_assert_cmpint(qp_cells_contain(threat, cell), ==,
                            can && !qp_reach_has_move(reach, cell));

            g_autoptr(QpState) with_target = qp_state_copy(match.state);
            qp_state_move_piece(with_target, 1, cell);
            g_autoptr(QpReach) toward = qp_reach_new(with_target, 0);
            g_assert_cmpint(qp_cell_is_set(qp_reach_approach(toward, cell)), ==, can);
        }
    }
}

/* With this many origins, qp_range_list_covered() first rules out the cells that are hidden. */
static void test_long_sight_matches_trying_every_line(void)
{
    for (guint32 seed = 0; seed < 40; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GString) rows = g_string_new(NULL);
        g_autoptr(GArray) origins = qp_cells_new();
        for (int i = 0; i < 16 * 16; i++) {
            g_string_append(rows, i > 0 && i % 16 == 0 ? " " : "");
            g_string_append_c(rows, g_rand_int_range(random, 0, 5) < 3 ? 'f' : '.');
            g_array_append_vals(origins, &(QpCell){i % 16, i / 16}, i < 70);
        }

        g_auto(TestMatch) match = test_match_on(
            level_with(
                seed % 2 ? "grid='hex'" : "", rows->str,
                "<unit at='0,0' side='a' card='post'/><unit at='1,0' side='b' card='post'/>"),
            0);
        QpRange range = {1 + (int)seed % 3, 4 + (int)seed % 20};
        g_autoptr(GArray) covered = qp_cells_sort_unique(
            qp_range_list_covered(match.state, range, origins, (QpInterrupt){0}));
        for (int i = 0; i < 16 * 16; i++) {
            QpCell cell = {i % 16, i / 16};
            bool is_seen = false;
            for (guint j = 0; j < origins->len; j++)
                is_seen |=
                    qp_range_covers(match.state, range, g_array_index(origins, QpCell, j), cell);
            g_assert_cmpint(qp_cells_contain(covered, cell), ==, is_seen);
        }
    }
}

/*
 * Asserts that the first side's threat overlay marks the columns that have an "x". Frees the level.
 */
static void assert_threat(QpLevel *level, const char *expected)
{
    g_autoptr(GArray) moves = qp_cells_new();
    g_autoptr(GArray) dangers = qp_cells_new();
    g_autofree char *row = g_strnfill(strlen(expected), '.');

    g_assert_true(qp_overlay_compute(
        level, (QpOverlayQuery){QP_OVERLAY_THREAT, .side = g_quark_from_string("a")}, moves,
        dangers));
    for (guint i = 0; i < dangers->len; i++)
        row[g_array_index(dangers, QpCell, i).x] = 'x';
    g_assert_cmpstr(row, ==, expected);
    qp_level_free(level);
}

#define ARCHER(attributes) "<unit at='0,0' side='a' card='archer' " attributes "/>"
#define POST(at) "<unit at='" at "' side='b' card='post'/>"

static void test_threat_counts_the_way_there_and_skills_that_are_ready(void)
{
    assert_threat(level_with("", ".h......", ARCHER("")), ".xxxx...");
    assert_threat(level_with("", ".s......", ARCHER("speed='2'")), ".xxxxx..");
    assert_threat(level_with("", ".^......", ARCHER("speed='2'")), ".xx.....");
    assert_threat(level_with("", ".w......", ARCHER("")), ".xx.....");
    assert_threat(level_with("", "........",
                             "<unit at='0,0' side='a' card='archer'><knows "
                             "skill='bolt'/></unit>"),
                  ".xxxxx..");
    assert_threat(level_with("", "........",
                             "<unit at='0,0' side='a' card='archer'><knows "
                             "skill='bolt' loaded='false'/></unit>"),
                  ".xxx....");
}

static void test_the_computer_acts_from_where_its_stats_are_best(void)
{
    static const struct {
        const char *rows, *body;
        int rounds;
    } cases[] = {
        {".h...", ARCHER("") POST("4,0"), 1},
        {".s....", ARCHER("speed='2'") POST("5,0"), 1},
        {".a.. ....", ARCHER("attack='0' speed='2'") POST("3,0"), 1},
        {"... a..", ARCHER("attack='1' range='3'") POST("2,0"), 1},
        {".w. ...", ARCHER("") POST("2,1"), 1},
        {".....",
         ARCHER("") POST("4,0") "<unit at='3,0' side='a' card='post'><knows skill='flag'/></unit>",
         1},
        {"..... a....",
         "<unit at='0,0' side='a' card='post' speed='1'><knows skill='bolt'/></unit>" POST("2,0"),
         1},
        {"..##.. ..##.. H.##..", ARCHER("") POST("4,1"), 2},
    };

    for (gsize i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
        g_auto(TestMatch) match =
            test_match_on(level_with("", cases[i / 2].rows, cases[i / 2].body), 0);
        while (match.state->status == QP_STATUS_PLAYING &&
               match.state->round <= cases[i / 2].rounds)
            play_turn(match.state, i % 2 ? QP_STRENGTH_HARD : QP_STRENGTH_NORMAL, NULL);
        if (match.state->status != QP_STATUS_WON)
            g_error("The computer does not win on %s", cases[i / 2].rows);
    }
}

static void test_the_computer_fears_and_wakes_by_the_range_from_a_hill(void)
{
    g_auto(TestMatch) wary = test_match_on(
        level_with("", "......H.",
                   ARCHER("range='1' attack='1'") "<unit at='7,0' side='b' card='archer'/>"),
        0);
    play_turn(wary.state, QP_STRENGTH_NORMAL, NULL);
    g_assert_cmpint(wary.state->pieces[0].at.x, ==, 0);

    g_auto(TestMatch) waiting = test_match_on(
        level_with("", "...h.", ARCHER("") "<unit at='4,0' side='b' card='archer' stance='wait'/>"),
        0);
    play_actions(waiting.state, "end");
    g_assert_cmpint(qp_tactics_unit(waiting.state, 1)->stance, ==, QP_STANCE_ADVANCE);
}

static void test_an_enemy_is_unreachable_unless_a_hill_brings_it_in_range(void)
{
    static const char *const cases[][2] = {{".h##.", ""},
                                           {"h.##.", "unreachable-enemy"},
                                           {"H.##.", ""},
                                           {"..##H", "unreachable-enemy"}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(QpLevel) level = level_with("", cases[i][0], ARCHER("") POST("4,0"));
        g_autoptr(QpProblems) problems = qp_problems_new();
        g_auto(TestMatch) match = test_match_on(qp_level_copy(level), 0);
        qp_tactics_warn(match.state, problems);
        g_assert_cmpstr(problems->listed->len > 0 ? qp_problems_get(problems, 0)->check->name : "",
                        ==, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(threat_and_approach_match_brute_force);
    ADD_TEST(long_sight_matches_trying_every_line);
    ADD_TEST(threat_counts_the_way_there_and_skills_that_are_ready);
    ADD_TEST(the_computer_acts_from_where_its_stats_are_best);
    ADD_TEST(the_computer_fears_and_wakes_by_the_range_from_a_hill);
    ADD_TEST(an_enemy_is_unreachable_unless_a_hill_brings_it_in_range);
    return g_test_run();
}
