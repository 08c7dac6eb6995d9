#include "play/tactics/forecast.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "rules/skills/cues.h"
#include "rules/tactics/tactics.h"

typedef struct {
    const QpState *before, *after;
    const GArray *events;
    int attacker; /* or -1 */
} Outcome;

/* The sum of a piece's events of one kind, or -1 if `event` is not the first of them. */
static int total_from(const Outcome *outcome, const QpEvent *event)
{
    int total = 0;
    for (guint i = 0; i < outcome->events->len; i++) {
        const QpEvent *other = &g_array_index(outcome->events, QpEvent, i);
        if (other->kind != event->kind || other->piece != event->piece)
            continue;
        if (other < event)
            return -1;
        total += other->amount;
    }
    return total;
}

static char *describe_damage(const Outcome *outcome, int piece, const char *name, int total)
{
    bool is_counter = piece == outcome->attacker;
    if (!qp_is_unit(outcome->after, piece))
        return g_strdup_printf(is_counter ? _("Counter %d: %s falls.") : _("Deals %d: %s falls."),
                               total, name);

    const QpState *earlier = qp_is_unit(outcome->before, piece) ? outcome->before : outcome->after;
    return g_strdup_printf(is_counter ? _("Counter %d: %s %d → %d HP.")
                                      : _("Deals %d: %s %d → %d HP."),
                           total, name, qp_body(earlier, piece)->stats[QP_STAT_HP],
                           qp_body(outcome->after, piece)->stats[QP_STAT_HP]);
}

/* NULL for an event that is not worth words. */
static char *describe(const Outcome *outcome, const QpEvent *event)
{
    if (event->kind == QP_EVENT_SHOVED)
        return g_strdup_printf(_("Pushes the crate to %d,%d."), event->to.x, event->to.y);
    if (event->piece < 0)
        return NULL;

    g_autofree char *name = qp_caption_among_pieces(outcome->after, event->piece);
    int total = total_from(outcome, event);
    if (event->kind == QP_EVENT_STRUCK && total >= 0 &&
        qp_ground_record(outcome->before, event->to)->defence != 0) {
        const QpTerrain *cover = qp_ground_record(outcome->before, event->to);
        g_autofree char *terrain = qp_caption_for(&cover->named);
        return cover->defence >= event->amount
                   ? g_strdup_printf(_("%s stops the whole blow."), terrain)
                   : g_strdup_printf(_("%s: defence %d."), terrain, cover->defence);
    }
    if (event->kind == QP_EVENT_GRANTED) {
        g_autofree char *status =
            qp_caption_for(&qp_skill_entry(outcome->after, event->amount)->record->named);
        return g_strdup_printf(_("%s: %s."), name, status);
    }
    if (event->kind == QP_EVENT_DAMAGED && total >= 0) {
        bool is_ally = event->piece != outcome->attacker &&
                       qp_is_ally(outcome->after, event->piece, outcome->before->turn);
        g_autofree char *card =
            qp_caption_for(&qp_tactics_card(outcome->after, event->piece)->named);
        g_autofree char *whose = is_ally ? g_strdup_printf(_("your own %s"), card) : g_strdup(name);
        return describe_damage(outcome, event->piece, whose, total);
    }
    if (event->kind == QP_EVENT_HEALED && total >= 0)
        return g_strdup_printf(_("%s heals %d."), name, total);
    if (event->kind == QP_EVENT_CONVERTED)
        return g_strdup_printf(_("%s changes sides."), name);
    return event->kind == QP_EVENT_APPEARED ? g_strdup_printf(_("%s appears."), name) : NULL;
}

char *qp_tactics_forecast(const QpState *state, QpAction action)
{
    g_autoptr(QpState) after = qp_state_imagine(state);
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(QpEvent));
    g_autoptr(GError) error = NULL;
    QpRandom unrolled = after->random;

    /* It tells what the action itself does, and gives away no event that follows. */
    qp_cues_mute(after);
    if (!qp_state_apply(after, action, events, &error))
        return qp_caption_capitalised(error->message);

    bool attacks = action.verb == QP_TACTICS_ATTACK;
    Outcome outcome = {state, after, events, attacks ? qp_state_piece_at(state, action.from) : -1};
    bool unanswered = attacks && qp_is_unit(after, qp_state_piece_at(state, action.to));
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < events->len; i++) {
        const QpEvent *event = &g_array_index(events, QpEvent, i);
        g_autofree char *sentence = describe(&outcome, event);
        if (sentence != NULL)
            g_string_append_printf(text, "%s ", sentence);
        unanswered &= event->kind != QP_EVENT_STRUCK || event->piece == outcome.attacker;
    }
    if (unanswered)
        g_string_append_printf(text, "%s ", _("No counter."));
    if (after->random.state != unrolled.state)
        g_string_append(text, _("Chance may change this."));
    return g_strchomp(g_string_free(text, FALSE));
}
