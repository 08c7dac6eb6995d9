#include "support/test-match.h"

#include "support/levels.h"

TestMatch test_match_on(QpLevel *level, guint32 seed)
{
    QpSetup *setup = setup_for(level);
    qp_level_free(level);
    return (TestMatch){setup, qp_state_new(setup, seed)};
}

void test_match_clear(TestMatch *match)
{
    qp_state_free(match->state);
    qp_setup_unref(match->setup);
}

int stat_at(TestMatch match, int x, int y, QpStat stat)
{
    int piece = qp_state_piece_at(match.state, (QpCell){x, y});
    return qp_is_unit(match.state, piece) ? qp_stat(match.state, piece, stat) : -1;
}

int hp_at(TestMatch match, int x, int y)
{
    return stat_at(match, x, y, QP_STAT_HP);
}

void assert_refused(TestMatch match, const char *action, const char *reason)
{
    g_autoptr(QpState) before = qp_state_copy(match.state);
    g_autofree char *refusal = try_actions(match.state, action);
    g_assert_nonnull(refusal);
    assert_contains(refusal, reason);
    g_assert_cmpmem(match.state, match.state->size, before, before->size);
}
