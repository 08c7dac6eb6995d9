#include "games/tactics/analysis/plan.h"

#include "games/tactics/analysis/plan-search.h"

enum {
    PER_RESTLESS_ROUND = 200, /* added to an attack */
};

static const QpRange any_range = {0, G_MAXINT, true};

static void try_act(QpPlanSearch *search, const QpScoredStand *stand, QpAction act)
{
    if (stand == NULL || qp_search_is_interrupted(search))
        return;

    QpState *trial = search->trial;
    act.from = stand->place.cell;
    if (!stand->place.is_eventful)
        qp_state_move_piece(qp_search_fresh_trial(search), search->unit, act.from);
    else if (!qp_search_try_move(search, act.from))
        return;
    if (!qp_state_apply(trial, act, NULL, NULL) ||
        (qp_is_unit(trial, search->unit) &&
         !qp_search_may_stand(search, trial->pieces[search->unit].at)))
        return;

    gint64 gain =
        qp_search_gain_of(search, trial) - (stand->place.is_eventful ? stand->walk_gain : 0);
    gint64 score = stand->score + gain +
                   (gain <= 0 && search->planner->style.is_frugal ? 0 : qp_search_whim(search));
    if (act.verb == QP_TACTICS_ATTACK)
        score += (gint64)PER_RESTLESS_ROUND * qp_search_restlessness(search);
    if (qp_is_unit(trial, search->unit)) {
        score +=
            qp_search_place_score(search, trial, search->unit, trial->pieces[search->unit].at) -
            qp_search_place_score(search, search->state, search->unit, act.from);
    }
    qp_search_consider(search, act.from, &act, score);
}

static void try_pushes(QpPlanSearch *search, QpCell crate)
{
    QpGridKind kind = search->state->setup->grid.kind;

    for (int direction = 0; direction < qp_grid_directions(kind); direction++)
        try_act(
            search,
            qp_search_best_stand(search, NULL, qp_grid_step(kind, crate, direction), (QpRange){0}),
            (QpAction){QP_TACTICS_PUSH, .to = crate});
}

/* From beyond the enemy's reach, from within, and from too near for it. */
static void try_attacks(QpPlanSearch *search, const QpStand *kind, int enemy)
{
    QpCell at = search->state->pieces[enemy].at;
    QpRange own = qp_reach_range_at(search->reach, kind);
    QpRange reach = qp_range_of_unit(search->state, enemy);
    const QpRange bands[] = {
        {reach.most + 1, own.most}, {MAX(reach.least, 1), reach.most}, {1, reach.least - 1}};

    for (gsize i = 0; i < G_N_ELEMENTS(bands) && qp_stand_can_attack(kind); i++) {
        QpRange band = {MAX(bands[i].least, own.least), MIN(bands[i].most, own.most)};
        if (band.least <= band.most)
            try_act(search, qp_search_best_stand(search, kind, at, band),
                    (QpAction){QP_TACTICS_ATTACK, .to = at});
    }
}

static void try_on_pieces(QpPlanSearch *search, int farthest)
{
    const QpState *state = search->state;
    const QpStand *kinds = (const QpStand *)search->kinds->data;
    int range = 1;

    for (guint i = 0; i < search->kinds->len; i++)
        range = MAX(range, qp_stand_can_attack(&kinds[i]) ? kinds[i].range : 0);

    QpNearby nearby = qp_nearby_begin(state, state->pieces[search->unit].at, farthest + range);
    for (int piece; (piece = qp_nearby_next(&nearby)) >= 0;) {
        if (state->pieces[piece].kind == QP_PIECE_CRATE)
            try_pushes(search, state->pieces[piece].at);
        for (guint i = 0; i < search->kinds->len && qp_is_enemy(state, piece, state->turn); i++)
            try_attacks(search, &kinds[i], piece);
    }
}

/* The free cell in a box that is nearest to the objective, or QP_NO_CELL. */
static QpCell foremost_free_cell(const QpPlanSearch *search, QpCell centre, int range)
{
    const QpState *state = search->state;
    QpBox box = qp_grid_grow(state->setup->grid, (QpBox){centre, centre}, range);
    QpCell best = QP_NO_CELL;
    int least = G_MAXINT;

    for (QpCell cell = box.min; cell.y <= box.max.y; cell.y++) {
        for (cell.x = box.min.x; cell.x <= box.max.x; cell.x++) {
            int way = qp_search_way_from(search, cell);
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
static GArray *list_aims(const QpPlanSearch *search, const QpSkill *skill, QpCell centre, int range)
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

static void try_skill(QpPlanSearch *search, const QpStand *kind, int skill, const GArray *aims)
{
    QpRange range = qp_range_of_skill(qp_skill_entry(search->state, skill)->record);
    const QpScoredStand *anywhere =
        qp_search_best_stand(search, kind, search->state->pieces[search->unit].at, any_range);

    if (anywhere != NULL)
        try_act(search, anywhere, (QpAction){QP_TACTICS_USE, .to = anywhere->place.cell, skill});
    for (guint i = 0; i < aims->len; i++) {
        QpCell aim = g_array_index(aims, QpCell, i);
        try_act(search, qp_search_best_stand(search, kind, aim, range),
                (QpAction){QP_TACTICS_USE, .to = aim, skill});
    }
}

static void try_skills(QpPlanSearch *search, bool quick, int speed)
{
    const QpState *state = search->state;
    const QpBody *body = qp_body(state, search->unit);
    QpCell at = state->pieces[search->unit].at;

    for (const QpSlot *slot = body->slots; slot < body->slots + body->n_slots; slot++) {
        const QpSkill *skill = qp_skill_entry(state, slot->skill)->record;
        if (skill->quick != quick || !qp_tactics_may_use(state, search->unit, slot->skill, NULL))
            continue;

        g_autoptr(GArray) aims = list_aims(search, skill, at, speed + skill->range);
        for (guint i = 0; i < search->kinds->len; i++)
            try_skill(search, &g_array_index(search->kinds, QpStand, i), slot->skill, aims);
    }
}

QpPlan qp_plan_unit(QpPlanner *self, const QpState *state, int unit)
{
    QpPlanSearch search = qp_search_begin(self, state, unit);
    QpCell at = state->pieces[unit].at;

    /* A quick skill costs no act, so it has only to be better than nothing. */
    QpScoredStand here = {qp_reach_stand_at(search.reach, at),
                          qp_search_place_score(&search, state, unit, at)};
    search.best.score = here.score + self->style.whim;
    g_array_append_val(search.stands, here);
    qp_search_list_kinds_of_stand(&search);
    try_skills(&search, true, 0);
    if (search.best.n_actions > 0)
        return qp_search_end(&search);

    qp_search_list_stands(&search);
    qp_search_keep_foremost_stands(&search);
    qp_search_list_kinds_of_stand(&search);
    const QpScoredStand *best = qp_search_best_stand(&search, NULL, at, any_range);
    search.best.score = G_MININT64;
    qp_search_consider(&search, best->place.cell, NULL, best->score);

    int farthest = 0;
    for (guint i = 0; i < search.stands->len; i++)
        farthest = MAX(farthest,
                       qp_grid_distance(state->setup->grid.kind, at,
                                        g_array_index(search.stands, QpScoredStand, i).place.cell));
    try_on_pieces(&search, farthest);
    try_skills(&search, false, farthest);
    return qp_search_end(&search);
}

static void try_play(QpPlanSearch *search, QpAction action)
{
    if (!qp_search_is_interrupted(search) &&
        qp_state_apply(qp_search_fresh_trial(search), action, NULL, NULL))
        qp_search_consider(search, QP_NO_CELL, &action,
                           qp_search_gain_of(search, search->trial) + qp_search_whim(search));
}

/* A placed unit can act at once, so the front is the place for it; but not a trap at the front. */
static void try_placing(QpPlanSearch *search, int card)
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
    QpPlanSearch search = qp_search_begin(self, state, -1);

    search.best.score = self->style.whim;
    for (int i = 0; i < holding->n_hand; i++) {
        int card = qp_holding_hand(holding, deck)[i];
        if (card < 0 || qp_holding_find(holding, deck, card) != i ||
            qp_search_is_interrupted(&search) || !qp_tactics_may_play(state, card, NULL))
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
    return qp_search_end(&search);
}
