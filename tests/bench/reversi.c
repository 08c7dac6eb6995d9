/*
 * Counts the Reversi game tree to depth 11, and plays the computer's strengths against each other.
 */
#include "support/battles.h"
#include "support/boards.h"
#include "support/test-match.h"

#include <stdio.h>

enum {
    OPENINGS = 15,
    RANDOM_TURNS = 4,
};

static const guint64 leaves_at_11 = 212260880; /* Aart Bik's count, with a pass taking no ply */

/* Each opening is played from both sides. */
static void play_match(const char *sample, int player, int other, const char *label)
{
    g_auto(TestMatch) game = test_match_on(sample_level(sample), 0);
    gint64 longest = 0;
    int wins = 0;

    for (int number = 0; number < 2 * OPENINGS; number++) {
        g_autoptr(GRand) random = g_rand_new_with_seed((guint32)number / 2);
        g_autoptr(QpState) state = qp_state_new(game.setup, (guint32)number / 2);
        for (int turn = 0; state->status == QP_STATUS_PLAYING; turn++) {
            bool is_ours = state->turn == number % 2;
            gint64 start = g_get_monotonic_time();
            play_turn(state, turn < RANDOM_TURNS ? RANDOM_PLAYER : (is_ours ? player : other),
                      random);
            longest = is_ours ? MAX(longest, g_get_monotonic_time() - start) : longest;
        }
        wins += state->winner == number % 2;
    }
    printf("%-16s %-22s wins %2d of %d; longest turn %4d ms\n", sample, label, wins, 2 * OPENINGS,
           (int)(longest / 1000));
    fflush(stdout);
}

int main(int argc, char **argv)
{
    static const char *const samples[] = {"classic-reversi", "first-duel"};

    g_test_init(&argc, &argv, NULL);
    g_auto(TestMatch) game = test_match_on(classic_reversi(NULL), 0);
    gint64 start = g_get_monotonic_time();
    guint64 leaves = count_leaves(game.state, 11);
    printf("Reversi to depth 11: %" G_GUINT64_FORMAT " leaves, which is %s, in %.0f s\n", leaves,
           leaves == leaves_at_11 ? "right" : "WRONG",
           (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC);

    for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
        play_match(samples[i], QP_STRENGTH_EASY, RANDOM_PLAYER, "easy against chance");
        play_match(samples[i], QP_STRENGTH_NORMAL, QP_STRENGTH_EASY, "normal against easy");
        play_match(samples[i], QP_STRENGTH_HARD, QP_STRENGTH_NORMAL, "hard against normal");
    }
    return leaves != leaves_at_11;
}
