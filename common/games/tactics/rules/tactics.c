/* The ruleset table of Tactics. */
#include "games/tactics/rules/private.h"

#include "games/tactics/pieces.h"
#include "rules/notation.h"

static const QpVerb verbs[] = {
    [QP_TACTICS_MOVE] = {"move", "ftv", "3,2 4,2"},
    [QP_TACTICS_ATTACK] = {"attack", "ft", "3,2 4,2"},
    [QP_TACTICS_PUSH] = {"push", "ft", "3,2 4,2"},
    [QP_TACTICS_END] = {"end", "", ""},
    [QP_TACTICS_USE] = {"use", "fst", "3,2 blast 5,2"},
    [QP_TACTICS_PLACE] = {"place", "tc", "3,2 guard"},
    [QP_TACTICS_CAST] = {"cast", "tc", "3,2 fireball"},
    {NULL},
};

static gint64 score(const QpState *state)
{
    return state->round;
}

static QpPieceInfo piece_info(const QpState *state, int piece)
{
    if (state->pieces[piece].type != &qp_unit_piece)
        return (QpPieceInfo){0};

    const QpUnitState *unit_state = qp_unit_state(state, piece);
    bool idle = qp_tactics_unit(state, piece)->phase == QP_PHASE_DONE ||
                qp_stat(state, piece, QP_STAT_STUN) > 0;
    return (QpPieceInfo){unit_state->stats[QP_STAT_HP], unit_state->stats[QP_STAT_MAX_HP],
                         idle && state->status == QP_STATUS_PLAYING,
                         qp_unit_count_statuses(state, piece)};
}

static void conceal(QpState *state)
{
    for (int side = 0; side < state->setup->n_sides; side++) {
        qp_deck_state_redeal_hidden(qp_tactics_deck_state(state, side),
                                    &qp_tactics_setup(state)->sides[side].deck, &state->random,
                                    side != state->turn);
    }
}

const QpRuleset qp_tactics_ruleset = {
    .check = qp_tactics_check,
    .prepare = qp_tactics_prepare,
    .release = qp_tactics_release,
    .start = qp_tactics_start,
    .list_actions = qp_tactics_list_actions,
    .apply = qp_tactics_apply,
    .conceal = conceal,
    .parse = qp_notation_parse,
    .format = qp_notation_format,
    .rewrite = qp_notation_rewrite,
    .adapt_action = qp_tactics_keep_path,
    .verbs = verbs,
    .piece_info = piece_info,
    .score = score,
    .has_met = qp_tactics_has_met,
    .describe_text = qp_tactics_describe_text,
    .describe_json = qp_tactics_describe_json,
};
