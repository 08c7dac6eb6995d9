/* Sight, minimum range and defence in Tactics, and that the overlays agree with those rules. */
#include "games/tactics/rules/danger.h"
#include "support/battles.h"
#include "support/levels.h"
#include "support/suite.h"

enum {
    SIDE = 9,
};

#define SIGHT_PARTS                                                           \
    "<terrain id='fog' blocks-sight='true'/><terrain id='fort' defence='1'/>" \
    "<card id='bow' hp='9' attack='3' speed='2' range='3' min-range='2'/>"    \
    "<skill id='dart' range='3' min-range='2'><damage amount='1'/></skill>"   \
    "<skill id='lob' range='3' ignores-sight='true'><damage amount='1'/></skill>"

/* Compiles a level in which "f" is fog, which blocks sight, and "F" is a fort with defence 1. */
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

/* Returns whether the archer could attack an enemy on a cell, by trying every move. */
static bool can_really_hit(const QpState *start, const QpReach *reach, QpCell cell)
{
    for (guint i = 0; i <= reach->moves->len; i++) {
        QpCell cell_to_act_from =
            i < reach->moves->len ? g_array_index(reach->moves, QpCell, i) : start->pieces[0].at;
        g_autoptr(QpState) state = qp_state_copy(start);
        if (qp_cell_equal(cell_to_act_from, cell) || qp_cell_equal(cell, start->pieces[0].at))
            continue;
        qp_state_move_piece(state, 1, QP_NO_CELL);
        qp_state_move_piece(state, 0, cell_to_act_from);
        qp_state_move_piece(state, 1, cell);
        if (qp_tactics_allows(state, (QpAction){QP_TACTICS_ATTACK, cell_to_act_from, cell}, NULL))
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
    ADD_TEST(attacks_and_skills_need_sight_and_their_least_range);
    ADD_TEST(defence_softens_strikes_and_a_bow_cannot_counter_from_close);
    ADD_TEST(a_taunter_out_of_sight_binds_nobody);
    ADD_TEST(threat_and_approach_agree_with_the_rules);
    ADD_TEST(the_computer_steps_round_fog_and_back_to_its_range);
    return g_test_run();
}
