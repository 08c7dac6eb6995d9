/* Lines of sight, minimum range and defence, and that every overlay agrees with the rules. */
#include "games/tactics/rules/danger.h"
#include "grid/sight.h"
#include "support/battles.h"
#include "support/levels.h"
#include "support/suite.h"

#include <math.h>

enum {
    SIDE = 9,
};

#define SIGHT_PARTS                                                           \
    "<terrain id='fog' blocks-sight='true'/><terrain id='fort' defence='1'/>" \
    "<card id='bow' hp='9' attack='3' speed='2' range='3' min-range='2'/>"    \
    "<skill id='dart' range='3' min-range='2'><damage amount='1'/></skill>"   \
    "<skill id='lob' range='3' ignores-sight='true'><damage amount='1'/></skill>"

static bool is_marked(QpCell cell, gconstpointer walls)
{
    return cell.x >= 0 && cell.x < SIDE && cell.y >= 0 && cell.y < SIDE &&
           ((const bool *)walls)[cell.y * SIDE + cell.x];
}

static void centre_of(QpGridKind kind, QpCell cell, double *x, double *y)
{
    *x = cell.x + (kind == QP_GRID_HEX ? 0.5 * (cell.y & 1) : 0);
    *y = cell.y * (kind == QP_GRID_HEX ? sqrt(3) / 2 : 1);
}

/* The slow way: points along a line that is shifted sideways, each in the cell that is nearest. */
static bool is_clear_by_sampling(QpGridKind kind, QpCell from, QpCell to, const bool *walls,
                                 double shift)
{
    double ax, ay, bx, by;
    centre_of(kind, from, &ax, &ay);
    centre_of(kind, to, &bx, &by);

    double length = hypot(bx - ax, by - ay);
    for (int i = 0; i <= 4000; i++) {
        double x = ax + (bx - ax) * i / 4000 + shift * (by - ay) / length;
        double y = ay + (by - ay) * i / 4000 - shift * (bx - ax) / length;
        int row = (int)lround(y / (kind == QP_GRID_HEX ? sqrt(3) / 2 : 1));
        QpCell nearest = from;
        double least = INFINITY;
        for (int j = 0; j < 9; j++) {
            QpCell cell = {(int)lround(x) + j % 3 - 1, row + j / 3 - 1};
            double cx, cy;
            centre_of(kind, cell, &cx, &cy);
            double distance = (cx - x) * (cx - x) + (cy - y) * (cy - y);
            nearest = distance < least ? cell : nearest;
            least = MIN(least, distance);
        }
        if (!qp_cell_equal(nearest, from) && !qp_cell_equal(nearest, to) &&
            is_marked(nearest, walls))
            return false;
    }
    return true;
}

static void test_sight_is_symmetric_and_agrees_with_plain_geometry(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    int n_seen[2] = {0};

    for (int board = 0; board < 40; board++) {
        QpGridKind kind = board % 2;
        bool walls[SIDE * SIDE];
        for (int i = 0; i < SIDE * SIDE; i++)
            walls[i] = g_rand_int_range(random, 0, 5) == 0;
        for (int i = 0; i < SIDE * SIDE * SIDE * SIDE; i++) {
            QpCell a = {i % SIDE, i / SIDE % SIDE};
            QpCell b = {i / SIDE / SIDE % SIDE, i / SIDE / SIDE / SIDE};
            bool sees = qp_grid_has_line_of_sight(kind, a, b, is_marked, walls);
            g_assert_cmpint(sees, ==, qp_grid_has_line_of_sight(kind, b, a, is_marked, walls));
            if (g_rand_int_range(random, 0, 150) > 0 || qp_cell_equal(a, b))
                continue;
            n_seen[sees]++;
            g_assert_cmpint(sees, ==,
                            is_clear_by_sampling(kind, a, b, walls, 0.004) ||
                                is_clear_by_sampling(kind, a, b, walls, -0.004));
        }
    }
    g_assert_cmpint(MIN(n_seen[0], n_seen[1]), >, 300);
}

/* "f" is fog, which blocks sight, and "F" a fort with defence 1. */
static QpSetup *set_up(const char *grid, const char *rows, const char *units)
{
    g_autofree char *plain = sketch_xml(grid, rows, "");
    g_autofree char *parts = g_strconcat("</board>" SIGHT_PARTS, units, NULL);
    g_autofree char *legend = g_strconcat(
        "<legend symbol='f' terrain='fog'/><legend symbol='F' terrain='fort'/>", parts, NULL);
    g_autofree char *xml = replaced(plain, "</board>", legend);
    g_autoptr(QpLevel) level = level_from_xml(xml);
    return setup_for(level);
}

static void assert_refused(QpState *state, const char *action, const char *cause)
{
    g_autofree char *message = try_actions(state, action);
    g_assert_nonnull(message);
    assert_contains(message, cause);
}

static int hp_of(const QpState *state, int unit)
{
    return qp_unit_state(state, unit)->stats[QP_STAT_HP];
}

static void test_attacks_and_skills_need_sight_and_their_least_range(void)
{
    g_autoptr(QpSetup) setup =
        set_up("square", ".f. ... ...",
               "<unit at='0,0' card='bow' side='a'><knows skill='dart'/><knows skill='lob'/></unit>"
               "<unit at='2,0' card='dummy' side='b'/><unit at='0,1' card='dummy' side='b'/>");
    g_autoptr(QpState) state = qp_state_new(setup, 0);

    assert_refused(state, "attack 0,0 2,0", "2,0 cannot be seen from 0,0");
    assert_refused(state, "use 0,0 dart 2,0", "2,0 cannot be seen from 0,0");
    assert_refused(state, "attack 0,0 0,1", "at distance 1, but bow needs at least 2");
    assert_refused(state, "use 0,0 dart 0,1", "at distance 1, but dart needs at least 2");
    play_actions(state, "use 0,0 lob 2,0");
    g_assert_cmpint(hp_of(state, 1), ==, 2);
}

static void test_defence_softens_strikes_and_a_bow_cannot_counter_from_close(void)
{
    g_autoptr(QpSetup) setup =
        set_up("hex", ".F.",
               "<unit at='0,0' card='knight' side='a'/><unit at='1,0' card='bow' side='b'/>");
    g_autoptr(QpState) state = qp_state_new(setup, 0);

    play_actions(state, "attack 0,0 1,0");
    g_assert_cmpint(hp_of(state, 1), ==, 9 - (3 - 1));
    g_assert_cmpint(hp_of(state, 0), ==, 5);
}

static void test_a_taunter_out_of_sight_binds_nobody(void)
{
    g_autoptr(QpSetup) setup =
        set_up("square", ".f. ... ...",
               "<skill id='taunt' on='always'><modify stat='taunt' amount='1'/></skill><unit "
               "at='0,0' card='bow' side='a'/>"
               "<unit at='2,0' card='dummy' side='b'><knows skill='taunt'/></unit><unit at='0,2' "
               "card='knight' side='b'/>");
    g_autoptr(QpState) state = qp_state_new(setup, 0);

    play_actions(state, "attack 0,0 0,2");
    g_assert_cmpint(hp_of(state, 2), ==, 2);
}

/* Whether the bow could attack an enemy on a cell, by really moving and attacking. */
static bool can_really_hit(const QpState *start, const QpReach *reach, QpCell cell)
{
    for (guint i = 0; i <= reach->moves->len; i++) {
        QpCell stand =
            i < reach->moves->len ? g_array_index(reach->moves, QpCell, i) : start->pieces[0].at;
        g_autoptr(QpState) state = qp_state_copy(start);
        if (qp_cell_equal(stand, cell) || qp_cell_equal(cell, start->pieces[0].at))
            continue;
        qp_state_move_piece(state, 1, QP_NO_CELL);
        qp_state_move_piece(state, 0, stand);
        qp_state_move_piece(state, 1, cell);
        if (qp_tactics_allows(state, (QpAction){QP_TACTICS_ATTACK, stand, cell}, NULL))
            return true;
    }
    return false;
}

static void test_threat_and_approach_agree_with_the_rules(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);

    for (int board = 0; board < 60; board++) {
        g_autoptr(GString) rows = g_string_new(NULL);
        for (int i = 0; i < SIDE * SIDE; i++) {
            bool is_taken = i == 0 || i == SIDE * SIDE / 2;
            g_string_append(rows, i > 0 && i % SIDE == 0 ? " " : "");
            g_string_append_c(rows, is_taken ? '.' : "....ff#"[g_rand_int_range(random, 0, 7)]);
        }

        g_autoptr(QpSetup) setup =
            set_up(board % 2 ? "hex" : "square", rows->str,
                   "<unit at='4,4' card='bow' side='a'/><unit at='0,0' card='dummy' side='b'/>");
        g_autoptr(QpState) state = qp_state_new(setup, 0);
        g_autoptr(QpReach) reach = qp_reach_new(state, 0);
        g_autoptr(GArray) danger = qp_cells_sort_unique(qp_reach_covered(reach, NULL));
        g_autoptr(GArray) threat = qp_cells_sort_unique(qp_reach_threat(reach));
        g_autoptr(GArray) moves = qp_cells_sort_unique(g_array_copy(reach->moves));
        for (int i = 0; i < SIDE * SIDE; i++) {
            QpCell cell = qp_grid_cell(setup->grid, i);
            bool hits = can_really_hit(state, reach, cell);
            g_assert_cmpint(qp_cells_contain(danger, cell), ==, hits);
            g_assert_cmpint(qp_cells_contain(threat, cell), ==,
                            hits && !qp_cells_contain(moves, cell));
            if (!qp_cell_equal(cell, state->pieces[0].at))
                g_assert_cmpint(qp_cell_is_set(qp_reach_approach(reach, cell)), ==, hits);
        }
    }
}

static void test_the_computer_steps_round_fog_and_back_to_its_range(void)
{
    static const char *const boards[][2] = {{".f. ... ...", "2,0"}, {"... ... ...", "1,0"}};

    for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
        g_autofree char *units = g_strdup_printf(
            "<unit at='0,0' card='bow' side='a'/><unit at='%s' card='dummy' side='b'/>",
            boards[i][1]);
        g_autoptr(QpSetup) setup = set_up("square", boards[i][0], units);
        g_autoptr(QpState) state = qp_state_new(setup, 0);
        play_turn(state, QP_STRENGTH_NORMAL, NULL);
        g_assert_cmpint(state->status, ==, QP_STATUS_WON);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(sight_is_symmetric_and_agrees_with_plain_geometry);
    ADD_TEST(attacks_and_skills_need_sight_and_their_least_range);
    ADD_TEST(defence_softens_strikes_and_a_bow_cannot_counter_from_close);
    ADD_TEST(a_taunter_out_of_sight_binds_nobody);
    ADD_TEST(threat_and_approach_agree_with_the_rules);
    ADD_TEST(the_computer_steps_round_fog_and_back_to_its_range);
    return g_test_run();
}
