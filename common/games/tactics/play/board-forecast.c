#include "games/tactics/play/board-forecast.h"

#include "base/i18n.h"
#include "games/tactics/rules/tactics.h"
#include "play/odds.h"
#include "render/relief.h"

static const QpRgb loss_colour = 0xffe27a;
static const QpRgb own_loss_colour = 0xff9a8a;
static const QpRgb gain_colour = 0x8cf59a;
static const QpRgb arrow_colour = 0xffffff;

/*
 * In cells, upward on screen from a piece's foot. The text sits on the piece's gauge, since over
 * its head it would seem to belong to the piece behind.
 */
static const float change_rise = 0.03F;
static const float chance_rise = 0.32F;

static int measure_hp(const QpOutcome *outcome, gconstpointer data)
{
    int piece = *(const int *)data;

    return qp_is_unit(outcome->after, piece)
               ? qp_unit_state(outcome->after, piece)->stats[QP_STAT_HP]
               : 0;
}

static char *write_signed(int change)
{
    return change == 0 ? g_strdup("0")
                       : g_strdup_printf("%s%d", change < 0 ? "−" : "+", ABS(change));
}

/* Returns "−3", "−3 (70%)" if the only other result is no change, or "−1…−4". */
static char *write_change(const GArray *chances, int hp)
{
    g_autofree char *best = write_signed(qp_odds_max(chances) - hp);
    g_autofree char *worst = write_signed(qp_odds_min(chances) - hp);

    if (chances->len == 1)
        return g_steal_pointer(&worst);
    if (chances->len > 2 || qp_odds_find(chances, hp) == NULL)
        return g_strconcat(best, "…", worst, NULL);

    bool is_loss = qp_odds_min(chances) < hp;
    g_autofree char *percent =
        qp_odds_percent(g_array_index(chances, QpValueProbability, is_loss ? 0 : 1).probability);
    return g_strdup_printf("%s (%s)", is_loss ? worst : best, percent);
}

static void show_health(const QpState *state, const QpOutcomes *outcomes, int piece, QpCell cell,
                        QpScene *scene)
{
    g_autoptr(GArray) chances = qp_outcomes_distribution(outcomes, measure_hp, &piece);
    int hp = qp_unit_state(state, piece)->stats[QP_STAT_HP];
    QpForecast forecast = {cell, qp_odds_min(chances), qp_odds_max(chances), -1};
    if (forecast.worst_hp == hp && forecast.best_hp == hp)
        return;

    g_autofree char *change = write_change(chances, hp);
    QpRgb colour = qp_is_ally(state, piece, state->turn) ? own_loss_colour : loss_colour;
    g_array_append_val(scene->forecasts, forecast);
    qp_scene_add_text(scene, cell, change, forecast.worst_hp < hp ? colour : gain_colour,
                      change_rise, 0.36F);

    /* The gauge shows a certain fall by itself. */
    if (forecast.worst_hp == 0 && forecast.best_hp > 0) {
        g_autofree char *percent = qp_odds_percent(qp_odds_find(chances, 0)->probability);
        g_autofree char *text = g_strdup_printf(_("%s to fall"), percent);
        qp_scene_add_text(scene, cell, text, 0xffffff, chance_rise, 0.26F);
    }
}

static bool has_arrow(const QpScene *scene, QpArrow arrow)
{
    for (guint i = 0; i < scene->arrows->len; i++) {
        const QpArrow *other = &g_array_index(scene->arrows, QpArrow, i);
        if (qp_cell_equal(other->from, arrow.from) && qp_cell_equal(other->to, arrow.to))
            return true;
    }
    return false;
}

/* Adds an arrow to each cell on which the piece may end. */
static void show_pushes(const QpState *state, const QpOutcomes *outcomes, int piece, QpScene *scene)
{
    for (guint i = 0; i < outcomes->list->len; i++) {
        QpArrow arrow = {state->pieces[piece].at,
                         qp_outcomes_get(outcomes, i)->after->pieces[piece].at, arrow_colour};
        if (qp_cell_is_set(arrow.to) && !qp_cell_equal(arrow.from, arrow.to) &&
            !has_arrow(scene, arrow))
            g_array_append_val(scene->arrows, arrow);
    }
}

/* Returns each piece that is on the board now and has an event in some outcome, as an int. */
static GArray *list_affected(const QpState *state, const QpOutcomes *outcomes)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < outcomes->list->len; i++) {
        const GArray *events = qp_outcomes_get(outcomes, i)->events;
        for (guint j = 0; j < events->len; j++) {
            int piece = g_array_index(events, QpEvent, j).piece;
            if (piece >= 0 && piece < state->n_pieces && qp_cell_is_set(state->pieces[piece].at) &&
                g_hash_table_add(listed, GINT_TO_POINTER(piece)))
                g_array_append_val(pieces, piece);
        }
    }
    return pieces;
}

static void show_walker(const QpState *state, const QpOutcomes *outcomes, QpAction move,
                        QpScene *scene)
{
    int unit = qp_state_piece_at(state, move.from);
    QpFigure ghost = qp_figure_in(state, unit);

    ghost.piece.at = move.to;
    ghost.opacity = 0.7F;
    g_array_append_val(scene->ghosts, ghost);
    show_health(state, outcomes, unit, move.to, scene);
}

void qp_tactics_show_forecast(const QpState *state, QpPlan plan, QpScene *scene)
{
    g_autoptr(QpOutcomes) outcomes = qp_plan_outcomes(state, plan, NULL);
    if (outcomes == NULL)
        return;

    g_autoptr(GArray) affected = list_affected(state, outcomes);
    bool walks = plan.walks_first || plan.action.verb == QP_TACTICS_MOVE;
    if (walks)
        show_walker(state, outcomes, plan.walks_first ? plan.move : plan.action, scene);
    for (guint i = 0; i < affected->len; i++) {
        int piece = g_array_index(affected, int, i);
        if (walks && piece == qp_plan_actor(state, plan))
            continue;
        if (qp_is_unit(state, piece))
            show_health(state, outcomes, piece, state->pieces[piece].at, scene);
        if (plan.action.verb != QP_TACTICS_PUSH ||
            !qp_cell_equal(state->pieces[piece].at, plan.action.from))
            show_pushes(state, outcomes, piece, scene);
    }
}
