/* Prints how strong and how fast the computer is. The argument is the number of games. */
#include "support/battles.h"
#include "support/levels.h"

#include <stdio.h>

enum {
    BOARD_SIDE = 20,
    ARMY = 8,
};

typedef struct {
    gint64 total, longest, turns;
} Clock;

/* Only turns with the whole army are timed, since later ones are cheaper. */
static void play_timed(QpState *state, int player, GRand *random, Clock *clock)
{
    int n_units = 0;
    for (int piece = 0; piece < state->n_pieces; piece++)
        n_units +=
            state->pieces[piece].side == state->turn && qp_cell_is_set(state->pieces[piece].at);

    gint64 start = g_get_monotonic_time();
    play_turn(state, player, random);
    gint64 time = g_get_monotonic_time() - start;
    if (n_units >= ARMY)
        *clock = (Clock){clock->total + time, MAX(clock->longest, time), clock->turns + 1};
}

static void match(const char *name, int player, int opponent, int n_games)
{
    Clock clocks[2] = {{0}};
    int won = 0;
    int drawn = 0;

    for (int game = 0; game < n_games; game++) {
        guint32 seed = (guint32)game / 2;
        g_autoptr(QpLevel) level = mirrored_battle(seed, BOARD_SIDE, ARMY, false);
        g_autoptr(QpSetup) setup = setup_for(level);
        g_autoptr(QpState) state = qp_state_new(setup, seed);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        while (state->status == QP_STATUS_PLAYING) {
            bool ours = state->turn == game % 2;
            play_timed(state, ours ? player : opponent, random, &clocks[ours]);
        }
        won += state->winner == game % 2;
        drawn += state->winner < 0;
    }
    printf("%-22s won %d and drew %d of %d; a turn takes %.1f ms, at most %.1f ms\n", name, won,
           drawn, n_games, (double)clocks[1].total / (double)clocks[1].turns / 1000,
           (double)clocks[1].longest / 1000);
    fflush(stdout);
}

int main(int argc, char **argv)
{
    int n_games = argc > 1 ? (int)g_ascii_strtoll(argv[1], NULL, 10) : 200;

    match("easy against random", QP_STRENGTH_EASY, RANDOM_PLAYER, n_games);
    match("normal against random", QP_STRENGTH_NORMAL, RANDOM_PLAYER, n_games);
    match("normal against easy", QP_STRENGTH_NORMAL, QP_STRENGTH_EASY, n_games);
    match("hard against normal", QP_STRENGTH_HARD, QP_STRENGTH_NORMAL, n_games);
    return 0;
}
