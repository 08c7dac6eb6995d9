/* The ruleset table of Reversi, with its setup and its descriptions of a state. */
#include "games/reversi/rules/private.h"

#include "base/i18n.h"
#include "rules/describe.h"
#include "rules/notation.h"

/* The parts of the setup's `node_weight`. */
enum {
    WEIGHT_PER_DISC = 100,
    WEIGHT_PER_SLOT = 16,
};

static const QpVerb verbs[] = {
    [QP_REVERSI_PLACE] = {"place", "to", "3,2 spear"},
    [QP_REVERSI_CAST] = {"cast", "tc", "3,2 spark"},
    {NULL},
};

static void prepare(QpSetup *setup)
{
    QpReversiSetup *reversi_setup = g_new0(QpReversiSetup, 1);

    reversi_setup->mailbox = qp_mailbox_for(setup->grid);
    reversi_setup->open = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < qp_grid_area(setup->grid); i++) {
        QpCell cell = qp_grid_cell(setup->grid, i);
        if (qp_setup_is_open(setup, cell))
            g_array_append_vals(reversi_setup->open,
                                (int[]){qp_mailbox_square(&reversi_setup->mailbox, cell)}, 1);
    }
    reversi_setup->has_hp = qp_setup_side(setup, 0)->hp > 0;
    reversi_setup->has_unit_states = setup->skills->n_skills > 0 ||
                                     qp_setup_side(setup, 0)->deck != NULL ||
                                     qp_setup_side(setup, 1)->deck != NULL;
    reversi_setup->state_offset = reversi_setup->has_unit_states
                                      ? (reversi_setup->open->len + 2) * qp_unit_state_size(setup)
                                      : 0;

    setup->game = reversi_setup;
    setup->piece_capacity = (int)reversi_setup->open->len;
    setup->node_weight = (gint64)setup->piece_capacity *
                         (WEIGHT_PER_DISC + WEIGHT_PER_SLOT * setup->skills->max_slots);
    setup->data_size = reversi_setup->state_offset + sizeof(QpReversiState) +
                       ((gsize)reversi_setup->mailbox.size / sizeof(int) + 1) * sizeof(int);
    for (int side = 0; side < 2; side++) {
        reversi_setup->decks[side] = qp_deck_compile(setup, side, 0);
        reversi_setup->deck_state_offsets[side] = setup->data_size;
        setup->data_size += qp_deck_state_size(&reversi_setup->decks[side]);
    }
}

static void release(QpSetup *setup)
{
    QpReversiSetup *reversi_setup = setup->game;

    g_array_unref(reversi_setup->open);
    g_free(reversi_setup->decks[0].cards);
    g_free(reversi_setup->decks[1].cards);
    g_free(reversi_setup);
}

static void conceal(QpState *state)
{
    for (int side = 0; side < 2; side++)
        qp_deck_state_redeal_hidden(qp_reversi_deck_state(state, side),
                                    &qp_reversi_setup(state)->decks[side], &state->random,
                                    side != state->turn);
}

static QpPieceInfo piece_info(const QpState *state, int piece)
{
    return (QpPieceInfo){.statuses = qp_reversi_setup(state)->has_unit_states
                                         ? qp_unit_count_statuses(state, piece)
                                         : 0};
}

static gint64 score(const QpState *state)
{
    return qp_reversi_setup(state)->has_hp ? qp_reversi_state(state)->hp[0]
                                           : qp_reversi_state(state)->discs[0];
}

static const char **hand_ids(const QpState *state, int side)
{
    return qp_hand_ids(state->setup, qp_reversi_deck_state(state, side),
                       &qp_reversi_setup(state)->decks[side], false);
}

static void describe_text(const QpState *state, GString *out)
{
    const QpReversiState *reversi_state = qp_reversi_state(state);
    g_autofree const char **ids = hand_ids(state, state->turn);
    g_autofree char *hand = g_strjoinv(" ", (char **)ids);

    for (int side = 0; side < 2; side++) {
        const QpSide *record = qp_setup_side(state->setup, side);
        g_autofree char *hp = g_strdup_printf(_(", HP %d/%d"), reversi_state->hp[side], record->hp);
        qp_append_line(
            out, ngettext("%s: %d disc%s", "%s: %d discs%s", (gulong)reversi_state->discs[side]),
            record->named.id, reversi_state->discs[side], record->hp > 0 ? hp : "");
    }
    for (const QpPiece *disc = state->pieces; disc < state->pieces + state->n_pieces; disc++) {
        if (disc->card >= 0)
            qp_append_line(out, "%d,%d  %s %s", disc->at.x, disc->at.y,
                           qp_setup_side(state->setup, disc->side)->named.id,
                           qp_setup_card(state->setup, disc->card)->named.id);
    }
    if (*hand != '\0')
        qp_append_line(out, _("In hand: %s"), hand);
}

static void describe_json(const QpState *state, json_t *object)
{
    json_t *sides = qp_json_add_array(object, "sides");
    for (int side = 0; side < 2; side++) {
        json_t *entry = qp_json_append_object(sides);
        qp_json_add_string(entry, "id", qp_setup_side(state->setup, side)->named.id);
        qp_json_add_number(entry, "hp", qp_reversi_state(state)->hp[side]);
        qp_json_add_number(entry, "discs", qp_reversi_state(state)->discs[side]);
    }

    json_t *discs = qp_json_add_array(object, "discs");
    for (const QpPiece *disc = state->pieces; disc < state->pieces + state->n_pieces; disc++) {
        json_t *entry = qp_json_append_object(discs);
        qp_json_add_cell(entry, "at", disc->at);
        qp_json_add_string(entry, "side", qp_setup_side(state->setup, disc->side)->named.id);
        if (disc->card >= 0)
            qp_json_add_string(entry, "card", qp_setup_card(state->setup, disc->card)->named.id);
    }

    json_t *hands = qp_json_add_array(object, "hands");
    for (int side = 0; side < 2; side++)
        qp_json_append_hand(hands, state->setup, side, qp_reversi_deck_state(state, side),
                            &qp_reversi_setup(state)->decks[side]);
}

const QpRuleset qp_reversi_ruleset = {
    .check = qp_reversi_check,
    .inspect = qp_reversi_inspect,
    .prepare = prepare,
    .release = release,
    .start = qp_reversi_start,
    .list_actions = qp_reversi_list_actions,
    .apply = qp_reversi_apply,
    .conceal = conceal,
    .parse = qp_notation_parse,
    .format = qp_notation_format,
    .rewrite = qp_notation_rewrite,
    .verbs = verbs,
    .piece_info = piece_info,
    .score = score,
    .high_score_is_best = true,
    .describe_text = describe_text,
    .describe_json = describe_json,
};
