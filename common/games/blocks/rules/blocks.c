/* The ruleset table of Blocks, and its descriptions of a state. */
#include "games/blocks/rules/private.h"

#include "base/i18n.h"
#include "games/blocks/pieces.h"
#include "rules/describe.h"
#include "rules/notation.h"

static const QpVerb verbs[] = {[QP_BLOCKS_PLACE] = {"place", "th", "3,2 bar"}, {NULL}};

static void conceal(QpState *state)
{
    qp_deck_state_redeal_hidden(qp_blocks_deck_state(state), &qp_blocks_setup(state->setup)->deck,
                                &state->random, false);
}

/* A preset block's piece number is also its position in the level, which gives its record. */
static QpPieceInfo piece_info(const QpState *state, int piece)
{
    int shape = qp_blocks_state(state)->shapes[piece];
    return (QpPieceInfo){
        .source = shape >= 0 ? qp_index_record(state->setup->index, &qp_shape_type, shape)
                             : qp_level_get(state->setup->level, QP_SECTION_PIECES, (guint)piece)};
}

static gint64 score(const QpState *state)
{
    return qp_blocks_state(state)->score;
}

static gunichar symbol_at(const QpState *state, QpCell cell)
{
    int piece = qp_state_piece_at(state, cell);
    if (piece >= 0)
        return qp_blocks_state(state)->shapes[piece] < 0 ? 'X' : 'O';
    return qp_setup_is_open(state->setup, cell) ? '.' : ' ';
}

static const char **tray_ids(const QpState *state)
{
    return qp_hand_ids(state->setup, qp_blocks_deck_state(state),
                       &qp_blocks_setup(state->setup)->deck, false);
}

static void describe_text(const QpState *state, GString *out)
{
    g_autofree const char **ids = tray_ids(state);
    g_autofree char *tray = g_strjoinv(" ", (char **)ids);

    qp_append_line(out, "%s", _("O block, X preset block"));
    qp_append_line(out, _("Score %lld, lines %lld"), (long long)score(state),
                   (long long)qp_blocks_state(state)->lines);
    qp_append_line(out, _("In the tray: %s"), tray);
}

static void describe_json(const QpState *state, json_t *object)
{
    g_autofree const char **ids = tray_ids(state);

    qp_json_add_number(object, "score", score(state));
    qp_json_add_number(object, "lines", qp_blocks_state(state)->lines);
    qp_json_add_pieces(object, "blocks", state, &qp_block_piece, true);
    qp_json_add_strings(object, "tray", ids);
}

const QpRuleset qp_blocks_ruleset = {
    .check = qp_blocks_check,
    .inspect = qp_blocks_inspect,
    .prepare = qp_blocks_prepare,
    .release = qp_blocks_release,
    .start = qp_blocks_start,
    .list_actions = qp_blocks_list_actions,
    .apply = qp_blocks_apply,
    .conceal = conceal,
    .parse = qp_notation_parse,
    .format = qp_notation_format,
    .rewrite = qp_notation_rewrite,
    .verbs = verbs,
    .piece_info = piece_info,
    .score = score,
    .high_score_is_best = true,
    .symbol_at = symbol_at,
    .describe_text = describe_text,
    .describe_json = describe_json,
};
