#include "play/tactics/panel.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "play/skill-text.h"
#include "rules/tactics/tactics.h"

static char *describe_aim(const QpState *state, const QpAim *aim)
{
    const QpIndex *index = state->setup->index;
    g_autofree char *unit =
        aim->unit >= 0 ? qp_caption_for(&qp_tactics_card(state, aim->unit)->named) : NULL;

    if (aim->kind == QP_OBJECTIVE_DEFEAT)
        return g_strdup_printf(_("Defeat %s"), unit);
    if (aim->kind == QP_OBJECTIVE_SURVIVE) {
        return g_strdup_printf(
            ngettext("Survive %d round", "Survive %d rounds", (gulong)aim->record->amount),
            aim->record->amount);
    }
    if (aim->kind != QP_OBJECTIVE_REACH)
        return g_strdup(aim->kind == QP_OBJECTIVE_ROUT ? _("Rout every enemy")
                                                       : _("Put a crate on every goal"));

    g_autofree char *zone = qp_caption_for(
        qp_index_get(index, &qp_zone_type, qp_index_find(index, &qp_zone_type, aim->record->zone)));
    return unit != NULL ? g_strdup_printf(_("Bring %s to %s"), unit, zone)
                        : g_strdup_printf(_("Reach %s"), zone);
}

char *qp_tactics_describe_objective(const QpState *state)
{
    const QpBattle *battle = qp_battle(state);
    GString *text = g_string_new(NULL);
    const char *separator = " · ";

    if (battle->options->rounds > 0)
        g_string_printf(text, _("Round %d of %d"), state->round, battle->options->rounds);
    else
        g_string_printf(text, _("Round %d"), state->round);
    for (guint i = 0; i < battle->aims->len; i++) {
        if (g_array_index(battle->aims, QpAim, i).side != state->turn)
            continue;
        g_autofree char *aim = describe_aim(state, &g_array_index(battle->aims, QpAim, i));
        g_string_append_printf(text, "%s%s", separator, aim);
        separator = _(", or: ");
    }
    return g_string_free(text, FALSE);
}

void qp_tactics_describe_piece(const QpState *state, int piece, char **title, char **stats)
{
    const int *kept = qp_body(state, piece)->stats;
    g_autofree char *name = qp_caption_for(&qp_tactics_card(state, piece)->named);
    GString *heading = g_string_new(NULL);

    g_string_printf(heading, _("%s · HP %d/%d"), name, kept[QP_STAT_HP], kept[QP_STAT_MAX_HP]);
    if (kept[QP_STAT_MAX_MP] > 0)
        g_string_append_printf(heading, _(" · MP %d/%d"), kept[QP_STAT_MP], kept[QP_STAT_MAX_MP]);
    *title = g_string_free(heading, FALSE);
    *stats =
        g_strdup_printf(_("Attack %d · Range %d · Speed %d"), qp_stat(state, piece, QP_STAT_ATTACK),
                        qp_stat(state, piece, QP_STAT_RANGE), qp_stat(state, piece, QP_STAT_SPEED));
}

bool qp_tactics_uses_tray(const QpState *state)
{
    for (int side = 0; side < state->setup->n_sides; side++) {
        if (qp_battle(state)->camps[side].deck.size > 0)
            return true;
    }
    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (qp_body(state, piece)->n_slots > 0)
            return true;
    }
    return qp_battle(state)->ground_has_skills;
}

/* Takes `description`. */
static char *with_refusal(char *description, const GError *refusal)
{
    if (refusal == NULL)
        return description;

    g_autofree char *old = description;
    g_autofree char *reason = qp_caption_capitalised(refusal->message);
    return g_strdup_printf("%s\n\n%s.", old, reason);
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

static void list_skills(const QpState *state, const QpIntent *intent, GArray *offers)
{
    const QpBody *body = qp_body(state, intent->piece);

    for (const QpSlot *slot = body->slots; slot < body->slots + body->n_slots; slot++) {
        const QpSkill *skill = qp_skill_entry(state, slot->skill)->record;
        g_autoptr(GError) refusal = NULL;
        bool usable = skill->on == QP_ON_USE &&
                      qp_tactics_may_use(state, intent->piece, slot->skill, &refusal);
        QpOffer offer = {slot->skill,
                         -1,
                         qp_caption_for(&skill->named),
                         note_on(skill, slot),
                         with_refusal(qp_skill_describe(skill, state->setup->index), refusal),
                         usable,
                         intent->offer == QP_OFFER_SKILL && intent->ref == slot->skill};
        g_array_append_val(offers, offer);
    }
}

static void list_hand(const QpState *state, const QpIntent *intent, int side, GArray *offers)
{
    const QpDeckPlan *deck = &qp_battle(state)->camps[side].deck;
    const QpHolding *holding = qp_tactics_holding(state, side);

    for (int i = 0; i < holding->n_hand; i++) {
        int held = qp_holding_hand(holding, deck)[i];
        int position = held < 0 ? QP_FALLEN(held) : held;
        const QpCard *card = qp_setup_card(state->setup, position);
        g_autoptr(GError) refusal = NULL;
        bool playable =
            held >= 0 && side == state->turn && qp_tactics_may_play(state, held, &refusal);
        QpOffer offer = {held,
                         position,
                         qp_caption_for(&card->named),
                         held < 0 ? g_strdup(_("fallen"))
                                  : g_strdup_printf(_("%d energy"), card->cost),
                         with_refusal(qp_caption_for_card(state->setup->index, position), refusal),
                         playable,
                         intent->offer == QP_OFFER_CARD && intent->ref == held &&
                             qp_holding_find(holding, deck, held) == i,
                         held < 0};
        g_array_append_val(offers, offer);
    }
}

char *qp_tactics_list_offers(const QpState *state, const QpIntent *intent, QpOfferKind kind,
                             int viewer, GArray *offers)
{
    if (kind == QP_OFFER_SKILL) {
        if (qp_is_unit(state, intent->piece))
            list_skills(state, intent, offers);
        if (offers->len > 0)
            return g_strdup(_("Skills"));
        return g_strdup(intent->piece >= 0 ? _("This unit has no skills")
                                           : _("Select a unit to see its skills"));
    }

    const QpCamp *camp = &qp_battle(state)->camps[viewer];
    if (camp->deck.size == 0)
        return g_strdup("");

    g_autofree char *pile = g_strdup_printf("%d", qp_tactics_holding(state, viewer)->n_pile);
    list_hand(state, intent, viewer, offers);
    return g_strdup_printf(_("Energy %d/%d\nDeck %s"),
                           viewer == state->turn ? *qp_tactics_energy(state) : 0,
                           camp->record->energy, camp->deck.order == QP_ORDER_RANDOM ? "∞" : pile);
}
