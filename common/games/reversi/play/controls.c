#include "games/reversi/play/controls.h"

#include "base/i18n.h"
#include "games/reversi/play/forecast.h"
#include "games/reversi/rules/reversi.h"
#include "play/captions.h"
#include "play/card-faces.h"
#include "play/skill-text.h"
#include "render/figure.h"

/* Returns the picked card, or else the first unit card in the hand, or -1 for a plain disc. */
static int card_of(const QpState *state, const QpIntent *intent)
{
    const QpDeckState *deck_state = qp_reversi_deck_state(state, state->turn);
    const int *hand = qp_deck_state_hand(deck_state, &qp_reversi_setup(state)->decks[state->turn]);

    if (intent->offer == QP_OFFER_CARD)
        return intent->ref;
    for (int i = 0; i < deck_state->n_hand; i++) {
        if (qp_setup_card(state->setup, hand[i])->casts == NULL)
            return hand[i];
    }
    return deck_state->n_hand > 0 ? hand[0] : -1;
}

static QpAction playing(const QpState *state, const QpIntent *intent, QpCell cell)
{
    int card = card_of(state, intent);
    bool casts = card >= 0 && qp_setup_card(state->setup, card)->casts != NULL;
    return (QpAction){casts ? QP_REVERSI_CAST : QP_REVERSI_PLACE, .to = cell, card};
}

/* An illegal cell is tried too, so that the rules tell the player why it is refused. */
static QpChoice choose(const QpState *state, QpIntent *intent, QpCell cell, GArray *actions)
{
    QpAction action = playing(state, intent, cell);

    if (!qp_setup_has_cell(state->setup, cell))
        return QP_CHOICE_CHANGED_INTENT;
    if (qp_reversi_allows(state, action, NULL))
        *intent = QP_NO_INTENT;
    return qp_choose_action(actions, action);
}

static char *present(const QpState *state, const QpIntent *intent, bool is_touch, GArray *marks)
{
    g_autoptr(GArray) actions = qp_actions_new();
    QpAction usual = playing(state, intent, QP_NO_CELL);
    bool casts = usual.verb == QP_REVERSI_CAST;

    if (state->n_pieces > (int)qp_level_count(state->setup->level, QP_SECTION_PIECES))
        qp_marks_add(marks, state->pieces[state->n_pieces - 1].at, QP_MARK_SELECTED);
    qp_reversi_list_plays(state, usual.ref, actions);
    for (guint i = 0; i < actions->len; i++)
        qp_marks_add(marks, g_array_index(actions, QpAction, i).to,
                     casts ? QP_MARK_TARGET : QP_MARK_SPOT);
    if (usual.ref < 0)
        return g_strdup(is_touch ? _("Tap a dot to place a disc.")
                                 : _("Click a dot to place a disc."));

    g_autofree char *name = qp_caption_for(&qp_setup_card(state->setup, usual.ref)->named);
    if (is_touch)
        return g_strdup_printf(casts ? _("Tap a red cell to cast %s. Hold it to see the effect.")
                                     : _("Tap a dot to place %s. Hold it to see the damage."),
                               name);
    return g_strdup_printf(
        casts ? _("Click a red cell to cast %s.") : _("Click a dot to place %s."), name);
}

static char *preview(const QpState *state, const QpIntent *intent, QpCell cell, GArray *marks,
                     QpScene *scene)
{
    QpAction action = playing(state, intent, cell);
    return qp_reversi_allows(state, action, NULL) ? qp_reversi_forecast(state, action, marks, scene)
                                                  : NULL;
}

static char *show_hint(const QpState *state, const GArray *line, GArray *marks, guint *count)
{
    QpAction action = g_array_index(line, QpAction, 0);

    qp_marks_add(marks, action.to, QP_MARK_PATH);
    if (action.ref < 0)
        return g_strdup(_("Place a disc on the yellow cell."));

    g_autofree char *name = qp_caption_for(&qp_setup_card(state->setup, action.ref)->named);
    return g_strdup_printf(_("Play %s on the yellow cell."), name);
}

static char *describe_objective(const QpState *state, int side)
{
    return g_strdup(qp_reversi_setup(state)->has_hp ? _("Bring the enemy to 0 HP")
                                                    : _("End with more discs"));
}

static char *describe_result(const QpState *state)
{
    const QpReversiState *reversi_state = qp_reversi_state(state);
    int first = MAX(state->winner, 0);

    if (reversi_state->hp[0] != reversi_state->hp[1])
        return g_strdup_printf(reversi_state->hp[1 - first] > 0 ? _("No move is left: %d HP to %d")
                                                                : _("%d HP to %d"),
                               reversi_state->hp[first], reversi_state->hp[1 - first]);
    return g_strdup_printf(
        ngettext("%d disc to %d", "%d discs to %d", (gulong)reversi_state->discs[first]),
        reversi_state->discs[first], reversi_state->discs[1 - first]);
}

static void list_meters(const QpState *state, int piece, GArray *meters)
{
    const QpReversiState *reversi_state = qp_reversi_state(state);
    bool has_hp = qp_reversi_setup(state)->has_hp;

    for (int side = 0; side < 2; side++) {
        const QpSide *record = qp_setup_side(state->setup, side);
        g_autofree char *name = qp_caption_for(&record->named);
        qp_meter_list_add(
            meters, name,
            (QpMeter){.value = has_hp ? reversi_state->hp[side] : reversi_state->discs[side],
                      record->hp,
                      qp_side_colour_in(state->setup->index, side),
                      true});
        if (has_hp)
            qp_meter_list_add(meters, _("Discs"), (QpMeter){.value = reversi_state->discs[side]});
    }
}

static void list_skills(const QpState *state, int piece, GArray *offers)
{
    const QpUnitState *unit_state = qp_unit_state(state, piece);

    for (const QpSkillSlot *slot = unit_state->slots;
         slot < unit_state->slots + unit_state->n_slots; slot++) {
        const QpSkill *skill = qp_compiled_skill(state, slot->skill)->record;
        QpOffer offer = {slot->skill, .name = qp_caption_for(&skill->named),
                         .note = qp_skill_describe(skill, state->setup->index)};
        g_array_append_val(offers, offer);
    }
}

static char *list_hand(const QpState *state, int side, GArray *offers)
{
    const QpIndex *index = state->setup->index;
    const QpDeckState *deck_state = qp_reversi_deck_state(state, side);
    const QpDeckSetup *deck = &qp_reversi_setup(state)->decks[side];

    for (int i = 0; i < deck_state->n_hand; i++) {
        int held = qp_deck_state_hand(deck_state, deck)[i];
        const QpCard *card = qp_setup_card(state->setup, held);
        QpOffer offer = {held,
                         side == state->turn &&
                             !(card->casts != NULL && qp_reversi_state(state)->has_cast),
                         .face = qp_face_for_card(state->setup->game_type, index, card,
                                                  qp_side_colour_in(index, side))};
        offer.description = *offer.face->details != '\0' ? g_strdup(offer.face->details) : NULL;
        g_array_append_val(offers, offer);
    }
    return deck->order == QP_ORDER_RANDOM
               ? g_strdup(_("Hand"))
               : g_strdup_printf(_("Hand · Deck %d"), deck_state->n_pile);
}

const QpControls qp_reversi_controls = {
    .how_to_play = N_("Place a disc so that it closes a straight run of enemy discs against one of "
                      "yours. Every closed run flips. A side that cannot play passes.\n\n"
                      "In a duel each disc is a character. The enemy loses its attack, plus the "
                      "combo of the disc at the far end of each run. Point at a dot to see the "
                      "damage. You may cast one action card before you place.\n\n"
                      "The arrow keys move a cursor, Enter clicks it, and H takes the next card."),
    .how_to_play_by_touch = N_(
        "Place a disc so that it closes a straight run of enemy discs against one of yours. Every "
        "closed run flips. A side that cannot play passes.\n\n"
        "In a duel each disc is a character. The enemy loses its attack, plus the combo of the "
        "disc at the far end of each run. Hold a dot to see the damage. You may cast one action "
        "card before you place.\n\n"
        "Tap a card to choose it, and again to enlarge it."),
    .best_name = N_("Best win"),
    .par_name = N_("Par in discs"),
    .par_name_with_health = N_("Par in HP left"),
    .pitch = 1.1F,
    .is_duel = true,
    .hand_style = QP_HAND_DIRECT,
    .has_default_card = true,
    .has_preview = true,
    .has_skills = true,
    .choose = choose,
    .default_card = card_of,
    .present = present,
    .preview = preview,
    .show_hint = show_hint,
    .describe_objective = describe_objective,
    .describe_result = describe_result,
    .list_meters = list_meters,
    .list_skills = list_skills,
    .list_hand = list_hand,
};
