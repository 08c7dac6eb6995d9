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

static void add_line(GString *out, const GString *line)
{
    g_autofree char *printable = qp_text_printable(line->str);
    g_string_append_printf(out, "%s\n", printable);
}

static void describe_unit(const QpState *state, int unit, GString *line)
{
    const QpBody *body = qp_body(state, unit);
    QpCell at = state->pieces[unit].at;

    /* Translators: a cell, a side, a card, its health, and what it has done this turn. */
    g_string_printf(line, _("%d,%d  %s %s, HP %d/%d, %s"), at.x, at.y, side_id(state, unit),
                    qp_tactics_card(state, unit)->named.id, body->stats[QP_STAT_HP],
                    body->stats[QP_STAT_MAX_HP],
                    _(phase_names[qp_tactics_fighter(state, unit)->phase]));
    if (body->stats[QP_STAT_MAX_MP] > 0)
        g_string_append_printf(line, _(", MP %d/%d"), body->stats[QP_STAT_MP],
                               body->stats[QP_STAT_MAX_MP]);
    for (const QpSlot *slot = body->slots; slot < body->slots + body->n_slots; slot++) {
        g_string_append_printf(line, ", %s", qp_skill_entry(state, slot->skill)->record->named.id);
        if (slot->turns > 0)
            g_string_append_printf(
                line, ngettext(" for %d turn", " for %d turns", (gulong)slot->turns), slot->turns);
    }
}

/* The ids of a side's living or fallen cards. The array does not own them. */
static GPtrArray *cards_in_hand(const QpState *state, int side, bool fallen)
{
    const QpHolding *holding = qp_tactics_holding(state, side);
    GPtrArray *ids = g_ptr_array_new();

    for (int i = 0; i < holding->n_hand; i++) {
        int card = qp_holding_hand(holding, &qp_battle(state)->camps[side].deck)[i];
        if ((card < 0) == fallen)
            g_ptr_array_add(ids,
                            qp_setup_card(state->setup, fallen ? QP_FALLEN(card) : card)->named.id);
    }
    return ids;
}

void qp_tactics_describe_text(const QpState *state, GString *out)
{
    g_autoptr(GString) line = g_string_new(NULL);
    g_autoptr(GPtrArray) hand = cards_in_hand(state, state->turn, false);

    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (qp_is_unit(state, piece)) {
            describe_unit(state, piece, line);
            add_line(out, line);
        }
    }
    if (hand->len > 0) {
        g_string_printf(line, _("Energy %d, and in hand:"), *qp_tactics_energy(state));
        for (guint i = 0; i < hand->len; i++)
            g_string_append_printf(line, " %s", (const char *)hand->pdata[i]);
        add_line(out, line);
    }
}

static void add_number(JsonBuilder *builder, const char *key, int value)
{
    json_builder_add_int_value(json_builder_set_member_name(builder, key), value);
}

static void add_skills(JsonBuilder *builder, const QpState *state, const QpBody *body)
{
    json_builder_begin_array(json_builder_set_member_name(builder, "skills"));
    for (const QpSlot *slot = body->slots; slot < body->slots + body->n_slots; slot++) {
        json_builder_begin_object(builder);
        json_builder_add_string_value(json_builder_set_member_name(builder, "id"),
                                      qp_skill_entry(state, slot->skill)->record->named.id);
        add_number(builder, "wait", slot->wait);
        add_number(builder, "turns", slot->turns);
        json_builder_end_object(builder);
    }
    json_builder_end_array(builder);
}

static void add_hand(JsonBuilder *builder, const QpState *state, int side)
{
    json_builder_begin_object(builder);
    json_builder_add_string_value(json_builder_set_member_name(builder, "side"),
                                  qp_setup_side(state->setup, side)->named.id);
    for (int fallen = 0; fallen < 2; fallen++) {
        g_autoptr(GPtrArray) ids = cards_in_hand(state, side, fallen);
        json_builder_begin_array(
            json_builder_set_member_name(builder, fallen ? "fallen" : "cards"));
        for (guint i = 0; i < ids->len; i++)
            json_builder_add_string_value(builder, ids->pdata[i]);
        json_builder_end_array(builder);
    }
    add_number(builder, "deck", qp_tactics_holding(state, side)->n_pile);
    json_builder_end_object(builder);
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
    add_number(builder, "hp", qp_body(state, unit)->stats[QP_STAT_HP]);
    add_number(builder, "mp", qp_body(state, unit)->stats[QP_STAT_MP]);
    json_builder_add_string_value(json_builder_set_member_name(builder, "state"),
                                  phase_names[fighter->phase]);
    if (qp_body(state, unit)->n_slots > 0)
        add_skills(builder, state, qp_body(state, unit));
    json_builder_end_object(builder);
}

void qp_tactics_describe_json(const QpState *state, JsonBuilder *builder)
{
    json_builder_begin_array(json_builder_set_member_name(builder, "units"));
    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (qp_is_unit(state, piece))
            add_unit(builder, state, piece);
    }
    json_builder_end_array(builder);

    json_builder_begin_array(json_builder_set_member_name(builder, "crates"));
    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (state->pieces[piece].kind == QP_PIECE_CRATE)
            add_cell(builder, state->pieces[piece].at);
    }
    json_builder_end_array(builder);

    if (qp_index_count(state->setup->index, &qp_deck_type) == 0)
        return;
    add_number(builder, "energy", *qp_tactics_energy(state));
    json_builder_begin_array(json_builder_set_member_name(builder, "hands"));
    for (int side = 0; side < state->setup->n_sides; side++)
        add_hand(builder, state, side);
    json_builder_end_array(builder);
}
