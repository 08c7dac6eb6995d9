/* The rules of Reversi, plain and as a duel, with its skills and its checks. */
#include "games/reversi/rules/reversi.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/test-match.h"

#define DUEL(hp, cards)                                                                            \
    "<card id='spear' attack='12' combo='10'/><card id='pawn'/><deck id='d' order='listed' "       \
    "reshuffle='true'>" cards "</deck>"                                                            \
    "<deck id='e' order='random'><entry ref='pawn'/></deck><side id='x' hp='100' deck='d'/><side " \
    "id='o' hp='" #hp "' deck='e' hand='1'/>"
#define SPEARS(hp) DUEL(hp, "<entry ref='spear'/>")

static TestMatch reversi_game(const char *grid, const char *rows, const char *body)
{
    return test_match_on(picture_level("rules='reversi'", grid, rows, body), 0);
}

static void assert_hp(TestMatch match, int first, int second)
{
    g_assert_cmpint(qp_reversi_state(match.state)->hp[0], ==, first);
    g_assert_cmpint(qp_reversi_state(match.state)->hp[1], ==, second);
}

/* The expected counts are Aart Bik's perft figures, in which a pass takes no ply. */
static void test_the_game_tree_to_depth_9(void)
{
    static const guint64 leaves[] = {4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005320};
    g_auto(TestMatch) match = test_match_on(classic_reversi(NULL), 0);

    for (gsize i = 0; i < G_N_ELEMENTS(leaves); i++)
        g_assert_cmpuint(count_leaves(match.state, (int)i + 1), ==, leaves[i]);
}

static void test_the_mailbox_agrees_with_the_grid(void)
{
    for (int size = 0; size < 2 * 12 * 12; size++) {
        QpGrid grid = {size % 2 ? QP_GRID_HEX : QP_GRID_SQUARE, 1 + size / 2 % 12, 1 + size / 24};
        QpMailbox mailbox = qp_mailbox_for(grid);
        g_autofree bool *is_cell = g_new0(bool, mailbox.size);
        for (int i = 0; i < qp_grid_area(grid); i++)
            is_cell[qp_mailbox_square(&mailbox, qp_grid_cell(grid, i))] = true;

        for (int i = 0; i < qp_grid_area(grid) * qp_grid_directions(grid.kind); i++) {
            QpCell cell = qp_grid_cell(grid, i % qp_grid_area(grid));
            int direction = i / qp_grid_area(grid);
            int square = qp_mailbox_square(&mailbox, cell) +
                         mailbox.rays[direction * mailbox.n_rays / qp_grid_directions(grid.kind)];
            QpCell next = qp_grid_step(grid.kind, cell, direction);
            g_assert_cmpint(is_cell[square], ==, qp_grid_contains(grid, next));
            g_assert_true(!is_cell[square] ||
                          qp_cell_equal(qp_mailbox_cell(&mailbox, square), next));
        }
    }
}

static void test_every_closed_run_flips_and_no_other(void)
{
    g_auto(TestMatch) square =
        reversi_game("square", "X.X.X. .OOO.. XO.OOX .OOO.. _.#.X.", PLAIN_SIDES);
    g_auto(TestMatch) hex = reversi_game("hex", ".XXX. .OO.. XO.OX .OO.. .X.O.", PLAIN_SIDES);

    assert_refused(square, "place 1,0", "would flip nothing");
    assert_refused(square, "place 1,1", "is taken");
    assert_refused(square, "place 2,4", "not a playable cell");
    play_actions(square.state, "place 2,2");
    assert_picture(square.state, "X.X.X. .XXX.. XXXXXX .OOX.. _.#.X.");
    play_actions(hex.state, "place 2,2");
    assert_picture(hex.state, ".XXX. .XX.. XXXXX .XO.. .X.O.");
}

static void test_passing_and_the_ends(void)
{
    g_auto(TestMatch) match = reversi_game("square", "XO._XO.", PLAIN_SIDES);
    play_actions(match.state, "place 2,0");
    g_assert_cmpint(match.state->turn, ==, 0);
    play_actions(match.state, "place 6,0");
    g_assert_cmpint(match.state->status, ==, QP_STATUS_WON);

    g_auto(TestMatch) second = reversi_game("square", "OX._XXX", PLAIN_SIDES);
    g_assert_cmpint(second.state->turn, ==, 1);
    play_actions(second.state, "place 2,0");
    g_assert_cmpint(second.state->status, ==, QP_STATUS_DRAW);

    g_auto(TestMatch) by_hp = reversi_game("square", "XO.", SPEARS(113));
    g_auto(TestMatch) by_discs = reversi_game("square", "XO.", SPEARS(112));
    g_auto(TestMatch) at_once = reversi_game("square", "XO.O.", SPEARS(12));
    play_actions(by_hp.state, "place 2,0 spear");
    play_actions(by_discs.state, "place 2,0 spear");
    play_actions(at_once.state, "place 2,0 spear");
    g_assert_cmpint(by_hp.state->status, ==, QP_STATUS_LOST);
    g_assert_cmpint(by_discs.state->status, ==, QP_STATUS_WON);
    g_assert_cmpint(at_once.state->status, ==, QP_STATUS_WON);
}

static void test_a_side_without_cards_passes(void)
{
    g_auto(TestMatch) match =
        reversi_game("square", "XO._XO._OX._OX.",
                     "<card id='c'/><deck id='one'><entry ref='c'/></deck><side "
                     "id='x'/><side id='o' deck='one'/>");

    assert_refused(match, "place 2,0 c", "has no cards");
    play_actions(match.state, "place 2,0");
    assert_refused(match, "place 10,0", "name a card");
    play_actions(match.state, "place 10,0 c\nplace 6,0");
    g_assert_cmpint(match.state->status, ==, QP_STATUS_WON);
}

static void test_attack_combos_and_the_flip_bonus(void)
{
    g_auto(TestMatch) match = reversi_game("square", "XO.O. ..O.. .....", SPEARS(100));

    play_actions(match.state, "place 2,0 spear");
    assert_hp(match, 100, 88);
    play_actions(match.state, "place 4,0 spear");
    assert_hp(match, 100, 66);
    play_actions(match.state, "place 2,2 spear");
    assert_hp(match, 100, 44);

    g_auto(TestMatch) lost = reversi_game("square", "OXO..O. _______ XO.____", SPEARS(100));
    play_actions(lost.state, "place 3,0 spear\nplace 4,0 pawn");
    g_assert_cmpint(lost.state->pieces[qp_state_piece_at(lost.state, (QpCell){3, 0})].card, ==, -1);

    g_auto(TestMatch) bonus = test_match_on(
        picture_level("rules='reversi' flip-bonus='20'", "square", "XOOO.", SPEARS(100)), 0);
    play_actions(bonus.state, "place 4,0 spear");
    assert_hp(bonus, 100, 100 - 16);
}

static TestMatch skill_game(const char *rows, const char *skill)
{
    g_autofree char *body = g_strconcat("<skill id='s' ", skill,
                                        "</skill><card id='c' combo='1'><knows skill='s'/></card>",
                                        DUEL(100, "<entry ref='c'/>"), NULL);
    return reversi_game("square", rows, body);
}

static void test_skills_on_each_trigger(void)
{
    g_auto(TestMatch) placed =
        skill_game("XO.O.", "on='placed'><damage amount='9' target='self'/><heal "
                            "amount='4'/><damage percent='10' of='hp' target='other'/>");
    play_actions(placed.state, "place 2,0 c");
    assert_hp(placed, 95, 91);

    g_auto(TestMatch) combo = skill_game(
        "XO.O.", "on='combo'><damage amount='7' target='other'/><modify stat='combo' amount='2'/>");
    play_actions(combo.state, "place 2,0 c\nplace 4,0 c");
    assert_hp(combo, 100, 100 - 7 - 3);

    g_auto(TestMatch) flipped =
        skill_game("OXO..", "on='flipped'><damage amount='5' target='other'/>");
    play_actions(flipped.state, "place 3,0 c\nplace 4,0 pawn");
    assert_hp(flipped, 100, 95);

    g_auto(TestMatch) each =
        skill_game("XO.O.O.", "on='turn-start' area='1' affects='enemies'><damage amount='2'/>");
    play_actions(each.state, "place 2,0 c");
    assert_hp(each, 100, 98);

    g_auto(TestMatch) charm = skill_game("XO.O.OO ______.", "on='placed' area='1'><convert/>");
    play_actions(charm.state, "place 2,0 c");
    assert_picture(charm.state, "XXXX.OO ______.");
    assert_hp(charm, 100, 100);
}

static void test_a_disc_reads_the_hp_that_its_side_has_now(void)
{
    g_auto(TestMatch) match = skill_game(
        "XO.O.", "on='placed'><damage amount='40' target='other'/><damage percent='50' of='hp' "
                 "whose='other' target='self'/><damage percent='10' of='max-hp' target='other'/>");

    play_actions(match.state, "place 2,0 c");
    assert_hp(match, 100 - 30, 100 - 40 - 10);
}

static void test_one_action_card_comes_before_the_disc(void)
{
    g_auto(TestMatch) match = reversi_game(
        "square", "XO._OO",
        "<skill id='zap' aim='unit' affects='enemies'><damage amount='5'/></skill><card id='zap' "
        "casts='zap'/>" DUEL(100, "<entry ref='zap' count='2'/><entry ref='spear'/>"));

    assert_refused(match, "place 2,0 zap", "cast it");
    assert_refused(match, "cast 4,0 spear", "place it");
    assert_refused(match, "cast 0,0 zap", "does not affect");
    play_actions(match.state, "cast 4,0 zap");
    assert_refused(match, "cast 4,0 zap", "only one card");
    play_actions(match.state, "place 2,0 spear");
    assert_hp(match, 100, 83);
}

static void assert_problems(const char *rows, const char *body, const char *checks,
                            const char *cause)
{
    assert_checks(picture_level("rules='reversi'", "square", rows, body), checks, cause);
}

static void test_checks(void)
{
    assert_problems("X.O", PLAIN_SIDES, "no-opening-move", "neither side");
    assert_problems("XO.", PLAIN_SIDES "<side id='z'/>", "bad-sides",
                    "need 2 sides, but the level has 3");
    assert_problems("XO.", "<side id='x' hp='9'/><side id='o'/>", "bad-sides", "o has no hp");
    assert_problems("XO.", "<skill id='s'><move/></skill>" PLAIN_SIDES, "", "");
    assert_problems(
        "XO.",
        "<skill id='s' on='combo' area='1'><move/><summon card='pawn'/></skill><skill id='t' "
        "on='placed'><grant skill='s'/></skill>"
        "<card id='c'><knows skill='t'/></card>" DUEL(9, "<entry ref='c'/>"),
        "bad-skill bad-skill", "neither moved nor summoned");
    assert_problems(
        "XO.", "<skill id='s'><draw/></skill><card id='c' casts='s'/>" DUEL(9, "<entry ref='c'/>"),
        "bad-sides", "no character to place");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(the_game_tree_to_depth_9);
    ADD_TEST(the_mailbox_agrees_with_the_grid);
    ADD_TEST(every_closed_run_flips_and_no_other);
    ADD_TEST(passing_and_the_ends);
    ADD_TEST(a_side_without_cards_passes);
    ADD_TEST(attack_combos_and_the_flip_bonus);
    ADD_TEST(skills_on_each_trigger);
    ADD_TEST(a_disc_reads_the_hp_that_its_side_has_now);
    ADD_TEST(one_action_card_comes_before_the_disc);
    ADD_TEST(checks);
    return g_test_run();
}
