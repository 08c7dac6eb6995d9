#include "rules/tactics/private.h"

static int piece_capacity(const QpSetup *setup)
{
    return (int)qp_level_count(setup->level, QP_SECTION_PIECES);
}

static gsize data_size(const QpSetup *setup)
{
    return (gsize)setup->piece_capacity * sizeof(QpFighter);
}

static void start(QpState *state)
{
    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (qp_tactics_is_unit(state, piece)) {
            const QpCard *card = qp_tactics_card(state, piece);
            *qp_tactics_writable_fighter(state, piece) =
                (QpFighter){card->hp, card->mp, QP_PHASE_READY};
        }
    }
}

static QpVitals vitals(const QpState *state, int piece)
{
    if (state->pieces[piece].kind != QP_PIECE_UNIT)
        return (QpVitals){0};

    const QpFighter *fighter = qp_tactics_fighter(state, piece);
    return (QpVitals){fighter->hp, qp_tactics_card(state, piece)->hp,
                      fighter->phase == QP_PHASE_DONE && state->status == QP_STATUS_PLAYING};
}

const QpRuleset qp_tactics_ruleset = {
    .id = "tactics",
    .check = qp_tactics_check,
    .piece_capacity = piece_capacity,
    .data_size = data_size,
    .start = start,
    .list_actions = qp_tactics_list_actions,
    .apply = qp_tactics_apply,
    .parse = qp_tactics_parse,
    .format = qp_tactics_format,
    .vitals = vitals,
    .describe_text = qp_tactics_describe_text,
    .describe_json = qp_tactics_describe_json,
};
