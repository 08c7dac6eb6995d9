/* Describes a Tactics state for `qipan play`, as text and as JSON. */
#include "games/tactics/rules/private.h"

#include "base/i18n.h"
#include "games/crates/pieces.h"
#include "rules/describe.h"

static const char *const phase_names[] = {
    [QP_PHASE_READY] = N_("ready"),
    [QP_PHASE_MOVED] = N_("moved"),
    [QP_PHASE_DONE] = N_("done"),
};

static const char *side_id(const QpState *state, int unit)
{
    return qp_setup_side(state->setup, state->pieces[unit].side)->named.id;
}

static void describe_unit(const QpState *state, int unit, GString *line)
{
    const QpUnitState *unit_state = qp_unit_state(state, unit);
    QpCell at = state->pieces[unit].at;

    /* Translators: a cell, a side, a card, its health, and what it has done this turn. */
    g_string_printf(line, _("%d,%d  %s %s, HP %d/%d, %s"), at.x, at.y, side_id(state, unit),
                    qp_tactics_card(state, unit)->named.id, unit_state->stats[QP_STAT_HP],
                    unit_state->stats[QP_STAT_MAX_HP],
                    _(phase_names[qp_tactics_unit(state, unit)->phase]));
    if (unit_state->stats[QP_STAT_MAX_MP] > 0)
        g_string_append_printf(line, _(", MP %d/%d"), unit_state->stats[QP_STAT_MP],
                               unit_state->stats[QP_STAT_MAX_MP]);
    for (const QpSkillSlot *slot = unit_state->slots;
         slot < unit_state->slots + unit_state->n_slots; slot++) {
        g_string_append_printf(line, ", %s",
                               qp_compiled_skill(state, slot->skill)->record->named.id);
        if (slot->turns > 0)
            g_string_append_printf(
                line, ngettext(" for %d turn", " for %d turns", (gulong)slot->turns), slot->turns);
    }
}

void qp_tactics_describe_text(const QpState *state, GString *out)
{
    g_autoptr(GString) line = g_string_new(NULL);
    g_autofree const char **ids =
        qp_hand_ids(state->setup, qp_tactics_deck_state(state, state->turn),
                    &qp_tactics_setup(state)->sides[state->turn].deck, false);
    g_autofree char *hand = g_strjoinv(" ", (char **)ids);

    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (qp_is_unit(state, piece)) {
            describe_unit(state, piece, line);
            qp_append_line(out, "%s", line->str);
        }
    }
    if (*hand != '\0')
        qp_append_line(out, _("Energy %d, and in hand: %s"), *qp_tactics_energy(state), hand);
}

static void add_skills(json_t *unit, const QpState *state, const QpUnitState *unit_state)
{
    json_t *skills = qp_json_add_array(unit, "skills");

    for (const QpSkillSlot *slot = unit_state->slots;
         slot < unit_state->slots + unit_state->n_slots; slot++) {
        json_t *object = qp_json_append_object(skills);
        qp_json_add_string(object, "id", qp_compiled_skill(state, slot->skill)->record->named.id);
        qp_json_add_number(object, "wait", slot->wait);
        qp_json_add_number(object, "turns", slot->turns);
    }
}

static void add_unit(json_t *object, const QpState *state, int unit)
{
    const QpTacticsUnit *tactics_unit = qp_tactics_unit(state, unit);

    qp_json_add_cell(object, "at", state->pieces[unit].at);
    qp_json_add_string(object, "card", qp_tactics_card(state, unit)->named.id);
    qp_json_add_string(object, "side", side_id(state, unit));
    qp_json_add_number(object, "hp", qp_unit_state(state, unit)->stats[QP_STAT_HP]);
    qp_json_add_number(object, "mp", qp_unit_state(state, unit)->stats[QP_STAT_MP]);
    qp_json_add_string(object, "state", phase_names[tactics_unit->phase]);
    if (tactics_unit->stance != QP_STANCE_ADVANCE)
        qp_json_add_string(object, "stance", qp_stance_keywords[tactics_unit->stance]);
    if (qp_unit_state(state, unit)->n_slots > 0)
        add_skills(object, state, qp_unit_state(state, unit));
}

void qp_tactics_describe_json(const QpState *state, json_t *object)
{
    json_t *units = qp_json_add_array(object, "units");

    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (qp_is_unit(state, piece))
            add_unit(qp_json_append_object(units), state, piece);
    }

    qp_json_add_pieces(object, "crates", state, &qp_crate_piece, false);

    if (qp_index_count(state->setup->index, &qp_deck_type) == 0)
        return;
    qp_json_add_number(object, "energy", *qp_tactics_energy(state));
    json_t *hands = qp_json_add_array(object, "hands");
    for (int side = 0; side < state->setup->n_sides; side++)
        qp_json_append_hand(hands, state->setup, side, qp_tactics_deck_state(state, side),
                            &qp_tactics_setup(state)->sides[side].deck);
}
