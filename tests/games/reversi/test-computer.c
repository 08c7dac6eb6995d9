/* The computer player of Reversi. */
#include "games/reversi/rules/reversi.h"
#include "support/battles.h"
#include "support/boards.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/test-match.h"

/* Returns the first side's final margin with perfect play, by searching the whole tree. */
static int minimax(const QpState *state)
{
    g_autoptr(GArray) actions = qp_state_legal_actions(state);
    int lead = qp_reversi_state(state)->discs[0] - qp_reversi_state(state)->discs[1];
    int sign = 1 - 2 * state->turn;
    int best = -1000;

    if (actions->len == 0)
        return lead + ((lead > 0) - (lead < 0)) * (state->setup->piece_capacity - state->n_pieces);
    for (guint i = 0; i < actions->len; i++) {
        g_autoptr(QpState) next = qp_state_copy(state);
        qp_state_apply(next, g_array_index(actions, QpAction, i), NULL, NULL);
        int margin = sign * minimax(next);
        best = MAX(best, margin);
    }
    return sign * best;
}

static void test_hard_is_perfect_at_the_end_of_any_board(void)
{
    int checked = 0;

    for (guint32 seed = 0; checked < 100; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_auto(TestMatch) match = test_match_on(
            random_level_of("reversi", random, seed % 2 ? QP_GRID_HEX : QP_GRID_SQUARE), 0);
        while (match.state->status == QP_STATUS_PLAYING &&
               match.setup->piece_capacity - match.state->n_pieces > 7)
            play_turn(match.state, RANDOM_PLAYER, random);
        if (qp_reversi_setup(match.state)->has_unit_states ||
            match.state->status != QP_STATUS_PLAYING)
            continue;

        int margin = minimax(match.state);
        play_turn(match.state, QP_STRENGTH_HARD, random);
        g_assert_cmpint(minimax(match.state), ==, margin);
        checked++;
    }
}

static void test_the_computer_plays_every_kind_of_game_and_beats_chance(void)
{
    static const char *const samples[] = {"classic-reversi", "first-duel", "coven"};

    for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_auto(TestMatch) match = test_match_on(sample_level(samples[i]), 0);
        int wins = 0;
        for (guint32 seed = 0; seed < 3; seed++)
            wins += (play_out(match.setup, seed, QP_STRENGTH_NORMAL, RANDOM_PLAYER) == 0) +
                    (play_out(match.setup, seed, RANDOM_PLAYER, QP_STRENGTH_NORMAL) == 1);
        g_assert_cmpint(wins, >=, 5);
    }
    for (guint32 seed = 0; seed < 40; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_auto(TestMatch) match = test_match_on(
            random_level_of("reversi", random, seed % 2 ? QP_GRID_HEX : QP_GRID_SQUARE), 0);
        g_assert_cmpint(play_out(match.setup, seed, QP_STRENGTH_EASY, QP_STRENGTH_NORMAL), ==,
                        play_out(match.setup, seed, QP_STRENGTH_EASY, QP_STRENGTH_NORMAL));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(hard_is_perfect_at_the_end_of_any_board);
    ADD_TEST(the_computer_plays_every_kind_of_game_and_beats_chance);
    return g_test_run();
}
