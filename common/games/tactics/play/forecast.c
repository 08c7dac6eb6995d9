#include "games/tactics/play/forecast.h"

#include "base/error.h"
#include "base/i18n.h"
#include "games/tactics/rules/tactics.h"
#include "play/captions.h"
#include "play/odds.h"

typedef struct {
    const QpState *before;
    QpAction action;
    int actor; /* the unit that acts, or -1 */
    const QpOutcomes *outcomes;
} Forecast;

/* The subject of one sentence: an event, which stands for its like in every outcome. */
typedef struct {
    const QpEvent *event;
    const QpState *after; /* the state after the event's outcome */
} Topic;

static bool is_about(const Topic *topic, const QpEvent *event, const QpState *after)
{
    /* Outcomes may give the same piece number to different summoned cards. */
    return event->kind == topic->event->kind && event->piece == topic->event->piece &&
           after->pieces[event->piece].card == topic->after->pieces[event->piece].card &&
           (event->kind != QP_EVENT_STATUS_GRANTED ||
            event->granted_skill == topic->event->granted_skill);
}

static int measure_total(const QpOutcome *outcome, gconstpointer topic)
{
    gint64 total = 0;

    for (guint i = 0; i < outcome->events->len; i++) {
        const QpEvent *event = &g_array_index(outcome->events, QpEvent, i);
        if (is_about(topic, event, outcome->after))
            total += event->kind == QP_EVENT_DAMAGED ? event->damage.amount : event->healing.amount;
    }
    return (int)MIN(total, G_MAXINT);
}

static int measure_occurrence(const QpOutcome *outcome, gconstpointer topic)
{
    for (guint i = 0; i < outcome->events->len; i++) {
        if (is_about(topic, &g_array_index(outcome->events, QpEvent, i), outcome->after))
            return true;
    }
    return false;
}

static int measure_hp(const QpOutcome *outcome, gconstpointer topic)
{
    int piece = ((const Topic *)topic)->event->piece;
    return qp_is_unit(outcome->after, piece)
               ? qp_unit_state(outcome->after, piece)->stats[QP_STAT_HP]
               : 0;
}

/* Returns "Knight falls", or "Knight 5 → 0–5 HP" and its chance to fall. */
static char *describe_hp(const Forecast *forecast, const Topic *topic, const char *name)
{
    int piece = topic->event->piece;
    g_autoptr(GArray) hp = qp_outcomes_distribution(forecast->outcomes, measure_hp, topic);
    if (qp_odds_max(hp) == 0)
        return g_strdup_printf(_("%s falls"), name);

    int earlier = qp_is_unit(forecast->before, piece)
                      ? qp_unit_state(forecast->before, piece)->stats[QP_STAT_HP]
                      : qp_tactics_card(topic->after, piece)->hp;
    g_autofree char *range = qp_odds_range(hp);
    if (qp_odds_min(hp) > 0)
        return g_strdup_printf(_("%s %d → %s HP"), name, earlier, range);

    g_autofree char *percent = qp_odds_percent(qp_odds_find(hp, 0)->probability);
    return g_strdup_printf(_("%s %d → %s HP, %s chance to fall"), name, earlier, range, percent);
}

static char *describe_damage(const Forecast *forecast, const Topic *topic, const char *name)
{
    int piece = topic->event->piece;
    bool is_actor = piece == forecast->actor;
    bool is_counter = is_actor && forecast->action.verb == QP_TACTICS_ATTACK;
    bool is_on_path = is_actor && forecast->action.verb == QP_TACTICS_MOVE;
    bool is_ally =
        !is_counter && !is_on_path && qp_is_ally(topic->after, piece, forecast->before->turn);
    g_autofree char *card = qp_caption_for(&qp_tactics_card(topic->after, piece)->named);
    g_autofree char *whose = is_ally ? g_strdup_printf(_("your own %s"), card) : g_strdup(name);
    g_autoptr(GArray) totals = qp_outcomes_distribution(forecast->outcomes, measure_total, topic);
    g_autofree char *amount = qp_odds_describe(totals);
    g_autofree char *result = describe_hp(forecast, topic, whose);

    if (is_on_path)
        return g_strdup_printf(_("Takes %s on the way: %s."), amount, result);
    return g_strdup_printf(is_counter ? _("Counter %s: %s.") : _("Deals %s: %s."), amount, result);
}

static char *describe_healing(const Forecast *forecast, const Topic *topic, const char *name)
{
    g_autoptr(GArray) totals = qp_outcomes_distribution(forecast->outcomes, measure_total, topic);
    g_autofree char *amount = qp_odds_describe(totals);

    return g_strdup_printf(_("%s heals %s."), name, amount);
}

/* Describes the defence that terrain gives against a strike. Returns NULL if it gives none. */
static char *describe_cover(const Forecast *forecast, const QpEvent *strike)
{
    const QpTerrain *cover = qp_state_terrain_record(forecast->before, strike->at);
    if (cover->defence == 0)
        return NULL;

    g_autofree char *terrain = qp_caption_for(&cover->named);
    return cover->defence >= strike->strike.attack
               ? g_strdup_printf(_("%s stops the whole blow."), terrain)
               : g_strdup_printf(_("%s: defence %d."), terrain, cover->defence);
}

/* Describes an event that has no amount. The text has no full stop, since odds may follow. */
static char *describe_change(const Topic *topic, const char *name)
{
    const QpEvent *event = topic->event;

    if (event->kind == QP_EVENT_PUSHED)
        return g_strdup(_("Pushes the crate"));
    if (event->kind == QP_EVENT_CONVERTED)
        return g_strdup_printf(_("%s changes sides"), name);
    if (event->kind == QP_EVENT_APPEARED)
        return g_strdup_printf(_("%s appears"), name);

    g_autofree char *status =
        qp_caption_for(&qp_compiled_skill(topic->after, event->granted_skill)->record->named);
    return g_strdup_printf(_("%s: %s"), name, status);
}

/* Returns the sentence on a topic, or NULL if there is nothing to say. */
static char *describe(const Forecast *forecast, const Topic *topic)
{
    QpEventKind kind = topic->event->kind;
    if (kind == QP_EVENT_STRUCK)
        return describe_cover(forecast, topic->event);

    g_autofree char *name = kind != QP_EVENT_PUSHED
                                ? qp_caption_for_piece_in_match(topic->after, topic->event->piece)
                                : NULL;
    if (kind == QP_EVENT_DAMAGED)
        return describe_damage(forecast, topic, name);
    if (kind == QP_EVENT_HEALED)
        return describe_healing(forecast, topic, name);

    g_autofree char *change = describe_change(topic, name);
    g_autoptr(GArray) occurs =
        qp_outcomes_distribution(forecast->outcomes, measure_occurrence, topic);
    if (occurs->len == 1)
        return g_strdup_printf(_("%s."), change);

    g_autofree char *percent = qp_odds_percent(qp_odds_find(occurs, true)->probability);
    return g_strdup_printf(_("%s (%s)."), change, percent);
}

static bool is_worth_words(const QpEvent *event)
{
    const guint kinds = 1U << QP_EVENT_PUSHED | 1U << QP_EVENT_STRUCK | 1U << QP_EVENT_DAMAGED |
                        1U << QP_EVENT_HEALED | 1U << QP_EVENT_APPEARED |
                        1U << QP_EVENT_STATUS_GRANTED | 1U << QP_EVENT_CONVERTED;
    return event->piece >= 0 && (kinds & 1U << event->kind) != 0;
}

/* Returns the topics of all outcomes, in the order in which they first occur. */
static GArray *list_topics(const QpOutcomes *outcomes)
{
    GArray *topics = g_array_new(FALSE, FALSE, sizeof(Topic));

    for (guint i = 0; i < outcomes->list->len; i++) {
        const QpOutcome *outcome = qp_outcomes_get(outcomes, i);

        for (guint j = 0; j < outcome->events->len; j++) {
            Topic topic = {&g_array_index(outcome->events, QpEvent, j), outcome->after};
            guint place = 0;
            if (!is_worth_words(topic.event))
                continue;
            while (place < topics->len &&
                   !is_about(&g_array_index(topics, Topic, place), topic.event, topic.after))
                place++;
            if (place == topics->len)
                g_array_append_val(topics, topic);
        }
    }
    return topics;
}

/* Returns whether the target of an attack may survive it, and yet never strikes back. */
static bool is_unanswered(const Forecast *forecast, const GArray *topics)
{
    int target = qp_state_piece_at(forecast->before, forecast->action.to);
    bool may_survive = false;

    for (guint i = 0; i < topics->len; i++) {
        const QpEvent *event = g_array_index(topics, Topic, i).event;
        if (event->kind == QP_EVENT_STRUCK && event->piece != forecast->actor)
            return false;
    }
    for (guint i = 0; i < forecast->outcomes->list->len; i++)
        may_survive |= qp_is_unit(qp_outcomes_get(forecast->outcomes, i)->after, target);
    return may_survive;
}

char *qp_tactics_forecast(const QpState *state, QpPlan plan)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(QpOutcomes) outcomes = qp_plan_outcomes(state, plan, &error);
    if (outcomes == NULL)
        return qp_caption_capitalised(qp_error_for_player(error));

    Forecast forecast = {state, plan.action, qp_plan_actor(state, plan), outcomes};
    g_autoptr(GArray) topics = list_topics(outcomes);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < topics->len; i++) {
        g_autofree char *sentence = describe(&forecast, &g_array_index(topics, Topic, i));
        if (sentence != NULL)
            g_string_append_printf(text, "%s ", sentence);
    }
    if (plan.action.verb == QP_TACTICS_ATTACK && is_unanswered(&forecast, topics))
        g_string_append_printf(text, "%s ", _("No counter."));
    if (text->len > 0)
        g_string_append(text, qp_odds_caveat(outcomes));
    return g_strchomp(g_string_free(text, FALSE));
}
