#include "games/reversi/play/forecast.h"

#include "base/i18n.h"
#include "games/reversi/pieces.h"
#include "games/reversi/rules/reversi.h"
#include "play/captions.h"
#include "play/odds.h"

static bool is_flip_to(const QpEvent *event, int side)
{
    return event->kind == QP_EVENT_FLIPPED && event->new_side == side;
}

static int measure_flips(const QpOutcome *outcome, gconstpointer side)
{
    int count = 0;

    for (guint i = 0; i < outcome->events->len; i++)
        count += is_flip_to(&g_array_index(outcome->events, QpEvent, i), *(const int *)side);
    return count;
}

static int measure_hp(const QpOutcome *outcome, gconstpointer side)
{
    return qp_reversi_state(outcome->after)->hp[*(const int *)side];
}

/* Marks the discs that flip in every outcome green, and those that flip in some red. */
static void mark_flips(const QpState *state, const QpOutcomes *outcomes, GArray *marks)
{
    struct {
        guint count, last; /* how many outcomes flip the disc, and the last, counted from 1 */
    } *flips = g_malloc0_n((gsize)state->n_pieces + 1, sizeof *flips);

    for (guint i = 1; i <= outcomes->list->len; i++) {
        const GArray *events = qp_outcomes_get(outcomes, i - 1)->events;
        for (guint j = 0; j < events->len; j++) {
            const QpEvent *event = &g_array_index(events, QpEvent, j);
            if (is_flip_to(event, state->turn)) {
                flips[event->piece].count += flips[event->piece].last != i;
                flips[event->piece].last = i;
            }
        }
    }
    for (int disc = 0; disc < state->n_pieces; disc++) {
        if (flips[disc].count > 0)
            qp_marks_add(marks, state->pieces[disc].at,
                         flips[disc].count == outcomes->list->len ? QP_MARK_HIT : QP_MARK_THREAT);
    }
    g_free(flips);
}

/* Adds a beam to each disc that may add its combo. */
static void add_beams(const QpOutcomes *outcomes, QpScene *scene)
{
    g_autoptr(GHashTable) drawn = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < outcomes->list->len; i++) {
        const GArray *events = qp_outcomes_get(outcomes, i)->events;
        for (guint j = 0; j < events->len; j++) {
            const QpEvent *event = &g_array_index(events, QpEvent, j);
            if (event->kind == QP_EVENT_COMBO &&
                g_hash_table_add(drawn, GINT_TO_POINTER(event->piece)))
                g_array_append_vals(scene->beams, &(QpBeam){event->combo.from, event->at}, 1);
        }
    }
}

/* Shows a change to a side's HP on its bar. The enemy's certain loss is also named over the cell.
 */
static void show_health(const QpState *state, const QpOutcomes *outcomes, int side, QpCell cell,
                        QpScene *scene)
{
    g_autoptr(GArray) chances = qp_outcomes_distribution(outcomes, measure_hp, &side);
    int hp = qp_reversi_state(state)->hp[side];
    QpForecast forecast = {QP_NO_CELL, qp_odds_min(chances), qp_odds_max(chances), side};

    if (forecast.worst_hp != hp || forecast.best_hp != hp)
        g_array_append_val(scene->forecasts, forecast);
    if (side == state->turn || chances->len > 1 || forecast.worst_hp >= hp)
        return;

    g_autofree char *name = qp_caption_for_side(state->setup, side);
    g_autofree char *text = g_strdup_printf("%s −%d", name, hp - forecast.worst_hp);
    qp_scene_add_text(scene, cell, text, 0xffe27a, 0.8F, 0.36F);
}

static char *describe(const QpState *state, const QpOutcomes *outcomes)
{
    GString *text = g_string_new(NULL);
    g_autoptr(GArray) flips = qp_outcomes_distribution(outcomes, measure_flips, &state->turn);
    g_autofree char *count = qp_odds_describe(flips);
    bool is_certain = flips->len == 1;

    if (qp_odds_max(flips) > 0)
        g_string_printf(text,
                        ngettext("Flips %s disc. ", "Flips %s discs. ", (gulong)qp_odds_max(flips)),
                        count);
    for (int side = 0; side < 2; side++) {
        g_autoptr(GArray) hp = qp_outcomes_distribution(outcomes, measure_hp, &side);
        g_autofree char *name = qp_caption_for_side(state->setup, side);
        g_autofree char *left = qp_odds_describe(hp);
        if (hp->len > 1 || qp_odds_min(hp) != qp_reversi_state(state)->hp[side])
            g_string_append_printf(text, _("%s %d → %s HP. "), name,
                                   qp_reversi_state(state)->hp[side], left);
        is_certain &= hp->len == 1;
    }
    if (!is_certain)
        g_string_append(text, qp_odds_caveat(outcomes));
    return g_string_free(text, text->len == 0);
}

char *qp_reversi_forecast(const QpState *state, QpAction action, GArray *marks, QpScene *scene)
{
    g_autoptr(QpOutcomes) outcomes = qp_outcomes_of_action(state, action, NULL);
    QpFigure ghost = {{&qp_disc_piece, action.to, state->turn, action.ref}, .opacity = 0.65F};
    if (outcomes == NULL)
        return NULL;

    if (action.verb == QP_REVERSI_PLACE)
        g_array_append_val(scene->ghosts, ghost);
    mark_flips(state, outcomes, marks);
    add_beams(outcomes, scene);
    for (int side = 0; side < 2; side++)
        show_health(state, outcomes, side, action.to, scene);
    return describe(state, outcomes);
}
