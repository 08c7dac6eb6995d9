/* Heights in Tactics: steps, pushes, skills, warnings, and how the computer gets round cliffs. */
#include "support/battles.h"
#include "support/boards.h"
#include "support/heights.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/test-match.h"

#define OURS(at, card) "<unit at='" at "' side='a' card='" card "'/>"
#define THEIRS(at, card) "<unit at='" at "' side='b' card='" card "' stance='hold'/>"
#define REACH(cell) "<zone id='z' cells='" cell "'/><objective type='reach' zone='z'/>"

static const char *const grids[] = {"square", "hex"};

/* Returns a level of plain ground with these heights. The cards differ as their names say. */
static QpLevel *hills(const char *grid, const char *heights, const char *body)
{
    g_autofree char *rows = g_strcanon(g_strdup(heights), " ", '.');
    g_autoptr(GString) board = g_string_new(rows);

    g_string_replace(board, " ", "</row><row>", 0);
    g_autofree char *xml = g_strdup_printf(
        "<level format='1' rules='tactics'><terrain id='floor'/><terrain id='mud' cost='2'/>"
        "<skill id='fly' on='always'><modify stat='flight' amount='1'/></skill>"
        "<skill id='shove' range='9' aim='unit'><move way='push' amount='3'/></skill>"
        "<skill id='hook' range='9' aim='unit'><move way='pull' amount='3'/></skill>"
        "<skill id='blink' range='9' aim='free'><move way='teleport' target='self'/></skill>"
        "<card id='post' hp='4'/><card id='walker' hp='9' attack='2' speed='3'/>"
        "<card id='cart' hp='9' attack='2' speed='3' jump='0'/>"
        "<card id='goat' hp='9' attack='2' speed='3' jump='2'/>"
        "<card id='archer' hp='9' attack='2' speed='3' range='3'/>"
        "<card id='bird' hp='9' attack='2' speed='3'><knows skill='fly'/></card>"
        "<card id='brute' hp='9' attack='2'><knows skill='shove'/><knows skill='hook'/></card>"
        "<card id='wizard' hp='9' attack='2'><knows skill='blink'/></card>"
        "<board grid='%s'><legend symbol='.' terrain='floor'/><row>%s</row></board>"
        "<side id='a'/><side id='b'/>%s</level>",
        grid, board->str, body);
    return with_heights(level_from_xml(xml), heights);
}

static void test_a_step_up_or_down_is_limited_by_jump_unless_the_unit_flies(void)
{
    static const struct {
        const char *unit;
        int jump;
    } cases[] = {{OURS("1,0", "cart"), 0},
                 {OURS("1,0", "walker"), 1},
                 {OURS("1,0", "goat"), 2},
                 {OURS("1,0", "bird"), 9}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases) * 2; i++) {
        for (int height = 0; height <= 9; height++) {
            g_autofree char *heights = g_strdup_printf("%d400", height);
            g_autofree char *body = g_strconcat(cases[i / 2].unit, THEIRS("3,0", "post"), NULL);
            g_auto(TestMatch) match = test_match_on(hills(grids[i % 2], heights, body), 0);
            if (ABS(height - 4) <= cases[i / 2].jump)
                play_actions(match.state, "move 1,0 0,0");
            else
                assert_refused(match, "move 1,0 0,0", "a cliff in the way is too high for jump");
        }
    }
}

static void test_a_move_goes_round_a_cliff_and_pays_for_it(void)
{
    g_auto(TestMatch) match =
        test_match_on(hills("square", "0222 1220", OURS("0,0", "walker") THEIRS("3,1", "post")), 0);
    g_autoptr(GArray) events = qp_events_new();

    assert_refused(match, "move 0,0 2,0", "a cliff in the way");
    assert_refused(match, "move 0,0 1,1 via 1,0", "with the 0 left of speed 3");
    g_assert_true(
        qp_state_apply(match.state, (QpAction){QP_TACTICS_MOVE, {0, 0}, {1, 0}}, events, NULL));
    g_assert_cmpuint(events->len, ==, 3);
    g_assert_true(qp_cell_equal(g_array_index(events, QpEvent, 0).at, (QpCell){0, 1}));
}

static void test_neighbours_fight_across_a_cliff(void)
{
    g_auto(TestMatch) match =
        test_match_on(hills("hex", "09", OURS("0,0", "walker") THEIRS("1,0", "walker")), 0);

    play_actions(match.state, "attack 0,0 1,0");
    g_assert_cmpint(hp_at(match, 0, 0), ==, 7);
    g_assert_cmpint(hp_at(match, 1, 0), ==, 7);
}

static void test_a_crate_goes_up_by_one_and_down_any_drop(void)
{
#define WITH_CRATE(card) OURS("0,0", card) "<crate at='1,0'/>" THEIRS("3,0", "post")
    static const struct {
        const char *heights, *body, *refusal;
    } cases[] = {
        {"0120", WITH_CRATE("walker"), NULL},
        {"9900", WITH_CRATE("walker"), NULL},
        {"0220", WITH_CRATE("goat"), NULL},
        {"0990", WITH_CRATE("bird"), NULL},
        {"0020", WITH_CRATE("goat"), "cannot be pushed up the cliff to 2,0"},
        {"0220", WITH_CRATE("walker"), "a cliff lies between"},
        {"2000", WITH_CRATE("walker"), "a cliff lies between"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(TestMatch) match =
            test_match_on(hills("square", cases[i].heights, cases[i].body), 0);
        if (cases[i].refusal != NULL) {
            assert_refused(match, "push 0,0 1,0", cases[i].refusal);
        } else {
            play_actions(match.state, "push 0,0 1,0");
            g_assert_cmpint(match.state->pieces[1].at.x, ==, 2);
        }
    }
}

static void test_a_forced_unit_falls_unharmed_and_stops_below_a_cliff(void)
{
    static const struct {
        const char *heights, *target, *action;
        int x;
    } cases[] = {
        {"99000", THEIRS("1,0", "walker"), "use 0,0 shove 1,0", 4},
        {"00133", THEIRS("1,0", "walker"), "use 0,0 shove 1,0", 2},
        {"00136", THEIRS("1,0", "goat"), "use 0,0 shove 1,0", 3},
        {"00909", THEIRS("1,0", "bird"), "use 0,0 shove 1,0", 4},
        {"02009", THEIRS("4,0", "walker"), "use 0,0 hook 4,0", 2},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *body = g_strconcat(OURS("0,0", "brute"), cases[i].target, NULL);
        g_auto(TestMatch) match = test_match_on(hills("square", cases[i].heights, body), 0);
        play_actions(match.state, cases[i].action);
        g_assert_cmpint(hp_at(match, cases[i].x, 0), ==, 9);
    }
}

static void test_teleporting_and_placing_ignore_height(void)
{
    g_auto(TestMatch) match =
        test_match_on(hills("square", "0900", OURS("0,0", "wizard") THEIRS("3,0", "post")), 0);
    g_auto(TestMatch) dealt = test_match_on(
        with_heights(starter_level("", "square", "...",
                                   "<deck id='d'><entry ref='fighter'/></deck><side id='a' "
                                   "deck='d'/><side id='b'/>" THEIRS("2,0", "post")),
                     "090"),
        0);

    play_actions(match.state, "use 0,0 blink 1,0");
    play_actions(dealt.state, "place 1,0 fighter");
    g_assert_cmpint(hp_at(match, 1, 0), ==, 9);
    g_assert_cmpint(hp_at(dealt, 1, 0), ==, 10);
}

static void test_new_terrain_keeps_the_height(void)
{
    g_auto(TestMatch) match = test_match_on(
        hills("square", "0300",
              OURS("0,0", "walker") THEIRS(
                  "3,0",
                  "post") "<zone id='z' cells='1,0'/>"
                          "<event id='e' on='start'><set-terrain zone='z' terrain='mud'/></event>"),
        0);
    g_autoptr(QpLevel) shown = qp_level_copy(match.setup->level);

    g_assert_true(qp_state_copy_terrain_to_level(match.state, shown));
    assert_heights(shown, "0300");
    assert_refused(match, "move 0,0 1,0", "cliff");
}

static void test_warnings_know_what_cliffs_rule_out(void)
{
    assert_warnings(hills("square", "00222", OURS("0,0", "walker") THEIRS("4,0", "post")), 0,
                    "unreachable-enemy", "can never get in range");
    assert_warnings(
        hills("square", "00222", OURS("0,0", "walker") THEIRS("3,0", "post") REACH("4,0")), 0,
        "unreachable-objective", "can ever walk to the zone");
    assert_warnings(
        hills("square", "00022",
              OURS("0,0", "goat") THEIRS(
                  "4,0", "post") "<crate at='1,0'/><goal at='3,0'/><objective type='crates'/>"),
        0, "unreachable-objective", "no crate can ever be pushed");
    assert_warnings(hills("square", "00222", OURS("0,0", "goat") THEIRS("4,0", "post")), 0, "", "");
    assert_warnings(
        hills("square", "00999", OURS("0,0", "bird") THEIRS("3,0", "post") REACH("4,0")), 0, "",
        "");
    assert_warnings(hills("square", "00222", OURS("0,0", "walker") THEIRS("4,0", "goat")), 0, "",
                    "");
    assert_warnings(hills("square", "99000",
                          OURS("0,0", "brute") OURS("1,0", "walker") THEIRS("3,0", "post")
                              REACH("4,0")),
                    0, "", "");
}

static void assert_computer_wins(const char *heights, const char *body, int rounds)
{
    for (int i = 0; i < 6; i++) {
        int strength = i / 2;
        g_auto(TestMatch) match = test_match_on(hills(grids[i % 2], heights, body), 1);

        while (match.state->status == QP_STATUS_PLAYING &&
               match.state->round <= (strength == QP_STRENGTH_EASY ? 3 * rounds : rounds))
            play_turn(match.state, strength, NULL);
        if (match.state->status != QP_STATUS_WON)
            g_error("Strength %d fails on the %s board %s with %s", strength, grids[i % 2], heights,
                    body);
    }
}

static void test_the_computer_finds_the_ramp(void)
{
    static const char ramp[] = "000222 000222 000222 000222 000222 000222 000222 001122";

    assert_computer_wins(ramp, OURS("0,0", "walker") THEIRS("5,0", "post"), 8);
    assert_computer_wins(ramp, OURS("0,0", "walker") REACH("5,0"), 7);
    assert_computer_wins(ramp, OURS("0,0", "goat") REACH("5,0"), 2);
    assert_computer_wins(ramp, OURS("0,0", "walker") OURS("0,1", "bird") THEIRS("5,0", "post"), 5);
}

static void test_the_computer_gets_what_it_can_when_some_cannot_follow(void)
{
    static const char wall[] = "000444 000444 000444 000444 000444 000444 000444 002244";

    assert_computer_wins(wall, OURS("0,0", "archer") THEIRS("5,0", "post"), 3);
    assert_computer_wins(wall, OURS("0,0", "cart") OURS("0,1", "goat") THEIRS("5,0", "post"), 14);
    assert_computer_wins(wall, OURS("0,0", "cart") OURS("0,1", "goat") REACH("5,0"), 14);
    assert_computer_wins("00000 00900 00000", OURS("0,0", "walker") THEIRS("2,1", "post"), 3);
}

static void test_the_computer_plays_legally_and_beats_chance_on_random_hills(void)
{
    int n_won = 0;

    for (guint32 seed = 0; seed < 12; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(QpLevel) level = mirrored_battle(seed, 10, 3, seed % 3 == 0);
        g_autoptr(QpSetup) setup =
            setup_for(with_random_jumps(with_random_heights(level, random, 3), random));
        n_won += play_out(setup, seed, QP_STRENGTH_NORMAL, RANDOM_PLAYER) == 0;
    }
    g_assert_cmpint(n_won, >=, 10);
}

/* Returns whether steps of at most `jump` lead from a cell to 6,6, or to a neighbour of that. */
static bool has_way(const QpLevel *level, QpCell start, int jump, bool stops_beside)
{
    QpGrid grid = qp_level_grid(level);
    const QpBoard *board = qp_level_board(level);
    g_autofree bool *is_reached = g_new0(bool, qp_grid_area(grid));

    is_reached[qp_grid_index(grid, start)] = true;
    for (int i = 0; i < qp_grid_area(grid) * qp_grid_area(grid); i++) {
        QpCell from = qp_grid_cell(grid, i % qp_grid_area(grid));
        if (!is_reached[qp_grid_index(grid, from)])
            continue;
        if (qp_grid_distance(grid.kind, from, (QpCell){6, 6}) == (stops_beside ? 1 : 0))
            return true;
        for (int direction = 0; direction < qp_grid_directions(grid.kind); direction++) {
            QpCell to = qp_grid_step(grid.kind, from, direction);
            if (qp_grid_contains(grid, to) &&
                ABS(qp_board_height(board, to) - qp_board_height(board, from)) <= jump)
                is_reached[qp_grid_index(grid, to)] = true;
        }
    }
    return false;
}

static void test_the_warning_and_the_computer_agree_with_brute_force_in_mazes_of_cliffs(void)
{
    static const char *const units[] = {OURS("0,0", "cart"), OURS("0,0", "walker"),
                                        OURS("6,0", "cart") OURS("0,0", "goat")};
    int n_mazes = g_test_thorough() ? 12000 : 360;
    int n_open = 0;

    for (int seed = 0; seed < n_mazes; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed((guint32)seed);
        int jump = seed % 3;
        bool is_battle = seed % 4 >= 2;
        g_autofree char *body = g_strconcat(
            units[jump], is_battle ? THEIRS("6,6", "post") : THEIRS("0,6", "post") REACH("6,6"),
            NULL);
        QpLevel *level =
            hills(grids[seed % 2], "0000000 0000000 0000000 0000000 0000000 0000000 0000000", body);

        with_random_heights(level, random, jump == 0 ? 3 : 3 - jump);

        /* The pieces that take no part stand on pillars, where they are in nobody's way. */
        qp_level_set_height(level, (QpCell){6, 0}, 9);
        qp_level_set_height(level, (QpCell){0, 6}, 9);

        bool is_open = has_way(level, (QpCell){0, 0}, jump, is_battle);
        assert_warnings(qp_level_copy(level), 0,
                        is_open     ? ""
                        : is_battle ? "unreachable-enemy"
                                    : "unreachable-objective",
                        "");

        g_auto(TestMatch) match = test_match_on(level, 1);
        while (match.state->status == QP_STATUS_PLAYING && match.state->round <= 40)
            play_turn(match.state, QP_STRENGTH_NORMAL, NULL);
        if ((match.state->status == QP_STATUS_WON) != is_open)
            g_error("The computer and brute force disagree on maze %d", seed);
        n_open += is_open;
    }
    g_assert_cmpint(MIN(n_open, n_mazes - n_open), >, n_mazes / 10);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_step_up_or_down_is_limited_by_jump_unless_the_unit_flies);
    ADD_TEST(a_move_goes_round_a_cliff_and_pays_for_it);
    ADD_TEST(neighbours_fight_across_a_cliff);
    ADD_TEST(a_crate_goes_up_by_one_and_down_any_drop);
    ADD_TEST(a_forced_unit_falls_unharmed_and_stops_below_a_cliff);
    ADD_TEST(teleporting_and_placing_ignore_height);
    ADD_TEST(new_terrain_keeps_the_height);
    ADD_TEST(warnings_know_what_cliffs_rule_out);
    ADD_TEST(the_computer_finds_the_ramp);
    ADD_TEST(the_computer_gets_what_it_can_when_some_cannot_follow);
    ADD_TEST(the_computer_plays_legally_and_beats_chance_on_random_hills);
    ADD_TEST(the_warning_and_the_computer_agree_with_brute_force_in_mazes_of_cliffs);
    return g_test_run();
}
