#include "games/tactics/play/panel.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "play/card-faces.h"
#include "play/skill-text.h"
#include "render/figure.h"
#include "games/tactics/rules/tactics.h"

/* A bar's length includes the units that a side has lost, so that losing one never refills it. */
static void list_armies(const QpState *state, GArray *meters)
{
    for (int side = 0; side < state->setup->n_sides; side++) {
        g_autofree char *name = qp_caption_for(&qp_setup_side(state->setup, side)->named);
        QpMeter health = {.colour = qp_side_colour_in(state->setup->index, side)};
        gint64 full = 0;
        int count = 0;

        for (int piece = 0; piece < state->n_pieces; piece++) {
            bool is_ours = state->pieces[piece].side == side;
            if (state->pieces[piece].kind != QP_PIECE_UNIT)
                continue;
            if (is_ours || qp_tactics_fighter(state, piece)->owner == side)
                full += qp_body(state, piece)->stats[QP_STAT_MAX_HP];
            if (is_ours && qp_is_unit(state, piece)) {
                health.value += qp_body(state, piece)->stats[QP_STAT_HP];
                count++;
            }
        }
        g_autofree char *units =
            g_strdup_printf(ngettext("%s: %d unit", "%s: %d units", (gulong)count), name, count);
        health.most = (int)MIN(full, G_MAXINT);
        qp_meter_list_add(meters, units, health);
    }
}

void qp_tactics_list_meters(const QpState *state, int piece, GArray *meters)
{
    if (piece < 0) {
        list_armies(state, meters);
        return;
    }

    const int *kept = qp_body(state, piece)->stats;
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
    if (qp_is_unit(state, piece) && qp_ground_record(state, state->pieces[piece].at)->defence != 0)
        qp_meter_list_add(
            meters, _("Defence here"),
            (QpMeter){.value = qp_ground_record(state, state->pieces[piece].at)->defence});
    qp_meter_list_add(meters, _("Speed"), (QpMeter){.value = qp_stat(state, piece, QP_STAT_SPEED)});
}

int qp_tactics_heir_of(const QpState *state, int piece)
{
    const QpFighter *fighter = qp_tactics_fighter(state, piece);
    return fighter->is_token ? -1 : fighter->owner;
}

/* Takes `description`. */
static char *with_refusal(char *description, const GError *refusal)
{
    if (refusal == NULL)
        return description;

    g_autofree char *old = description;
    g_autofree char *reason = qp_caption_capitalised(refusal->message);
    return g_strdup_printf(_("%s\n\n%s."), old, reason);
}

static char *note_on(const QpSkill *skill, const QpSlot *slot)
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
    const QpBody *body = qp_body(state, piece);

    for (const QpSlot *slot = body->slots; slot < body->slots + body->n_slots; slot++) {
        const QpSkill *skill = qp_skill_entry(state, slot->skill)->record;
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
    const QpCamp *camp = &qp_battle(state)->camps[side];
    const QpHolding *holding = qp_tactics_holding(state, side);

    for (int i = 0; i < holding->n_hand; i++) {
        int held = qp_holding_hand(holding, &camp->deck)[i];
        int card = held < 0 ? QP_FALLEN(held) : held;
        g_autoptr(GError) refusal = NULL;
        bool playable =
            held >= 0 && side == state->turn && qp_tactics_may_play(state, held, &refusal);
        QpOffer offer = {held, playable,
                         held < 0 ? g_strdup(_("This unit has fallen."))
                                  : with_refusal(qp_caption_for_card(index, card), refusal),
                         qp_face_for_card(state->setup->ruleset, index,
                                          qp_setup_card(state->setup, card),
                                          qp_side_colour_in(index, side))};
        offer.face->is_fallen = held < 0;
        g_array_append_val(offers, offer);
    }
    if (camp->deck.size == 0)
        return g_strdup(_("Fallen units"));

    g_autofree char *pile = g_strdup_printf("%d", holding->n_pile);
    return g_strdup_printf(_("Energy %d/%d · Deck %s"),
                           side == state->turn ? *qp_tactics_energy(state) : 0,
                           camp->record->energy, camp->deck.order == QP_ORDER_RANDOM ? "∞" : pile);
}

const char *qp_tactics_describe_manner(const QpState *state, int piece)
{
    static const char *const manners[] = {[QP_STANCE_HOLD] = N_("Holds its place"),
                                          [QP_STANCE_WAIT] = N_("Lies in wait"),
                                          [QP_STANCE_GUARD] = N_("Stands guard"),
                                          [QP_STANCE_GO] = N_("Is on its way")};
    const char *manner = manners[qp_tactics_fighter(state, piece)->stance];
    return manner != NULL ? _(manner) : NULL;
}
