#include "rules/tactics/private.h"

static QpVitals vitals(const QpState *state, int piece)
{
    if (state->pieces[piece].kind != QP_PIECE_UNIT)
        return (QpVitals){0};

    const QpBody *body = qp_body(state, piece);
    bool idle = qp_tactics_fighter(state, piece)->phase == QP_PHASE_DONE ||
                qp_stat(state, piece, QP_STAT_STUN) > 0;
    QpVitals result = {body->stats[QP_STAT_HP], body->stats[QP_STAT_MAX_HP],
                       idle && state->status == QP_STATUS_PLAYING};
    for (int i = 0; i < body->n_slots; i++)
        result.statuses += body->slots[i].turns > 0;
    return result;
}

static void conceal(QpState *state)
{
    for (int side = 0; side < state->setup->n_sides; side++) {
        qp_holding_conceal(qp_tactics_holding(state, side), &qp_battle(state)->camps[side].deck,
                           &state->random, side != state->turn);
    }
}

const QpRuleset qp_tactics_ruleset = {
    .id = "tactics",
    .check = qp_tactics_check,
    .prepare = qp_tactics_prepare,
    .release = qp_tactics_release,
    .start = qp_tactics_start,
    .list_actions = qp_tactics_list_actions,
    .apply = qp_tactics_apply,
    .conceal = conceal,
    .parse = qp_tactics_parse,
    .format = qp_tactics_format,
    .vitals = vitals,
    .describe_text = qp_tactics_describe_text,
    .describe_json = qp_tactics_describe_json,
};
