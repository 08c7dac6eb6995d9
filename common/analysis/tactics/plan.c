#include "analysis/tactics/plan.h"

#include "analysis/tactics/purpose.h"
#include "analysis/tactics/value.h"

#include <string.h>

enum {
    ROUNDS_OF_PATIENCE = 30,
    LAST_CALM_ROUND = 12,
    PER_RESTLESS_ROUND = 200,  /* added to an attack */
    PATIENCE_LOST_A_ROUND = 2, /* more, once it is restless */
    FOR_HINDERING = 2000,
};

static const QpRange any_range = {0, G_MAXINT, true};

typedef struct {
    QpCell cell;
    gint64 score;
} Stand;

/* The search for one plan. */
typedef struct {
    QpPlanner *planner;
    const QpState *state;
    QpState *trial;
    int unit;
    gint64 value; /* of the state as it is */
    GArray *stands;
    const GArray *zone;     /* that the unit is bound for, or NULL */
    const QpDistances *way; /* its own, or else its side's; or NULL */
    QpPlan best;
} Search;

static Search search_begin(QpPlanner *planner, const QpState *state, int unit)
{
    if (qp_survey_update(&planner->survey, state))
        planner->work += (gint64)qp_box_area(qp_grid_box(state->setup->grid)) * 100 +
                         (gint64)state->n_pieces * 10000;
    planner->work += state->size;

    const GArray *zone =
        unit >= 0 ? qp_purpose_of_unit(state, unit, &planner->survey.purpose) : NULL;
    return (Search){planner,
                    state,
                    qp_state_copy(state),
                    unit,
                    qp_tactics_value(state, state->turn, unit),
                    g_array_new(FALSE, FALSE, sizeof(Stand)),
                    zone,
                    zone != NULL ? qp_survey_way_to(&planner->survey, state, zone)
                                 : planner->survey.way};
}

static QpPlan search_end(Search *search)
{
    qp_state_free(search->trial);
    g_array_unref(search->stands);
    return search->best;
}

static QpState *fresh_trial(Search *search)
{
    search->planner->work += search->state->size;
    return memcpy(search->trial, search->state, search->state->size);
}

static gint64 whim(Search *search)
{
    QpPlanner *planner = search->planner;
    return planner->style.whim > 0 ? qp_random_below(&planner->whims, planner->style.whim) : 0;
}

static int way_from(const Search *search, QpCell cell)
{
    return search->way != NULL ? qp_distances_get(search->way, cell) : 0;
}

/* Whether its stance lets the unit end up on a cell. */
static bool may_stand(const Search *search, QpCell cell)
{
    QpStance stance = qp_tactics_fighter(search->state, search->unit)->stance;
    QpCell at = search->state->pieces[search->unit].at;

    if (stance == QP_STANCE_HOLD || stance == QP_STANCE_WAIT)
        return qp_cell_equal(cell, at);
    return !qp_stance_has_post(stance) || way_from(search, cell) <= way_from(search, at);
}

/* Caution wears off, and then even a fair trade will do, or two sides would watch each other for
 * ever. */
static int restlessness(const Search *search)
{
    return search->way != NULL ? MAX(search->state->round - LAST_CALM_ROUND, 0) : 0;
}
static gint64 place_score(const Search *search, const QpState *state, int unit, QpCell cell)
{
    const QpPlanner *planner = search->planner;
    int danger = qp_survey_danger(&planner->survey, state, cell);
    gint64 score = -(gint64)planner->style.haste * way_from(search, cell) -
                   (qp_purpose_is_hindered(state, unit, cell) ? FOR_HINDERING : 0);
    if (danger == 0)
        return score;

    danger = MAX(danger - qp_ground_record(state, cell)->defence, 0);
    int spent =
        search->way != NULL ? state->round + PATIENCE_LOST_A_ROUND * restlessness(search) : 0;
    int patience = MAX(ROUNDS_OF_PATIENCE - spent, 0);
    return score - qp_tactics_loss(state, unit, danger) * planner->style.caution * patience /
                       ROUNDS_OF_PATIENCE / 100;
}

static gint64 gain_of(const Search *search, const QpState *trial)
{
    return qp_tactics_value(trial, search->state->turn, search->unit) - search->value;
}

static void consider(Search *search, QpCell stand, const QpAction *act, gint64 score)
{
    if (score <= search->best.score)
        return;

    QpPlan plan = {.score = score};
    if (search->unit >= 0 && !qp_cell_equal(stand, search->state->pieces[search->unit].at))
        plan.actions[plan.n_actions++] =
            (QpAction){QP_TACTICS_MOVE, search->state->pieces[search->unit].at, stand};
    if (act != NULL)
        plan.actions[plan.n_actions++] = *act;
    search->best = plan;
}

/* A real move is dear, so it is tried only where it could do more than move. */
static void list_stands(Search *search)
{
    const QpState *state = search->state;
    const QpAim *aim = &search->planner->survey.purpose;
    QpCell at = state->pieces[search->unit].at;
    g_autoptr(QpReach) reach = qp_reach_new(state, search->unit);

    g_array_prepend_val(reach->moves, at);
    for (guint i = 0; i < reach->moves->len; i++) {
        QpCell cell = g_array_index(reach->moves, QpCell, i);
        if (!may_stand(search, cell))
            continue;

        Stand stand = {cell, place_score(search, state, search->unit, cell) + whim(search)};
        bool may_matter =
            qp_battle(state)->ground_has_skills ||
            (aim->kind == QP_OBJECTIVE_REACH &&
             qp_cells_contain(search->zone != NULL ? search->zone : aim->cells, cell));
        if (i > 0 && may_matter) {
            if (!qp_state_apply(fresh_trial(search), (QpAction){QP_TACTICS_MOVE, at, cell}, NULL,
                                NULL))
                continue;
            stand.score += gain_of(search, search->trial);
        }
        g_array_append_val(search->stands, stand);
    }
}

/* One that goes to its post makes all the haste it can. So does a guard, once that gets it there.
 */
static void keep_foremost_stands(Search *search)
{
    QpStance stance = qp_tactics_fighter(search->state, search->unit)->stance;
    const Stand *stands = (const Stand *)search->stands->data;
    int least = G_MAXINT;

    for (guint i = 0; i < search->stands->len; i++)
        least = MIN(least, way_from(search, stands[i].cell));
    for (guint i = search->stands->len;
         i-- > 0 && (stance == QP_STANCE_GO || (stance == QP_STANCE_GUARD && least == 0));) {
        if (way_from(search, stands[i].cell) > least)
            g_array_remove_index(search->stands, i);
    }
}

/* The best stand that has a cell in a range, or NULL. */
static const Stand *best_stand(const Search *search, QpCell target, QpRange range)
{
    const Stand *best = NULL;

    for (guint i = 0; i < search->stands->len; i++) {
        const Stand *stand = &g_array_index(search->stands, Stand, i);
        if (best != NULL && stand->score <= best->score)
            continue;
        best = qp_range_covers(search->state, range, stand->cell, target) ? stand : best;
    }
    return best;
}

static void try_act(Search *search, const Stand *stand, QpAction act)
{
    if (stand == NULL)
        return;

    QpState *trial = fresh_trial(search);
    act.from = stand->cell;
    qp_state_move_piece(trial, search->unit, stand->cell);
    if (!qp_state_apply(trial, act, NULL, NULL) ||
        (qp_is_unit(trial, search->unit) && !may_stand(search, trial->pieces[search->unit].at)))
        return;

    gint64 gain = gain_of(search, trial);
    gint64 score =
        stand->score + gain + (gain <= 0 && search->planner->style.is_frugal ? 0 : whim(search));
    if (act.verb == QP_TACTICS_ATTACK)
        score += (gint64)PER_RESTLESS_ROUND * restlessness(search);
    if (qp_is_unit(trial, search->unit)) {
        score += place_score(search, trial, search->unit, trial->pieces[search->unit].at) -
                 place_score(search, search->state, search->unit, stand->cell);
    }
    consider(search, stand->cell, &act, score);
}

static void try_on_piece(Search *search, int piece, int range)
{
    const QpState *state = search->state;
    QpGridKind kind = state->setup->grid.kind;
    QpCell at = state->pieces[piece].at;

    if (state->pieces[piece].kind == QP_PIECE_CRATE) {
        for (int direction = 0; direction < qp_grid_directions(kind); direction++)
            try_act(search, best_stand(search, qp_grid_step(kind, at, direction), (QpRange){0}),
                    (QpAction){QP_TACTICS_PUSH, .to = at});
    } else if (qp_is_enemy(state, piece, state->turn)) {
        /* From beyond its reach, from within, and from too near for it. */
        QpRange reach = qp_range_of_unit(state, piece);
        const QpRange bands[] = {
            {reach.most + 1, range}, {MAX(reach.least, 1), reach.most}, {1, reach.least - 1}};
        for (gsize i = 0; i < G_N_ELEMENTS(bands); i++) {
            QpRange band = {MAX(bands[i].least, qp_tactics_card(state, search->unit)->min_range),
                            MIN(bands[i].most, range)};
            if (band.least <= band.most)
                try_act(search, best_stand(search, at, band),
                        (QpAction){QP_TACTICS_ATTACK, .to = at});
        }
    }
}

/* The free cell in a box that is nearest to the objective, or QP_NO_CELL. */
static QpCell foremost_free_cell(const Search *search, QpCell centre, int range)
{
    const QpState *state = search->state;
    QpBox box = qp_grid_grow(state->setup->grid, (QpBox){centre, centre}, range);
    QpCell best = QP_NO_CELL;
    int least = G_MAXINT;

    for (QpCell cell = box.min; cell.y <= box.max.y; cell.y++) {
        for (cell.x = box.min.x; cell.x <= box.max.x; cell.x++) {
            int way = way_from(search, cell);
            if (way < least && qp_grid_distance(state->setup->grid.kind, centre, cell) <= range &&
                qp_state_is_free(state, cell)) {
                best = cell;
                least = way;
            }
        }
    }
    return best;
}

/* Appends the cells worth aiming a skill at: units, beside enemies for an area, and open ground. */
static GArray *list_aims(const Search *search, const QpSkill *skill, QpCell centre, int range)
{
    const QpState *state = search->state;
    QpGridKind kind = state->setup->grid.kind;
    GArray *aims = qp_cells_new();
    QpNearby nearby = qp_nearby_begin(state, centre, range + skill->area);

    for (int piece; skill->aim != QP_AIM_FREE && (piece = qp_nearby_next(&nearby)) >= 0;) {
        bool is_ally = !qp_is_enemy(state, piece, state->turn);
        if (!qp_is_unit(state, piece) || piece == search->unit ||
            skill->affects == (is_ally ? QP_AFFECTS_ENEMIES : QP_AFFECTS_ALLIES))
            continue;
        g_array_append_val(aims, state->pieces[piece].at);
        for (int direction = 0; !is_ally && skill->area > 0 && direction < qp_grid_directions(kind);
             direction++)
            g_array_append_vals(
                aims, (QpCell[]){qp_grid_step(kind, state->pieces[piece].at, direction)}, 1);
    }
    QpCell open = skill->aim != QP_AIM_UNIT
                      ? foremost_free_cell(search, centre, search->unit >= 0 ? skill->range : range)
                      : QP_NO_CELL;
    if (qp_cell_is_set(open))
        g_array_append_val(aims, open);
    return aims;
}

static void try_skills(Search *search, bool quick, int speed)
{
    const QpState *state = search->state;
    const QpBody *body = qp_body(state, search->unit);
    QpCell at = state->pieces[search->unit].at;

    for (const QpSlot *slot = body->slots; slot < body->slots + body->n_slots; slot++) {
        const QpSkill *skill = qp_skill_entry(state, slot->skill)->record;
        if (skill->quick != quick || !qp_tactics_may_use(state, search->unit, slot->skill, NULL))
            continue;

        const Stand *anywhere = best_stand(search, at, any_range);
        g_autoptr(GArray) aims = list_aims(search, skill, at, speed + skill->range);
        try_act(search, anywhere, (QpAction){QP_TACTICS_USE, .to = anywhere->cell, slot->skill});
        for (guint i = 0; i < aims->len; i++) {
            QpCell aim = g_array_index(aims, QpCell, i);
            try_act(search, best_stand(search, aim, qp_range_of_skill(skill)),
                    (QpAction){QP_TACTICS_USE, .to = aim, slot->skill});
        }
    }
}

QpPlan qp_plan_unit(QpPlanner *self, const QpState *state, int unit)
{
    Search search = search_begin(self, state, unit);
    QpCell at = state->pieces[unit].at;

    /* A quick skill costs no act, so it has only to be better than nothing. */
    Stand here = {at, place_score(&search, state, unit, at)};
    search.best.score = here.score + self->style.whim;
    g_array_append_val(search.stands, here);
    try_skills(&search, true, 0);
    if (search.best.n_actions > 0)
        return search_end(&search);

    g_array_set_size(search.stands, 0);
    list_stands(&search);
    keep_foremost_stands(&search);
    const Stand *best = best_stand(&search, at, any_range);
    search.best.score = G_MININT64;
    consider(&search, best->cell, NULL, best->score);

    int farthest = 0;
    for (guint i = 0; i < search.stands->len; i++)
        farthest = MAX(farthest, qp_grid_distance(state->setup->grid.kind, at,
                                                  g_array_index(search.stands, Stand, i).cell));
    int range = qp_stat(state, unit, QP_STAT_ATTACK) > 0 ? qp_stat(state, unit, QP_STAT_RANGE) : 0;
    QpNearby nearby = qp_nearby_begin(state, at, farthest + MAX(range, 1));
    for (int piece; (piece = qp_nearby_next(&nearby)) >= 0;)
        try_on_piece(&search, piece, range);
    try_skills(&search, false, farthest);
    return search_end(&search);
}

static void try_play(Search *search, QpAction action)
{
    if (qp_state_apply(fresh_trial(search), action, NULL, NULL))
        consider(search, QP_NO_CELL, &action, gain_of(search, search->trial) + whim(search));
}

/* A placed unit can act at once, so the front is the place for it; but not a trap at the front. */
static void try_placing(Search *search, int card)
{
    g_autoptr(GArray) actions = g_array_new(FALSE, FALSE, sizeof(QpAction));
    const QpAction *best = NULL;
    gint64 least = G_MAXINT64;

    qp_tactics_list_plays(search->state, card, actions);
    for (guint i = 0; i < actions->len; i++) {
        const QpAction *action = &g_array_index(actions, QpAction, i);
        gint64 way = qp_survey_way(&search->planner->survey, action->to);
        way += qp_body_ground_slots(search->state, action->to)->len > 0 ? G_MAXINT : 0;
        best = way < least ? action : best;
        least = MIN(least, way);
    }
    if (best != NULL)
        try_play(search, *best);
}

QpPlan qp_plan_card(QpPlanner *self, const QpState *state)
{
    const QpDeckPlan *deck = &qp_battle(state)->camps[state->turn].deck;
    const QpHolding *holding = qp_tactics_holding(state, state->turn);
    QpGrid grid = state->setup->grid;
    Search search = search_begin(self, state, -1);

    search.best.score = self->style.whim;
    for (int i = 0; i < holding->n_hand; i++) {
        int card = qp_holding_hand(holding, deck)[i];
        if (card < 0 || qp_holding_find(holding, deck, card) != i ||
            !qp_tactics_may_play(state, card, NULL))
            continue;

        int skill = qp_index_find(state->setup->index, &qp_skill_type,
                                  qp_setup_card(state->setup, card)->casts);
        if (skill < 0) {
            try_placing(&search, card);
            continue;
        }
        g_autoptr(GArray) aims = list_aims(&search, qp_skill_entry(state, skill)->record,
                                           (QpCell){0}, grid.width + grid.height);
        for (guint aim = 0; aim < aims->len; aim++)
            try_play(&search,
                     (QpAction){QP_TACTICS_CAST, .to = g_array_index(aims, QpCell, aim), card});
    }
    return search_end(&search);
}
