#include "support/test-match.h"

#include "support/levels.h"

TestMatch test_match_on(QpLevel *level, guint32 seed)
{
    QpSetup *setup = setup_for(level);
    qp_level_free(level);
    return (TestMatch){setup, qp_state_new(setup, seed)};
}

void test_match_clear(TestMatch *game)
{
    qp_state_free(game->state);
    qp_setup_unref(game->setup);
}

int stat_at(TestMatch game, int x, int y, QpStat stat)
{
    int piece = qp_state_piece_at(game.state, (QpCell){x, y});
    return qp_is_unit(game.state, piece) ? qp_stat(game.state, piece, stat) : -1;
}

int hp_at(TestMatch game, int x, int y)
{
    return stat_at(game, x, y, QP_STAT_HP);
}

void assert_refused(TestMatch game, const char *action, const char *reason)
{
    g_autoptr(QpState) before = qp_state_copy(game.state);
    g_autofree char *refusal = try_actions(game.state, action);
    g_assert_nonnull(refusal);
    assert_contains(refusal, reason);
    g_assert_cmpmem(game.state, game.state->size, before, before->size);
}
