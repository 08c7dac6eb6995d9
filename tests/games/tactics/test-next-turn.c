/* An enemy's danger overlay includes every cell on which it really does harm in its next turn. */
#include "games/tactics/rules/next-turn.h"
#include "support/battles.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/test-match.h"

static const char hall[] =
    "........#.................... ........#.........#.......... ..................#..........";

/* Puts the first side's unit on a cell, and returns whether the enemy's next turn hurts it. */
static bool is_hurt_at(const QpState *start, QpCell cell)
{
    g_autoptr(QpState) state = qp_state_copy(start);
    int hp = qp_unit_state(state, 0)->stats[QP_STAT_HP];

    qp_state_move_piece(state, 0, cell);
    play_actions(state, "end");
    play_turn(state, QP_STRENGTH_NORMAL, NULL);
    return !qp_is_unit(state, 0) || qp_unit_state(state, 0)->stats[QP_STAT_HP] < hp;
}

/*
 * Asserts that the enemy at 0,0 hurts nothing outside its overlay. Returns the overlay's last
 * column.
 */
static int assert_safe_outside_danger(const char *enemy)
{
    g_autofree char *body = g_strconcat("<unit at='28,0' side='a' card='post'/>", enemy, NULL);
    g_auto(TestMatch) match = test_match_on(starter_level("", "square", hall, body), 1);
    g_auto(QpNextTurn) next = qp_next_turn_of(match.state, 1);
    g_autoptr(GArray) danger = qp_next_turn_danger(&next, 1);
    int farthest = 0;

    for (int i = 0; i < qp_grid_area(match.setup->grid); i++) {
        QpCell cell = qp_grid_cell(match.setup->grid, i);
        if (qp_cells_contain(danger, cell))
            farthest = MAX(farthest, cell.x);
        else if (qp_state_is_free(match.state, cell) && is_hurt_at(match.state, cell))
            g_error("%s strikes %d,%d, which is not shown", enemy, cell.x, cell.y);
    }
    return farthest;
}

static void test_no_starter_unit_strikes_outside_its_danger(void)
{
    g_auto(TestMatch) match = test_match_on(
        starter_level("", "square", "..",
                      "<unit at='0,0' side='a' card='post'/><unit at='1,0' side='b' card='post'/>"),
        1);

    for (int i = 0; i < qp_index_count(match.setup->index, &qp_card_type); i++) {
        const QpCard *card = qp_setup_card(match.setup, i);
        g_autofree char *enemy =
            g_strdup_printf("<unit at='0,0' side='b' card='%s'/>", card->named.id);
        if (card->casts == NULL)
            assert_safe_outside_danger(enemy);
    }
}

#define WALKER(skill) \
    "<unit at='0,0' side='b' card='fighter' speed='4'><knows skill='" skill "'/></unit>"
#define FAST "<skill id='fast' on='always'><modify stat='speed' amount='6'/></skill>"

static void test_skills_that_lengthen_a_move_count(void)
{
    g_assert_cmpint(assert_safe_outside_danger(WALKER("regeneration")), ==, 3);
    g_assert_cmpint(assert_safe_outside_danger(WALKER("teleport")), ==, 8);
    g_assert_cmpint(
        assert_safe_outside_danger(
            FAST
            "<skill id='s' on='turn-start'><grant skill='fast' chance='10'/></skill>" WALKER("s")),
        ==, 6);
    g_assert_cmpint(
        assert_safe_outside_danger(
            FAST "<skill id='s' quick='true' reload='1'><grant skill='fast'/></skill>" WALKER("s")),
        ==, 6);
    g_assert_cmpint(
        assert_safe_outside_danger(
            "<skill id='s' quick='true' reload='1'><refresh what='turn'/></skill>" WALKER("s")),
        ==, 5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(no_starter_unit_strikes_outside_its_danger);
    ADD_TEST(skills_that_lengthen_a_move_count);
    return g_test_run();
}
