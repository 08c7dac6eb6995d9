#include "analysis/computer.h"

#include "analysis/reversi/search.h"
#include "analysis/tactics/turn.h"

static const struct {
    const char *rules;
    GArray *(*play_turn)(const QpState *state, QpStrength strength);
} players[] = {
    {"tactics", qp_tactics_play_turn},
    {"reversi", qp_reversi_play_turn},
};

GArray *qp_computer_play_turn(const QpState *state, QpStrength strength)
{
    for (gsize i = 0; i < G_N_ELEMENTS(players); i++) {
        if (g_str_equal(players[i].rules, state->setup->ruleset->id))
            return players[i].play_turn(state, strength);
    }
    g_error("The ruleset %s has no computer player", state->setup->ruleset->id);
}
