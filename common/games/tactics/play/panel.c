#include "games/tactics/play/panel.h"

#include "base/i18n.h"
#include "games/tactics/pieces.h"
#include "games/tactics/rules/tactics.h"
#include "play/captions.h"
#include "play/card-faces.h"
#include "play/skill-text.h"
#include "render/figure.h"

/* A bar's length includes the units that a side has lost, so that losing one never refills it. */
static void list_armies(const QpState *state, GArray *meters)
{
    for (int side = 0; side < state->setup->n_sides; side++) {
        g_autofree char *name = qp_caption_for_side(state->setup, side);
        QpMeter health = {.colour = qp_side_colour_in(state->setup->index, side)};
        gint64 full = 0;
        int count = 0;

        for (int piece = 0; piece < state->n_pieces; piece++) {
            bool is_ours = state->pieces[piece].side == side;
            if (state->pieces[piece].type != &qp_unit_piece)
                continue;
            if (is_ours || qp_tactics_unit(state, piece)->owner == side)
                full += qp_unit_state(state, piece)->stats[QP_STAT_MAX_HP];
            if (is_ours && qp_is_unit(state, piece)) {
                health.value += qp_unit_state(state, piece)->stats[QP_STAT_HP];
                count++;
            }
        }
        g_autofree char *units =
            g_strdup_printf(ngettext("%s: %d unit", "%s: %d units", (gulong)count), name, count);
        health.max = (int)MIN(full, G_MAXINT);
        qp_meter_list_add(meters, units, health);
    }
}

void qp_tactics_list_meters(const QpState *state, int piece, GArray *meters)
{
    if (piece < 0) {
        list_armies(state, meters);
        return;
    }

    const int *kept = qp_unit_state(state, piece)->stats;
    qp_meter_list_add(meters, _("HP"),
                      (QpMeter){.value = kept[QP_STAT_HP], kept[QP_STAT_MAX_HP], 0x3fae52});
    if (kept[QP_STAT_MAX_MP] > 0)
        qp_meter_list_add(meters, _("MP"),
                          (QpMeter){.value = kept[QP_STAT_MP], kept[QP_STAT_MAX_MP], 0x8a5be0});
    qp_meter_list_add(meters, _("Attack"),
                      (QpMeter){.value = qp_stat(state, piece, QP_STAT_ATTACK)});
    qp_meter_list_add(meters, _("Range"), (QpMeter){.value = qp_stat(state, piece, QP_STAT_RANGE)});
    if (qp_tactics_card(state, piece)->min_range > 1)
        qp_meter_list_add(meters, _("Minimum range"),
                          (QpMeter){.value = qp_tactics_card(state, piece)->min_range});
    if (qp_is_unit(state, piece) &&
        qp_state_terrain_record(state, state->pieces[piece].at)->defence != 0)
        qp_meter_list_add(
            meters, _("Defence here"),
            (QpMeter){.value = qp_state_terrain_record(state, state->pieces[piece].at)->defence});
    qp_meter_list_add(meters, _("Speed"), (QpMeter){.value = qp_stat(state, piece, QP_STAT_SPEED)});
    if (state->setup->heights != NULL && qp_stat(state, piece, QP_STAT_FLIGHT) <= 0)
        qp_meter_list_add(meters, _("Jump"),
                          (QpMeter){.value = qp_tactics_card(state, piece)->jump});
}

int qp_tactics_hand_receiving(const QpState *state, int piece)
{
    const QpTacticsUnit *tactics_unit = qp_tactics_unit(state, piece);
    return tactics_unit->is_token ? -1 : tactics_unit->owner;
}

/* Appends why an offer is refused, if it is, to `description`, which it takes and returns. */
static char *with_refusal(char *description, const GError *refusal)
{
    if (refusal == NULL)
        return description;

    g_autofree char *old = description;
    g_autofree char *reason = qp_caption_capitalised(refusal->message);
    return g_strdup_printf(_("%s\n\n%s."), old, reason);
}

static char *note_on(const QpSkill *skill, const QpSkillSlot *slot)
{
    if (slot->turns > 0)
        return g_strdup_printf(ngettext("%d turn left", "%d turns left", (gulong)slot->turns),
                               slot->turns);
    if (skill->times > 0 && slot->uses >= skill->times)
        return g_strdup(_("used up"));
    if (slot->wait > 0)
        return g_strdup_printf(_("reload %d/%d"), skill->reload - slot->wait, skill->reload);
    if (skill->on != QP_ON_USE)
        return g_strdup(_("passive"));
    return skill->mp > 0 ? g_strdup_printf(_("%d MP"), skill->mp) : g_strdup(_("ready"));
}

void qp_tactics_list_skills(const QpState *state, int piece, GArray *offers)
{
    const QpUnitState *unit_state = qp_unit_state(state, piece);

    for (const QpSkillSlot *slot = unit_state->slots;
         slot < unit_state->slots + unit_state->n_slots; slot++) {
        const QpSkill *skill = qp_compiled_skill(state, slot->skill)->record;
        g_autoptr(GError) refusal = NULL;
        bool usable =
            skill->on == QP_ON_USE && qp_tactics_may_use(state, piece, slot->skill, &refusal);
        QpOffer offer = {slot->skill, usable,
                         with_refusal(qp_skill_describe(skill, state->setup->index), refusal),
                         .name = qp_caption_for(&skill->named), .note = note_on(skill, slot)};
        g_array_append_val(offers, offer);
    }
}

char *qp_tactics_list_hand(const QpState *state, int side, GArray *offers)
{
    const QpIndex *index = state->setup->index;
    const QpTacticsSide *camp = &qp_tactics_setup(state)->sides[side];
    const QpDeckState *deck_state = qp_tactics_deck_state(state, side);

    for (int i = 0; i < deck_state->n_hand; i++) {
        int held = qp_deck_state_hand(deck_state, &camp->deck)[i];
        int card = held < 0 ? QP_FALLEN_CARD(held) : held;
        g_autoptr(GError) refusal = NULL;
        bool playable =
            held >= 0 && side == state->turn && qp_tactics_may_play(state, held, &refusal);
        QpOffer offer = {held, playable,
                         held < 0 ? g_strdup(_("This unit has fallen."))
                                  : with_refusal(qp_caption_for_card(index, card), refusal),
                         qp_face_for_card(state->setup->game_type, index,
                                          qp_setup_card(state->setup, card),
                                          qp_side_colour_in(index, side))};
        offer.face->is_fallen = held < 0;
        offer.refusal = refusal != NULL ? g_strdup(refusal->message) : NULL;
        g_array_append_val(offers, offer);
    }
    if (camp->deck.size == 0)
        return g_strdup(_("Fallen units"));

    g_autofree char *pile = g_strdup_printf("%d", deck_state->n_pile);
    return g_strdup_printf(_("Energy %d/%d · Deck %s"),
                           side == state->turn ? *qp_tactics_energy(state) : 0,
                           camp->record->energy, camp->deck.order == QP_ORDER_RANDOM ? "∞" : pile);
}

const char *qp_tactics_describe_stance(const QpState *state, int piece)
{
    static const char *const stances[] = {[QP_STANCE_HOLD] = N_("Holds its place"),
                                          [QP_STANCE_WAIT] = N_("Lies in wait"),
                                          [QP_STANCE_GUARD] = N_("Stands guard"),
                                          [QP_STANCE_GO] = N_("Is on its way")};
    const char *stance = stances[qp_tactics_unit(state, piece)->stance];
    return stance != NULL ? _(stance) : NULL;
}
