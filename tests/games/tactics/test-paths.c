/* Waypoints, and paths that avoid harm. */
#include "games/tactics/rules/reach.h"
#include "rules/history.h"
#include "rules/recording.h"
#include "support/battles.h"
#include "support/heights.h"
#include "support/levels.h"
#include "support/minefields.h"
#include "support/suite.h"
#include "support/test-match.h"

static TestMatch start(const char *rows, const char *body)
{
    return test_match_on(minefield("<damage amount='2'/>", "square", rows, body), 0);
}

static void assert_written(const QpSetup *setup, QpAction action, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    setup->game_type->rules->format(setup, action, text);
    g_assert_cmpstr(text->str, ==, expected);
}

static void assert_move(TestMatch match, QpCell to, bool takes_detours, const char *expected)
{
    g_autoptr(QpReach) reach = qp_reach_new(match.state, 0);
    reach->takes_detours = takes_detours;
    assert_written(match.setup, qp_reach_move(reach, to), expected);
}

static void test_a_move_goes_through_its_waypoints_within_its_speed(void)
{
    static const struct {
        const char *move;
        int hp;
    } moves[] = {{"move 0,0 1,1", 6},
                 {"move 0,0 1,1 via 0,1", 8},
                 {"MOVE 0,0  1,1  Via 0,0 0 , 1 0,1 1,1", 8},
                 {"move 0,0 1,1 via 1,0 0,0 1,0", 4}};

    for (gsize i = 0; i < G_N_ELEMENTS(moves); i++) {
        g_auto(TestMatch) match = start(".^... ..... .....", SCOUT("speed='4'") TARGET);
        play_actions(match.state, moves[i].move);
        g_assert_cmpint(hp_at(match, 1, 1), ==, moves[i].hp);
    }

    g_auto(TestMatch) match = start(".^#.. ..... .....", SCOUT("") TARGET);
    assert_refused(match, "move 0,0 1,0 via 0,1", "cannot reach 1,0 from 0,1 with the 1 left of");
    assert_refused(match, "move 0,0 1,0 via 2,0", "cannot pass through 2,0");
    assert_refused(match, "move 0,0 1,0 via 4,2", "cannot pass through 4,2");
    assert_refused(match, "move 0,0 1,0 via -1,0", "-1,0 is not on the board");
    assert_refused(match, "move 0,0 0,0 via 0,1", "0,0 is occupied");
    assert_refused(match, "move 0,0 1,0 via", "expected only cells after");
    assert_refused(match, "move 0,0 1,0 via 0,1 north", "expected only cells after");
    assert_refused(match, "attack 0,0 1,0 via 0,1", "more text");
}

static void test_waypoints_are_written_and_redone_but_never_listed(void)
{
    g_auto(TestMatch) match = start(".^... ..... .....", SCOUT("speed='4'") TARGET);
    g_autoptr(GArray) legal = qp_state_legal_actions(match.state);
    g_autoptr(GArray) played = qp_actions_new();
    g_autoptr(QpHistory) history = qp_history_new(match.setup, 0);

    for (guint i = 0; i < legal->len; i++)
        g_assert_cmpuint(g_array_index(legal, QpAction, i).via, ==, 0);
    g_assert_true(qp_recording_play(match.state, "move 0,0 2,0 via 0,1 2,1", 1, played, NULL));
    g_autofree char *text = qp_recording_write(match.setup, played, false);
    g_assert_cmpstr(text, ==, "move 0,0 2,0 via 0,1 2,1");

    g_assert_true(qp_history_apply(history, g_array_index(played, QpAction, 0), NULL, NULL));
    qp_history_undo(history);
    qp_history_redo(history, NULL);
    g_assert_cmpint(qp_unit_state(qp_history_state(history), 0)->stats[QP_STAT_HP], ==, 8);
}

static void test_a_move_with_many_waypoints_is_written_as_it_was_read(void)
{
    g_auto(TestMatch) match = start("..... ..... .....", SCOUT("speed='401'") TARGET);
    g_autoptr(GString) move = g_string_new("move 0,0 1,0 via");
    g_autoptr(GArray) played = qp_actions_new();

    for (int i = 0; i < 200; i++)
        g_string_append(move, " 0,1 0,0");
    g_assert_true(qp_recording_play(match.state, move->str, 1, played, NULL));
    assert_written(match.setup, g_array_index(played, QpAction, 0), move->str);
}

static void test_harm_is_what_entering_does_whatever_the_dice(void)
{
    static const struct {
        const char *effect;
        bool harms;
    } cases[] = {
        {"<damage amount='2'/>", true},
        {"<chance percent='1'/><damage amount='1'/>", true},
        {"<grant skill='sick' chance='10'/>", true},
        {"<grant skill='slow'/>", true},
        {"<modify stat='attack' amount='-1'/>", true},
        {"<modify stat='stun' amount='1'/>", true},
        {"<heal amount='2'/>", false},
        {"<grant skill='keen'/>", false},
        {"<has-tag tag='heavy'/><damage amount='2'/>", false},
    };

    for (guint32 i = 0; i < 3 * G_N_ELEMENTS(cases); i++) {
        g_auto(TestMatch) match = test_match_on(
            minefield(cases[i / 3].effect, "square", ".^... ..... .....", SCOUT("") TARGET), i);
        assert_move(match, (QpCell){1, 1}, false,
                    cases[i / 3].harms ? "move 0,0 1,1 via 0,1" : "move 0,0 1,1");
    }
}

static void test_a_trap_made_of_an_event_is_avoided_only_if_its_zone_shows(void)
{
#define AMBUSH(hidden)                                      \
    SCOUT("")                                               \
    TARGET "<zone id='z' cells='1,0' hidden='" hidden "'/>" \
           "<event id='e' on='zone' zone='z'><damage amount='3'/></event>"
    g_auto(TestMatch) shown = start("..... ..... .....", AMBUSH("false"));
    g_auto(TestMatch) hidden = start("..... ..... .....", AMBUSH("true"));

    assert_move(shown, (QpCell){1, 1}, false, "move 0,0 1,1 via 0,1");
    assert_move(hidden, (QpCell){1, 1}, false, "move 0,0 1,1");
}

static void test_only_the_computer_takes_a_longer_way(void)
{
    g_auto(TestMatch) match = start(".^... ..... .....", SCOUT("speed='4'") TARGET);
    g_auto(TestMatch) lesser = start(".!... ^.... .....", SCOUT("") TARGET);

    assert_move(match, (QpCell){2, 0}, false, "move 0,0 2,0");
    assert_move(match, (QpCell){2, 0}, true, "move 0,0 2,0 via 0,1");
    assert_move(lesser, (QpCell){1, 1}, false, "move 0,0 1,1 via 0,1");
    for (int strength = 0; strength < 3; strength++) {
        g_auto(TestMatch) battle =
            start(".^..# ...## #####", SCOUT("speed='4'") "<unit at='3,0' card='post' side='b'/>");
        play_turn(battle.state, strength, NULL);
        g_assert_cmpint(battle.state->status, ==, QP_STATUS_WON);
        g_assert_cmpint(hp_at(battle, 2, 0), ==, 8);
    }
}

typedef struct {
    int cost, damage;
} Price;

/* Tries every walk, and keeps the best price of each cell. */
static void explore(const QpState *state, QpCell at, Price paid, bool takes_detours, Price *best)
{
    QpGrid grid = state->setup->grid;
    const QpBoard *board = qp_level_board(state->setup->level);
    Price *own = &best[qp_grid_index(grid, at)];
    int by_cost = paid.cost - own->cost;
    int by_damage = paid.damage - own->damage;

    if (takes_detours ? by_damage * 100 + by_cost < 0 : by_cost * 100 + by_damage < 0)
        *own = paid;
    for (int direction = 0; direction < qp_grid_directions(grid.kind); direction++) {
        QpCell next = qp_grid_step(grid.kind, at, direction);
        if (!qp_state_is_free(state, next) || paid.cost + qp_state_step_cost(state, next) > 6 ||
            ABS(qp_board_height(board, next) - qp_board_height(board, at)) > 1)
            continue;
        gunichar symbol = qp_board_get(board, next);
        int damage = symbol == '!' ? 5 : 2 * (symbol == '^');
        explore(state, next,
                (Price){paid.cost + qp_state_step_cost(state, next), paid.damage + damage},
                takes_detours, best);
    }
}

static Price price_of(const QpState *state, QpAction move)
{
    g_autoptr(QpState) after = qp_state_copy(state);
    g_autoptr(GArray) events = qp_events_new();
    Price price = {0};

    g_assert_true(qp_state_apply(after, move, events, NULL));
    for (guint i = 0; i < events->len; i++) {
        const QpEvent *event = &g_array_index(events, QpEvent, i);
        price.cost += event->kind == QP_EVENT_MOVED ? qp_state_step_cost(state, event->at) : 0;
        price.damage += event->kind == QP_EVENT_DAMAGED ? event->damage.amount : 0;
    }
    return price;
}

/* Returns whether a move with `n_waypoints` waypoints, 0 or 1, has the same price. */
static bool can_do_with(const QpState *state, QpAction move, guint n_waypoints, Price price)
{
    for (int i = 0; i < qp_grid_area(state->setup->grid); i++) {
        QpCell cell = qp_grid_cell(state->setup->grid, i);
        g_autoptr(GArray) cells = g_array_append_vals(qp_cells_new(), &cell, n_waypoints);
        move.via = qp_waypoints_from_cells(cells);
        Price other = qp_tactics_allows(state, move, NULL) ? price_of(state, move) : (Price){-1};
        if (other.cost == price.cost && other.damage == price.damage)
            return true;
    }
    return false;
}

static void test_routes_match_brute_force_with_the_fewest_waypoints(void)
{
    for (guint32 seed = 0; seed < 240; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        QpLevel *level = random_minefield(seed / 2, SCOUT("speed='6' hp='99'") TARGET);
        g_auto(TestMatch) match =
            test_match_on(seed < 120 ? level : with_random_heights(level, random, 3), 0);
        g_autoptr(QpReach) reach = qp_reach_new(match.state, 0);
        Price best[25];

        reach->takes_detours = seed % 2;
        for (gsize i = 0; i < G_N_ELEMENTS(best); i++)
            best[i] = (Price){99, 99};
        explore(match.state, (QpCell){0, 0}, (Price){0}, reach->takes_detours, best);
        for (guint i = 0; i < reach->moves->len; i++) {
            QpAction move = qp_reach_move(reach, g_array_index(reach->moves, QpCell, i));
            g_autoptr(GArray) waypoints = qp_waypoints_cells(move.via);
            Price price = price_of(match.state, move);
            g_assert_cmpint(price.cost, ==, best[qp_grid_index(match.setup->grid, move.to)].cost);
            g_assert_cmpint(price.damage, ==,
                            best[qp_grid_index(match.setup->grid, move.to)].damage);
            for (guint fewer = 0; fewer < MIN(waypoints->len, 2); fewer++)
                g_assert_false(can_do_with(match.state, move, fewer, price));
        }
    }
}

static void test_a_stored_solution_with_a_waypoint_still_wins(void)
{
    g_autofree char *path = project_path("tests/fixtures/format-1-waypoints.level.xml");
    g_autofree char *xml = read_text(path);
    g_auto(TestMatch) match = test_match_on(level_from_xml(xml), 0);
    const char *solution = qp_level_get(match.setup->level, QP_SECTION_SOLUTIONS, 0)->text;

    assert_contains(solution, "move 0,0 1,1 via 0,1");
    play_actions(match.state, solution);
    g_assert_cmpint(match.state->status, ==, QP_STATUS_WON);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_move_goes_through_its_waypoints_within_its_speed);
    ADD_TEST(waypoints_are_written_and_redone_but_never_listed);
    ADD_TEST(a_move_with_many_waypoints_is_written_as_it_was_read);
    ADD_TEST(harm_is_what_entering_does_whatever_the_dice);
    ADD_TEST(a_trap_made_of_an_event_is_avoided_only_if_its_zone_shows);
    ADD_TEST(only_the_computer_takes_a_longer_way);
    ADD_TEST(routes_match_brute_force_with_the_fewest_waypoints);
    ADD_TEST(a_stored_solution_with_a_waypoint_still_wins);
    return g_test_run();
}
