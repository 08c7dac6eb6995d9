/* The units and crates of a state, for people and for programs. */
#include "rules/tactics/private.h"

#include "base/i18n.h"
#include "base/text.h"

static const char *const phase_names[] = {
    [QP_PHASE_READY] = N_("ready"),
    [QP_PHASE_MOVED] = N_("moved"),
    [QP_PHASE_DONE] = N_("done"),
};

static const char *side_id(const QpState *state, int unit)
{
    return qp_setup_side(state->setup, state->pieces[unit].side)->named.id;
}

void qp_tactics_describe_text(const QpState *state, GString *out)
{
    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (!qp_tactics_is_unit(state, piece))
            continue;
        const QpFighter *fighter = qp_tactics_fighter(state, piece);
        const QpCard *card = qp_tactics_card(state, piece);
        QpCell at = state->pieces[piece].at;
        g_autofree char *line =
            /* Translators: a cell, a side, a card, its health, and what it has done this turn. */
            g_strdup_printf(_("%d,%d  %s %s, HP %d/%d, %s"), at.x, at.y, side_id(state, piece),
                            card->named.id, fighter->hp, card->hp, _(phase_names[fighter->phase]));
        g_autofree char *printable = qp_text_printable(line);
        g_string_append_printf(out, "%s\n", printable);
    }
}

static void add_cell(JsonBuilder *builder, QpCell cell)
{
    g_autofree char *text = g_strdup_printf("%d,%d", cell.x, cell.y);
    json_builder_add_string_value(builder, text);
}

static void add_unit(JsonBuilder *builder, const QpState *state, int unit)
{
    const QpFighter *fighter = qp_tactics_fighter(state, unit);

    json_builder_begin_object(builder);
    add_cell(json_builder_set_member_name(builder, "at"), state->pieces[unit].at);
    json_builder_add_string_value(json_builder_set_member_name(builder, "card"),
                                  qp_tactics_card(state, unit)->named.id);
    json_builder_add_string_value(json_builder_set_member_name(builder, "side"),
                                  side_id(state, unit));
    json_builder_add_int_value(json_builder_set_member_name(builder, "hp"), fighter->hp);
    json_builder_add_int_value(json_builder_set_member_name(builder, "mp"), fighter->mp);
    json_builder_add_string_value(json_builder_set_member_name(builder, "state"),
                                  phase_names[fighter->phase]);
    json_builder_end_object(builder);
}

void qp_tactics_describe_json(const QpState *state, JsonBuilder *builder)
{
    json_builder_begin_array(json_builder_set_member_name(builder, "units"));
    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (qp_tactics_is_unit(state, piece))
            add_unit(builder, state, piece);
    }
    json_builder_end_array(builder);

    json_builder_begin_array(json_builder_set_member_name(builder, "crates"));
    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (state->pieces[piece].kind == QP_PIECE_CRATE)
            add_cell(builder, state->pieces[piece].at);
    }
    json_builder_end_array(builder);
}
